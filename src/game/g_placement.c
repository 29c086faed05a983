#include "game/g_placement.h"

#include "game/g_grid.h"
#include "game/g_ground.h"
#include "game/g_mine.h"
#include "game/g_player.h"
#include "game/g_vision.h"

bool G_StandsOnMine(const unitType_t *type) {
    for (int i = 0; i < type->abilities.count; i++) {
        const abilityType_t *data = D_FindAbility(world->tables, type->abilities.codes[i]);
        if (data && (data->code == RAWCODE('A', 'b', 'g', 'm') || data->code == RAWCODE('A', 'e', 'g', 'm')))
            return true;
    }
    return false;
}

static placement_t PlaceOnMine(vec2_t point) {
    edict_t *mine = G_MineAt(point);
    return mine ? (placement_t){ REFUSED_NOTHING, mine->origin, mine }
                : (placement_t){ REFUSED_PLACEMENT, point, NULL };
}

bool G_SuitsBuilding(const unitType_t *type, navCell_t cell) {
    const uint8_t flags = G_PathingFlags(cell);
    return !(flags & type->placement_forbidden) && (flags & type->placement_required) == type->placement_required;
}

static uint8_t FlagsAt(const navFootprint_t *footprint, navCell_t cell) {
    const int x = cell.x - footprint->corner.x;
    const int y = cell.y - footprint->corner.y;
    const bool within = x >= 0 && y >= 0 && x < footprint->width && y < footprint->height;
    return within ? footprint->flags[y * footprint->width + x] : 0;
}

static bool SuitsGround(const unitType_t *type, const navFootprint_t *footprint) {
    const navCell_t low = footprint->corner;
    for (navCell_t cell = low; cell.y < low.y + footprint->height; cell.y++)
        for (cell.x = low.x; cell.x < low.x + footprint->width; cell.x++)
            if (FlagsAt(footprint, cell) && !G_SuitsBuilding(type, cell))
                return false;
    return true;
}

static bool IsUnder(const navFootprint_t *footprint, navBody_t body) {
    for (navCell_t cell = body.anchor; cell.y < body.anchor.y + body.size; cell.y++)
        for (cell.x = body.anchor.x; cell.x < body.anchor.x + body.size; cell.x++)
            if (FlagsAt(footprint, cell) & NAV_NO_WALK)
                return true;
    return false;
}

static bool IsOccupied(playerId_t player, const navFootprint_t *footprint, vec2_t center) {
    const int cells = Int_Max(footprint->width, footprint->height) + NAV_LARGEST_BODY;
    const found_t near = G_FindInBox(FIND_UNITS, Box_Around(center, (float)cells * CELL_SIZE / 2));
    bool occupied = false;
    for (int i = 0; i < near.count && !occupied; i++) {
        const edict_t *other = near.items[i];
        occupied = other->unit->in_crowd && G_IsEnemy(player, other->owner) && IsUnder(footprint, other->unit->body) &&
                   G_CanSee(player, other);
    }
    G_ReleaseFound(near);
    return occupied;
}

placement_t G_CheckPlacement(playerId_t player, const unitType_t *type, vec2_t point) {
    point = G_ClampToMap(point);
    if (G_StandsOnMine(type))
        return PlaceOnMine(point);
    if (!type->footprint)
        return (placement_t){ G_SuitsBuilding(type, G_CellAt(point)) ? REFUSED_NOTHING : REFUSED_PLACEMENT, point,
                              NULL };
    point = G_SnapToBuildGrid(type->footprint, point);
    const navFootprint_t footprint = G_PlaceFootprint(&type->footprint->turned[0], point);
    const bool fits = SuitsGround(type, &footprint) && !IsOccupied(player, &footprint, point);
    return (placement_t){ fits ? REFUSED_NOTHING : REFUSED_PLACEMENT, point, NULL };
}
