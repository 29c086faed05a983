// A byte for each tile, kept in a texture that follows what is wanted smoothly in space and in time.
#pragma once

#include "client/core/gl.h"
#include "client/core/ground.h"

typedef struct {
    int width;
    int height;
    uint8_t *wanted; // write it, then call Layer_Commit
    uint8_t *blurred;
    uint8_t *shown;
    bool is_settled;
    GLuint texture;
} layer_t;

layer_t Layer_Create(const wgTerrain_t *terrain);
void Layer_Free(layer_t *layer);
void Layer_Commit(layer_t *layer);

// INFINITY brings it all the way.
void Layer_Advance(layer_t *layer, float seconds);

// The index of the tile that is nearest to a point.
int Layer_TileAt(const wgTerrain_t *terrain, float x, float y);

// An empty one with a texel for each tile. It is left bound.
GLuint Layer_CreateTexture(const wgTerrain_t *terrain, GLenum format);
