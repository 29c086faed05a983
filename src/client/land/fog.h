// What the viewer knows of each tile.
#pragma once

#include "client/land/layer.h"
#include "client/play.h"

typedef struct {
    uint8_t *tiles;  // of wgTileFlag_t
    uint8_t *border; // how much light each tile may have at most
    layer_t light;
    layer_t blight; // as it was last seen
} fog_t;

fog_t Fog_Create(const wgTerrain_t *terrain);
void Fog_Free(fog_t *fog);
void Fog_Refresh(fog_t *fog, const session_t *session, bool forgets);
