#include "client/core/ground.h"

#include <cglm/util.h>

#include "client/core/list.h"

ground_t Ground_Create(const wgGame_t *game) {
    ground_t ground = { .terrain = Wg_GetTerrain(game) };
    const int columns = ground.terrain.width + 1;
    const int count = columns * (ground.terrain.height + 1);
    ground.corners = Client_Alloc((size_t)count * sizeof *ground.corners);
    for (int i = 0; i < count; i++)
        Wg_GetCorner(game, i % columns, i / columns, &ground.corners[i]);
    return ground;
}

void Ground_Free(ground_t *ground) {
    free(ground->corners);
    ground->corners = NULL;
}

static int Clamp(int value, int highest) {
    return value < 0 ? 0 : value > highest ? highest : value;
}

const wgCorner_t *Ground_Corner(const ground_t *ground, int column, int row) {
    const wgTerrain_t *terrain = &ground->terrain;
    return &ground->corners[Clamp(row, terrain->height) * (terrain->width + 1) + Clamp(column, terrain->width)];
}

float Ground_Height(const ground_t *ground, float x, float y) {
    const wgTerrain_t *terrain = &ground->terrain;
    const float across = glm_clamp((x - terrain->bounds.left) / WG_TILE_SIZE, 0, (float)terrain->width);
    const float up = glm_clamp((y - terrain->bounds.bottom) / WG_TILE_SIZE, 0, (float)terrain->height);
    const int column = (int)across;
    const int row = (int)up;
    const float east = across - (float)column;
    const float south =
        glm_lerp(Ground_Corner(ground, column, row)->height, Ground_Corner(ground, column + 1, row)->height, east);
    const float north = glm_lerp(Ground_Corner(ground, column, row + 1)->height,
                                 Ground_Corner(ground, column + 1, row + 1)->height, east);
    return glm_lerp(south, north, up - (float)row);
}
