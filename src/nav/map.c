// The flags of the cells: the terrain's, and a count of the footprints that set each. Layers follow every change.
#include "nav/internal.h"

navMap_t *Nav_CreateMap(arena_t *arena, arena_t *scratch, int width, int height, const uint8_t *terrain) {
    assert(width > 0 && width <= NAV_LARGEST_MAP && height > 0 && height <= NAV_LARGEST_MAP);
    navMap_t *map = ARENA_NEW(arena, navMap_t);
    map->arena = arena;
    map->width = width;
    map->height = height;
    map->terrain_stride = (width + BITS_WORD - 1) / BITS_WORD * BITS_WORD;
    map->terrain = Arena_AllocArray(arena, (size_t)height, (size_t)map->terrain_stride);
    for (int y = 0; y < height; y++) {
        uint8_t *row = map->terrain + y * map->terrain_stride;
        memcpy(row, terrain + y * width, (size_t)width);
        memset(row + width, UINT8_MAX, (size_t)(map->terrain_stride - width));
    }
    map->search = Nav_CreateSearch(scratch, width, height);
    return map;
}

void Nav_SetTerrain(navMap_t *map, navCell_t cell, uint8_t flags) {
    if (!Nav_IsInside(cell, map->width, map->height))
        return;
    uint8_t *stored = &map->terrain[cell.y * map->terrain_stride + cell.x];
    const int changed = *stored ^ flags;
    *stored = flags;
    if (changed & ~(NAV_BLIGHT | NAV_NO_BUILD))
        Nav_RefreshLayers(map, (navArea_t){ cell, cell });
}

uint8_t Nav_TerrainFlags(const navMap_t *map, navCell_t cell) {
    if (!Nav_IsInside(cell, map->width, map->height))
        return NAV_NO_WALK | NAV_NO_FLY | NAV_NO_BUILD | NAV_NO_FLOAT | NAV_NO_AMPHIBIOUS;
    return map->terrain[cell.y * map->terrain_stride + cell.x];
}

uint8_t Nav_Flags(const navMap_t *map, navCell_t cell) {
    uint8_t flags = Nav_TerrainFlags(map, cell);
    if (!Nav_IsInside(cell, map->width, map->height))
        return flags;
    for (int bit = 0; bit < NAV_FLAG_BITS; bit++) {
        const navTally_t *tally = map->footprints[bit];
        if (tally && Bits_Test(tally->any, Bits_Index(tally->any, cell.x, cell.y)))
            flags |= (uint8_t)(1 << bit);
    }
    return flags;
}

static navTally_t *FootprintTally(navMap_t *map, int bit) {
    if (!map->footprints[bit]) {
        map->footprints[bit] = ARENA_NEW(map->arena, navTally_t);
        Tally_Init(map->footprints[bit], map->arena, map->width, map->height);
    }
    return map->footprints[bit];
}

static void CountSpan(navMap_t *map, navCell_t first, const uint8_t *flags, int length, bool adding) {
    uint64_t used = 0;
    for (int i = 0; i < length; i++)
        used |= flags[i];
    for (; used; used &= used - 1) {
        const int bit = Bits_Lowest(used);
        uint64_t mask = 0;
        for (int i = 0; i < length; i++)
            mask |= (uint64_t)(flags[i] >> bit & 1) << i;
        navTally_t *tally = FootprintTally(map, bit);
        const int index = Bits_Index(tally->any, first.x, first.y);
        if (adding)
            Tally_Add(tally, index, mask);
        else
            Tally_Remove(tally, index, mask);
    }
}

static void CountFootprint(navMap_t *map, const navFootprint_t *footprint, bool adding) {
    if (footprint->width <= 0 || footprint->height <= 0)
        return;
    const navCell_t corner = footprint->corner;
    const navArea_t area = {
        { Int_Max(corner.x, 0), Int_Max(corner.y, 0) },
        { Int_Min(Int_SaturatingAdd(corner.x, footprint->width - 1), map->width - 1),
          Int_Min(Int_SaturatingAdd(corner.y, footprint->height - 1), map->height - 1) },
    };
    if (area.low.x > area.high.x || area.low.y > area.high.y)
        return;
    for (int y = area.low.y; y <= area.high.y; y++) {
        const uint8_t *row = footprint->flags + (ptrdiff_t)(y - corner.y) * footprint->width;
        for (int x = area.low.x; x <= area.high.x; x += BITS_SHORT_SPAN)
            CountSpan(map, (navCell_t){ x, y }, row + (x - corner.x), Int_Min(area.high.x - x + 1, BITS_SHORT_SPAN),
                      adding);
    }
    Nav_RefreshLayers(map, area);
}

void Nav_AddFootprint(navMap_t *map, const navFootprint_t *footprint) {
    CountFootprint(map, footprint, true);
}

void Nav_RemoveFootprint(navMap_t *map, const navFootprint_t *footprint) {
    CountFootprint(map, footprint, false);
}
