// Layers. Building one is a refresh of its whole area, so a layer that was kept up to date equals a new one.
#include "nav/internal.h"

static uint64_t TerrainWord(const navMap_t *map, navFlag_t flag, int word, int y) {
    const uint8_t *cells = map->terrain + y * map->terrain_stride + word * BITS_WORD;
    uint64_t flagged = 0;
    for (int i = 0; i < BITS_WORD; i += 8) {
        uint64_t eight;
        memcpy(&eight, cells + i, sizeof eight);
        // The product gathers the lowest bit of each byte in the top byte.
        flagged |= ((eight >> Bits_Lowest(flag) & 0x0101010101010101U) * 0x0102040810204080U) >> 56 << i;
    }
    return flagged;
}

static uint64_t FootprintWord(const navMap_t *map, navFlag_t flag, int word, int y) {
    const navTally_t *tally = map->footprints[Bits_Lowest(flag)];
    return tally ? Bits_Row(tally->any, y)[word] : 0;
}

static uint64_t OpenCells(const navMap_t *map, navMobility_t mobility, int word, int y) {
    static const navFlag_t closed_by[NAV_MOBILITY_COUNT] = {
        [NAV_GROUND] = NAV_NO_WALK,
        [NAV_AIR] = NAV_NO_FLY,
        [NAV_WATER] = NAV_NO_FLOAT,
        [NAV_AMPHIBIOUS] = NAV_NO_AMPHIBIOUS,
    };
    uint64_t closed = TerrainWord(map, closed_by[mobility], word, y) | FootprintWord(map, closed_by[mobility], word, y);
    if (mobility != NAV_AIR)
        closed |= FootprintWord(map, NAV_NO_WALK, word, y);
    return ~closed;
}

static uint64_t OpenAnchors(const navLayer_t *layer, int word, int y) {
    if (layer->body_size == 1)
        return OpenCells(layer->map, layer->mobility, word, y);
    const navBits_t cells = layer->map->layers[layer->mobility][0]->lines[NAV_ROWS].open;
    uint64_t low = UINT64_MAX;
    uint64_t high = UINT64_MAX;
    for (int i = 0; i < layer->body_size; i++) {
        low &= Bits_Row(cells, y + i)[word];
        high &= Bits_Row(cells, y + i)[word + 1];
    }
    uint64_t open = low;
    for (int i = 1; i < layer->body_size; i++)
        open &= Bits_Join(low, high, i);
    return open;
}

// `area` is in the coordinates of `lines`.
static void RefreshPlainAnchors(const navLines_t *lines, navArea_t area) {
    for (int y = area.low.y; y <= area.high.y; y++) {
        for (int word = area.low.x / BITS_WORD; word <= area.high.x / BITS_WORD; word++) {
            uint64_t forward = Bits_Row(lines->open, y)[word];
            uint64_t backward = forward;
            for (int side = -1; side <= 1; side += 2) {
                const uint64_t *beside = Bits_Row(lines->open, y + side) + word;
                forward &= ~beside[0] | Bits_Join(beside[-1], beside[0], BITS_WORD - 1);
                backward &= ~beside[0] | Bits_Join(beside[0], beside[1], 1);
            }
            Bits_Row(lines->plain_forward, y)[word] = forward;
            Bits_Row(lines->plain_backward, y)[word] = backward;
        }
    }
}

static navArea_t Widen(const navLayer_t *layer, navArea_t area, int below, int above) {
    return (navArea_t){
        { Int_Max(area.low.x - below, 0), Int_Max(area.low.y - below, 0) },
        { Int_Min(area.high.x + above, layer->width - 1), Int_Min(area.high.y + above, layer->height - 1) },
    };
}

