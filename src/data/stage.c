// war3map.wpm already holds the terrain's pathing and that of plain doodads, but not that of destructables.
#include <string.h>

#include "data/columns.h"
#include "formats/doodads.h"

enum {
    CLASSIC_PLAYER_SLOTS = 12,
};

static size_t CornerCount(const stage_t *stage) {
    return (size_t)(stage->width + 1) * (size_t)(stage->height + 1);
}

static size_t CellCount(const stage_t *stage) {
    return (size_t)stage->width * (size_t)stage->height * CELLS_PER_TILE * CELLS_PER_TILE;
}

static vec2_t Tiles(int x, int y) {
    return (vec2_t){ (float)(x * TILE_SIZE), (float)(y * TILE_SIZE) };
}

static stage_t *CreateStage(arena_t *arena, int width, int height, vec2_t origin) {
    stage_t *stage = ARENA_NEW(arena, stage_t);
    stage->width = width;
    stage->height = height;
    stage->bounds = (box_t){ origin, Vec2_Add(origin, Tiles(width, height)) };
    stage->playable = stage->camera_bounds = stage->bounds;
    stage->player_slots = CLASSIC_PLAYER_SLOTS;
    return stage;
}

static const uint8_t *CreateDryGround(arena_t *arena, const stage_t *stage) {
    return memset(Arena_Alloc(arena, CellCount(stage)), WPM_UNFLOATABLE, CellCount(stage));
}

stage_t *Stage_CreateCentered(arena_t *arena, int width, int height) {
    stage_t *stage = CreateStage(arena, width, height, Vec2_Scale(Tiles(width, height), -0.5F));
    stage->tileset = 'L';
    return stage;
}

const stage_t *D_CreateArenaStage(arena_t *arena, int width, int height) {
    static const rawcode_t dirt = RAWCODE('L', 'd', 'r', 't');
    stage_t *stage = Stage_CreateCentered(arena, width, height);
    stageCorner_t *corners = ARENA_ARRAY(arena, stageCorner_t, CornerCount(stage));
    for (size_t i = 0; i < CornerCount(stage); i++)
        corners[i].cliff_level = GROUND_CLIFF_LEVEL;
    stage->corners = corners;
    stage->pathing = CreateDryGround(arena, stage);
    stage->tile_ids = (codeList_t){ &dirt, 1 };
    return stage;
}

bool D_IsFoundOn(const unitType_t *type, const stage_t *stage) {
    return !*type->tilesets || strchr(type->tilesets, '*') || strchr(type->tilesets, stage->tileset);
}

static void ReadCorners(arena_t *arena, const terrain_t *terrain, stage_t *stage) {
    // There is always one tile id, so that every corner's index is valid.
    const int tile_count = Int_Max(terrain->tile_count, 1);
    rawcode_t *tile_ids = ARENA_ARRAY(arena, rawcode_t, (size_t)tile_count);
    memcpy(tile_ids, terrain->tile_ids, (size_t)terrain->tile_count * sizeof *tile_ids);
    stage->tile_ids = (codeList_t){ tile_ids, tile_count };
    stageCorner_t *corners = ARENA_ARRAY(arena, stageCorner_t, CornerCount(stage));
    for (size_t i = 0; i < CornerCount(stage); i++) {
        const terrainCorner_t corner = Terrain_Corner(terrain, (int)i);
        corners[i] = (stageCorner_t){ .height = corner.height,
                                      .water_height = corner.water_height,
                                      .cliff_level = corner.cliff_level,
                                      .tile = corner.tile < tile_count ? corner.tile : 0,
                                      .is_ramp = corner.is_ramp,
                                      .is_water = corner.is_water };
    }
    stage->corners = corners;
}

