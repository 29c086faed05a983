// The ground, its water and scenery, the fog of war, and the light of day and night.
#pragma once

#include "client/play.h"

typedef struct land_s land_t;

land_t *Land_Create(play_t *play);
void Land_Destroy(land_t *land);

// Terrain, trees and other destructables. It also brings the fog and the light up to date.
void Land_DrawGround(play_t *play);
void Land_DrawWater(play_t *play);

// The sun or the moon, for whatever stands on the land.
typedef struct {
    vec3s direction; // towards it
    vec3s direct;    // colours
    vec3s ambient;
} light_t;

light_t Land_Light(const play_t *play);

// A texel for each tile, rows from the south. The first has the land from above, and the second's red is how much the
// fog lets through.
GLuint Land_MapTexture(const play_t *play);
GLuint Land_FogTexture(const play_t *play);
