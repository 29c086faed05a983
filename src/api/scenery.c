// The public calls that read the terrain and what grows on it. None of them changes or allocates anything.
#include "api/api.h"
#include "game/g_ground.h"
#include "game/g_stats.h"

_Static_assert(WG_TILE_SIZE == TILE_SIZE && WG_CELL_SIZE == CELL_SIZE, "the public constants are the game's own");

static wgBox_t PublicBox(box_t box) {
    return (wgBox_t){ box.low.x, box.low.y, box.high.x, box.high.y };
}

wgTerrain_t Wg_GetTerrain(const wgGame_t *game) {
    const stage_t *stage = game->stage;
    return (wgTerrain_t){ stage->width, stage->height, PublicBox(stage->bounds), PublicBox(stage->playable),
                          stage->tileset };
}

bool Wg_GetCorner(const wgGame_t *game, int column, int row, wgCorner_t *corner) {
    const stage_t *stage = game->stage;
    if (column < 0 || row < 0 || column > stage->width || row > stage->height)
        return false;
    const stageCorner_t *found = &stage->corners[row * (stage->width + 1) + column];
    *corner = (wgCorner_t){
        .tile = stage->tile_ids.codes[found->tile],
        .height = found->height,
        .water_height = found->water_height,
        .cliff_level = found->cliff_level,
        .is_ramp = found->is_ramp,
        .is_water = found->is_water,
    };
    return true;
}

wgCell_t Wg_GetCell(wgWorld_t *match, float x, float y) {
    READING(match);
    if (!isfinite(x) || !isfinite(y))
        return (wgCell_t){ 0 };
    const uint8_t flags = G_TerrainFlags(G_CellAt((vec2_t){ x, y }));
    return (wgCell_t){ .is_walkable = !(flags & NAV_NO_WALK),
                       .is_buildable = !(flags & NAV_NO_BUILD),
                       .is_blighted = flags & NAV_BLIGHT };
}

static vec2_t FootprintSize(const edict_t *self) {
    if (self->destructable->type->walkable)
        return (vec2_t){ (float)(self->footprint.width * CELL_SIZE), (float)(self->footprint.height * CELL_SIZE) };
    return Vec2_Scale(G_SolidReach(self), 2);
}

static wgDestructable_t PublicDestructable(const edict_t *self) {
    const destructableType_t *type = self->destructable->type;
    const vec2_t footprint = FootprintSize(self);
    return (wgDestructable_t){
        .id = self->id,
        .type = type->id,
        .name = type->name,
        .x = self->origin.x,
        .y = self->origin.y,
        .facing = self->facing,
        .scale = self->destructable->scale,
        .life = G_Life(self),
        .footprint_width = footprint.x,
        .footprint_height = footprint.y,
        .is_tree = type->target_as & TARGET_TREE,
        .is_bridge = type->walkable,
        .is_dead = self->dead,
    };
}

int Wg_GetDestructables(wgWorld_t *match, wgDestructable_t *destructables, int capacity) {
    READING(match);
    int count = 0;
    VECTOR_EACH (const edictSlot_t, slot, &world->slots) {
        if (!slot->edict || !slot->edict->destructable || slot->edict->removed)
            continue;
        if (count < capacity)
            destructables[count] = PublicDestructable(slot->edict);
        count++;
    }
    return count;
}