static void SetBounds(const mapInfo_t *info, stage_t *stage) {
    const int left = Int_Clamp(info->unplayable.left, 0, stage->width);
    const int bottom = Int_Clamp(info->unplayable.bottom, 0, stage->height);
    const int right = Int_Clamp(info->unplayable.right, 0, stage->width - left);
    const int top = Int_Clamp(info->unplayable.top, 0, stage->height - bottom);
    stage->playable.low = Vec2_Add(stage->bounds.low, Tiles(left, bottom));
    stage->playable.high = Vec2_Subtract(stage->bounds.high, Tiles(right, top));
    stage->camera_bounds.low = Box_Nearest(stage->bounds, info->camera_bounds.low);
    stage->camera_bounds.high = Box_Nearest(stage->bounds, info->camera_bounds.high);
}

static bool ReadPathing(loader_t *loader, stage_t *stage) {
    file_t file;
    pathMap_t map;
    if (!Files_ReadFromMap(loader->files, "war3map.wpm", &file, loader->problem))
        return false;
    if (!file.bytes.start) {
        Log_Print(loader->logger, "%s: there is no war3map.wpm, so all ground is open", Files_MapPath(loader->files));
        stage->pathing = CreateDryGround(loader->arena, stage);
        return true;
    }
    if (!PathMap_Parse(file.bytes, &map, loader->problem))
        return File_Blame(&file, loader->problem);
    if (map.width != stage->width * CELLS_PER_TILE || map.height != stage->height * CELLS_PER_TILE) {
        Problem_Set(loader->problem, "byte 8: %d by %d cells do not fit a terrain of %d by %d tiles", map.width,
                    map.height, stage->width, stage->height);
        return File_Blame(&file, loader->problem);
    }
    stage->pathing = memcpy(Arena_Alloc(loader->arena, CellCount(stage)), map.flags, CellCount(stage));
    return true;
}

static void WarnOfMissingTextures(loader_t *loader, const bool *is_placed) {
    const recordSet_t *set = &loader->rows[KIND_DESTRUCTABLE];
    for (int i = 0; i < set->records.count; i++) {
        if (!is_placed[i])
            continue;
        Keys_Select(&loader->keys, &set->records.items[i]);
        Footprint_WarnIfMissing(loader);
    }
}

static bool PlaceDestructables(loader_t *loader, const mapFiles_t *map, const tables_t *tables, stage_t *stage) {
    doodadList_t list = { 0 };
    if (map->doodads.bytes.length &&
        !Doodads_Parse(loader->scratch, map->doodads.bytes, map->info.has_skins, &list, loader->problem))
        return File_Blame(&map->doodads, loader->problem);
    stageDestructable_t *placed = ARENA_ARRAY(loader->arena, stageDestructable_t, (size_t)list.count);
    bool *is_placed = ARENA_ARRAY(loader->scratch, bool, (size_t)tables->destructables.count);
    VECTOR_EACH (const doodad_t, doodad, &list) {
        const destructableType_t *type = D_FindDestructable(tables, doodad->id);
        if (!type)
            continue;
        is_placed[type->index] = true;
        if (doodad->is_scripted)
            continue;
        placed[stage->destructable_count++] = (stageDestructable_t){
            .type = type,
            .origin = Box_Nearest(stage->bounds, doodad->origin),
            .facing = Math_Clamp(doodad->facing, -1000, 1000),
            .scale = Math_Clamp(doodad->scale, 0, 1000),
            .variation = doodad->variation,
            .life_fraction = (float)Int_Min(doodad->life_percent, 100) / 100,
        };
    }
    stage->destructables = placed;
    WarnOfMissingTextures(loader, is_placed);
    return true;
}

const stage_t *Stage_Load(loader_t *loader, const mapFiles_t *map, const tables_t *tables) {
    stage_t *stage = CreateStage(loader->arena, map->terrain.width, map->terrain.height, map->terrain.origin);
    stage->player_slots = map->info.player_slots;
    stage->tileset = map->terrain.tileset;
    SetBounds(&map->info, stage);
    ReadCorners(loader->arena, &map->terrain, stage);
    return ReadPathing(loader, stage) && PlaceDestructables(loader, map, tables, stage) ? stage : NULL;
}
