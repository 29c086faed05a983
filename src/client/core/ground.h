// The shape of the ground, copied from the game once. The world's x runs east, y north and z up.
#pragma once

#include "waygate.h"

typedef struct {
    wgTerrain_t terrain;
    wgCorner_t *corners;
    float *decks; // the height of the bridge over each cell; NULL until one is laid
} ground_t;

ground_t Ground_Create(const wgGame_t *game);
void Ground_Free(ground_t *ground);

// Off the map, each of these gives what is at its edge.
const wgCorner_t *Ground_Corner(const ground_t *ground, int column, int row);
bool Ground_IsCliff(const ground_t *ground, int column, int row); // of the tile north-east of that corner
float Ground_LandHeight(const ground_t *ground, float x, float y);

// What one stands on: the land, or a bridge over it.
float Ground_Height(const ground_t *ground, float x, float y);

// As Ground_Height, but a wader sinks to its knees and no further, which also keeps a ship afloat.
float Ground_Footing(const ground_t *ground, float x, float y);

// Over the cell that holds the point.
void Ground_LayDeck(ground_t *ground, float x, float y, float height);
void Ground_ClearDecks(ground_t *ground);