static void RefreshLayer(navLayer_t *layer, navArea_t changed) {
    const navArea_t area = Widen(layer, changed, layer->body_size - 1, 0);
    const navBits_t rows = layer->lines[NAV_ROWS].open;
    uint64_t differences = 0;
    for (int y = area.low.y; y <= area.high.y; y++) {
        for (int word = area.low.x / BITS_WORD; word <= area.high.x / BITS_WORD; word++) {
            const uint64_t open = OpenAnchors(layer, word, y);
            differences |= Bits_Row(rows, y)[word] ^ open;
            Bits_Row(rows, y)[word] = open;
        }
    }
    if (!differences)
        return;
    for (int y = area.low.y / BITS_WORD; y <= area.high.y / BITS_WORD; y++) {
        for (int x = area.low.x / BITS_WORD; x <= area.high.x / BITS_WORD; x++)
            Bits_TransposeBlock(rows, layer->lines[NAV_COLUMNS].open, x, y);
    }
    const navArea_t around = Widen(layer, area, 1, 1);
    RefreshPlainAnchors(&layer->lines[NAV_ROWS], around);
    RefreshPlainAnchors(&layer->lines[NAV_COLUMNS],
                        (navArea_t){ { around.low.y, around.low.x }, { around.high.y, around.high.x } });
    layer->regions.current = false;
    layer->version++;
}

void Nav_RefreshLayers(navMap_t *map, navArea_t changed) {
    for (int mobility = 0; mobility < NAV_MOBILITY_COUNT; mobility++) {
        for (int i = 0; i < NAV_LARGEST_BODY; i++) {
            if (map->layers[mobility][i])
                RefreshLayer(map->layers[mobility][i], changed);
        }
    }
}

static void CreateLines(navLines_t *lines, arena_t *arena, int length, int count) {
    lines->open = Bits_Create(arena, length, count);
    lines->plain_forward = Bits_Create(arena, length, count);
    lines->plain_backward = Bits_Create(arena, length, count);
}

static navLayer_t *CreateLayer(navMap_t *map, navMobility_t mobility, int body_size) {
    if (body_size > 1)
        Nav_Layer(map, mobility, 1);
    navLayer_t *layer = ARENA_NEW(map->arena, navLayer_t);
    *layer = (navLayer_t){
        .map = map, .width = map->width, .height = map->height, .body_size = body_size, .mobility = mobility
    };
    CreateLines(&layer->lines[NAV_ROWS], map->arena, map->width, map->height);
    CreateLines(&layer->lines[NAV_COLUMNS], map->arena, map->height, map->width);
    layer->regions.row_starts = ARENA_ARRAY(map->arena, int, (size_t)map->height + 1);
    RefreshLayer(layer, (navArea_t){ { 0, 0 }, { map->width - 1, map->height - 1 } });
    return layer;
}

navLayer_t *Nav_Layer(navMap_t *map, navMobility_t mobility, int body_size) {
    assert(mobility < NAV_MOBILITY_COUNT && body_size >= 1 && body_size <= NAV_LARGEST_BODY);
    navLayer_t **layer = &map->layers[mobility][body_size - 1];
    if (!*layer)
        *layer = CreateLayer(map, mobility, body_size);
    return *layer;
}

bool Nav_IsOpen(const navLayer_t *layer, navCell_t anchor) {
    return Nav_HasAnchor(layer, anchor);
}

static bool IsOnMap(const navLayer_t *layer, vec2_t point) {
    return point.x >= 0 && point.y >= 0 && point.x < (float)layer->width && point.y < (float)layer->height;
}

bool Nav_LineIsOpen(const navLayer_t *layer, vec2_t from, vec2_t to) {
    if (!IsOnMap(layer, from) || !IsOnMap(layer, to))
        return false;
    if (fabsf(to.x - from.x) >= fabsf(to.y - from.y))
        return Bits_LineIsSet(layer->lines[NAV_ROWS].open, from, to);
    return Bits_LineIsSet(layer->lines[NAV_COLUMNS].open, (vec2_t){ from.y, from.x }, (vec2_t){ to.y, to.x });
}
