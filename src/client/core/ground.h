// The shape of the ground, copied from the game once. The world's x runs east, y north and z up.
#pragma once

#include "waygate.h"

typedef struct {
    wgTerrain_t terrain;
    wgCorner_t *corners;
} ground_t;

ground_t Ground_Create(const wgGame_t *game);
void Ground_Free(ground_t *ground);

// Off the map, each of these gives what is at its edge.
const wgCorner_t *Ground_Corner(const ground_t *ground, int column, int row);
float Ground_Height(const ground_t *ground, float x, float y);
