#include "client/core/ground.h"

#include <cglm/util.h>

#include "client/core/list.h"

#define KNEE_DEPTH 14.F

#define RAMP_LIFT (WG_TILE_SIZE / 2.F) // half a cliff

enum {
    CELLS_TO_A_TILE = WG_TILE_SIZE / WG_CELL_SIZE
};

static int Clamp(int value, int highest) {
    return value < 0 ? 0 : value > highest ? highest : value;
}

const wgCorner_t *Ground_Corner(const ground_t *ground, int column, int row) {
    const wgTerrain_t *terrain = &ground->terrain;
    return &ground->corners[Clamp(row, terrain->height) * (terrain->width + 1) + Clamp(column, terrain->width)];
}

typedef struct {
    int lowest_level;
    int highest_level;
    bool is_ramp;
} climb_t;

static climb_t ClimbOfTile(const ground_t *ground, int column, int row) {
    const int level = Ground_Corner(ground, column, row)->cliff_level;
    climb_t climb = { level, level, true };
    for (int i = 0; i < 4; i++) {
        const wgCorner_t *corner = Ground_Corner(ground, column + i % 2, row + i / 2);
        if (corner->cliff_level < climb.lowest_level)
            climb.lowest_level = corner->cliff_level;
        if (corner->cliff_level > climb.highest_level)
            climb.highest_level = corner->cliff_level;
        climb.is_ramp = climb.is_ramp && corner->is_ramp;
    }
    return climb;
}

bool Ground_IsCliff(const ground_t *ground, int column, int row) {
    const climb_t climb = ClimbOfTile(ground, column, row);
    return climb.highest_level > climb.lowest_level && !climb.is_ramp;
}

// A ramp changes level within one tile. Lifting that tile's lower corners spreads the climb over two.
static bool IsHalfwayUpRamp(const ground_t *ground, int column, int row) {
    const wgCorner_t *corner = Ground_Corner(ground, column, row);
    for (int i = 0; i < 4 && corner->is_ramp; i++) {
        const climb_t climb = ClimbOfTile(ground, column - i % 2, row - i / 2);
        if (climb.is_ramp && climb.highest_level > corner->cliff_level)
            return true;
    }
    return false;
}

ground_t Ground_Create(const wgGame_t *game) {
    ground_t ground = { .terrain = Wg_GetTerrain(game) };
    const int columns = ground.terrain.width + 1;
    const int count = columns * (ground.terrain.height + 1);
    ground.corners = Client_Alloc((size_t)count * sizeof *ground.corners);
    for (int i = 0; i < count; i++)
        Wg_GetCorner(game, i % columns, i / columns, &ground.corners[i]);
    for (int i = 0; i < count; i++)
        if (IsHalfwayUpRamp(&ground, i % columns, i / columns))
            ground.corners[i].height += RAMP_LIFT;
    return ground;
}

void Ground_Free(ground_t *ground) {
    Ground_ClearDecks(ground);
    free(ground->corners);
    ground->corners = NULL;
}

float Ground_LandHeight(const ground_t *ground, float x, float y) {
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

static float *DeckAt(const ground_t *ground, float x, float y) {
    const wgTerrain_t *terrain = &ground->terrain;
    const int columns = terrain->width * CELLS_TO_A_TILE;
    const int rows = terrain->height * CELLS_TO_A_TILE;
    const int column = (int)glm_clamp((x - terrain->bounds.left) / WG_CELL_SIZE, 0, (float)(columns - 1));
    const int row = (int)glm_clamp((y - terrain->bounds.bottom) / WG_CELL_SIZE, 0, (float)(rows - 1));
    return &ground->decks[row * columns + column];
}

float Ground_Height(const ground_t *ground, float x, float y) {
    const float land = Ground_LandHeight(ground, x, y);
    return ground->decks ? glm_max(land, *DeckAt(ground, x, y)) : land;
}

void Ground_LayDeck(ground_t *ground, float x, float y, float height) {
    if (!ground->decks) {
        const int count = ground->terrain.width * ground->terrain.height * CELLS_TO_A_TILE * CELLS_TO_A_TILE;
        ground->decks = Client_Alloc((size_t)count * sizeof *ground->decks);
        for (int i = 0; i < count; i++)
            ground->decks[i] = -INFINITY;
    }
    float *deck = DeckAt(ground, x, y);
    *deck = glm_max(*deck, height);
}

void Ground_ClearDecks(ground_t *ground) {
    free(ground->decks);
    ground->decks = NULL;
}

float Ground_Footing(const ground_t *ground, float x, float y) {
    const wgBox_t *bounds = &ground->terrain.bounds;
    const wgCorner_t *corner = Ground_Corner(ground, (int)lroundf((x - bounds->left) / WG_TILE_SIZE),
                                             (int)lroundf((y - bounds->bottom) / WG_TILE_SIZE));
    const float height = Ground_Height(ground, x, y);
    return corner->is_water ? fmaxf(height, corner->water_height - KNEE_DEPTH) : height;
}
