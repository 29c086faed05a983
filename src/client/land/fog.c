#include "client/land/fog.h"

#define FOGGED_LIGHT 0.55F
#define BORDER_LIGHT 0.5F
#define EDGE_FADE 2.5F // in tiles

// The border is dim, and fades to black so that the map has no cut edge.
static float BorderLight(const wgTerrain_t *terrain, int column, int row) {
    const float x = terrain->bounds.left + ((float)column + 0.5F) * WG_TILE_SIZE;
    const float y = terrain->bounds.bottom + ((float)row + 0.5F) * WG_TILE_SIZE;
    const wgBox_t *playable = &terrain->playable;
    if (x > playable->left && x < playable->right && y > playable->bottom && y < playable->top)
        return 1;
    const int to_edge = SDL_min(SDL_min(column, terrain->width - 1 - column), SDL_min(row, terrain->height - 1 - row));
    return BORDER_LIGHT * glm_clamp_zo((float)(to_edge - 1) / EDGE_FADE);
}

fog_t Fog_Create(const wgTerrain_t *terrain) {
    const int count = terrain->width * terrain->height;
    const fog_t fog = { Client_Alloc((size_t)count), Client_Alloc((size_t)count), Layer_Create(terrain),
                        Layer_Create(terrain) };
    for (int i = 0; i < count; i++)
        fog.border[i] = (uint8_t)(UINT8_MAX * BorderLight(terrain, i % terrain->width, i / terrain->width));
    return fog;
}

void Fog_Free(fog_t *fog) {
    free(fog->tiles);
    free(fog->border);
    Layer_Free(&fog->light);
    Layer_Free(&fog->blight);
}

void Fog_Refresh(fog_t *fog, const session_t *session, bool forgets) {
    const int count = fog->light.width * fog->light.height;
    Wg_GetTiles(session->world, session->viewer, fog->tiles, count);
    for (int i = 0; i < count; i++) {
        const uint8_t tile = fog->tiles[i];
        const float light = tile & WG_TILE_VISIBLE ? 1 : tile & WG_TILE_EXPLORED ? FOGGED_LIGHT : 0;
        fog->light.wanted[i] = (uint8_t)(light * (float)fog->border[i]);
        if (forgets || tile & WG_TILE_VISIBLE)
            fog->blight.wanted[i] = tile & WG_TILE_BLIGHTED ? UINT8_MAX : 0;
    }
    Layer_Commit(&fog->light);
    Layer_Commit(&fog->blight);
}
