// The nearest anchor to a point. Rows are visited outward from the point until none can hold a nearer one.
#include "nav/crowd_internal.h"

navNearest_t Nav_BeginNearest(vec2_t point) {
    return (navNearest_t){ Box_Nearest(Box_Around((vec2_t){ 0, 0 }, NAV_FARTHEST), point), INFINITY, { 0, 0 } };
}

static void OfferAnchor(navNearest_t *nearest, navCell_t cell) {
    const double x = cell.x + 0.5 - nearest->point.x;
    const double y = cell.y + 0.5 - nearest->point.y;
    const double distance_squared = x * x + y * y;
    const bool higher = cell.y != nearest->cell.y ? cell.y > nearest->cell.y : cell.x > nearest->cell.x;
    if (distance_squared < nearest->distance_squared || (distance_squared == nearest->distance_squared && higher)) {
        nearest->distance_squared = distance_squared;
        nearest->cell = cell;
    }
}

void Nav_OfferAnchors(navNearest_t *nearest, navCell_t first, uint64_t anchors) {
    const uint64_t left = anchors & Bits_Range(0, (int)floorf(nearest->point.x) - first.x - 1);
    const uint64_t right = anchors ^ left;
    if (left)
        OfferAnchor(nearest, (navCell_t){ first.x + Bits_Highest(left), first.y });
    if (right)
        OfferAnchor(nearest, (navCell_t){ first.x + Bits_Lowest(right), first.y });
}

static uint64_t FreeAnchors(const navCrowd_t *crowd, const navLayer_t *layer, navCell_t first) {
    const navBits_t open = layer->lines[NAV_ROWS].open;
    const int index = Bits_Index(open, first.x, first.y);
    uint64_t low = 0;
    uint64_t high = 0;
    for (int i = 0; crowd && i < layer->body_size; i++) {
        low |= Bits_Load(crowd->bodies.any, index + i * open.stride);
        high |= Bits_Load(crowd->bodies.any, index + i * open.stride + BITS_WORD);
    }
    return Bits_Word(open, index) & ~Nav_TouchingAnchors(low, high, index & 7, layer->body_size);
}

// Returns false if this row, and so any further from the point, cannot hold the answer.
static bool OfferRow(const navCrowd_t *crowd, const navLayer_t *layer, navArea_t area, int y, navNearest_t *nearest) {
    const double rise = y + 0.5 - nearest->point.y;
    if (y < area.low.y || y > area.high.y || rise * rise > nearest->distance_squared)
        return false;
    for (navCell_t first = { area.low.x, y }; first.x <= area.high.x; first.x += BITS_WORD)
        Nav_OfferAnchors(nearest, first, FreeAnchors(crowd, layer, first) & Bits_Range(0, area.high.x - first.x));
    return true;
}

bool Nav_FindFreeAnchor(const navCrowd_t *crowd, const navLayer_t *layer, vec2_t near, int reach, navCell_t *found) {
    navNearest_t nearest = Nav_BeginNearest(near);
    const navCell_t cell = { (int)floorf(nearest.point.x), (int)floorf(nearest.point.y) };
    if (Nav_HasAnchor(layer, cell) && (FreeAnchors(crowd, layer, cell) & 1)) {
        *found = cell;
        return true;
    }
    reach = Int_Clamp(reach, 0, 2 * (int)NAV_FARTHEST);
    const navArea_t area = {
        { Int_Max(cell.x - reach, 0), Int_Max(cell.y - reach, 0) },
        { Int_Min(cell.x + reach, layer->width - 1), Int_Min(cell.y + reach, layer->height - 1) },
    };
    const int middle = Int_Clamp(cell.y, 0, layer->height - 1);
    bool below = true;
    bool above = true;
    for (int offset = 0; below || above; offset++) {
        below = OfferRow(crowd, layer, area, middle - offset, &nearest);
        above = OfferRow(crowd, layer, area, middle + offset + 1, &nearest);
    }
    if (isinf(nearest.distance_squared))
        return false;
    *found = nearest.cell;
    return true;
}
