// The ground and its water, in square chunks that are built when the camera first sees them.
#pragma once

#include "client/land/facets.h"
#include "client/play.h"

typedef struct {
    mesh_t mesh;
    int land_count; // of vertices; the water's follow them
    int water_count;
    vec3s box[2];
} chunk_t;

typedef struct {
    int columns;
    int rows;
    chunk_t *chunks;
    LIST(const chunk_t *) in_view;
} terrain_t;

terrain_t Terrain_Create(const ground_t *ground);
void Terrain_Free(terrain_t *terrain);
void Terrain_Cull(terrain_t *terrain, const ground_t *ground, const camera_t *camera);

// With the program that is in use.
void Terrain_DrawLand(const terrain_t *terrain);
void Terrain_DrawWater(const terrain_t *terrain);
