// Which anchors are connected. No route cuts a corner, so two runs join exactly when they overlap in adjacent rows.
//
// While runs are being joined, `region` is a union-find link that never points to a later run.
#include "nav/internal.h"

static void AppendRuns(navLayer_t *layer, int y) {
    navRegions_t *regions = &layer->regions;
    VECTOR_RESERVE(layer->map->arena, &regions->runs, regions->runs.count + layer->width / 2 + 1);
    const navBits_t open = layer->lines[NAV_ROWS].open;
    const uint64_t *row = Bits_Row(open, y);
    navRun_t *runs = regions->runs.items;
    int begun = regions->runs.count;
    int ended = begun;
    for (int word = 0; word * BITS_WORD < layer->width; word++) {
        uint64_t firsts = row[word] & ~Bits_Join(row[word - 1], row[word], BITS_WORD - 1);
        uint64_t lasts = row[word] & ~Bits_Join(row[word], row[word + 1], 1);
        for (; firsts; firsts &= firsts - 1, begun++)
            runs[begun] = (navRun_t){ .first = (uint16_t)(word * BITS_WORD + Bits_Lowest(firsts)), .region = begun };
        for (; lasts; lasts &= lasts - 1, ended++)
            runs[ended].last = (uint16_t)(word * BITS_WORD + Bits_Lowest(lasts));
    }
    regions->runs.count = ended;
    regions->row_starts[y + 1] = ended;
}

static int FindRoot(navRun_t *runs, int run) {
    while (runs[run].region != run) {
        runs[run].region = runs[runs[run].region].region;
        run = runs[run].region;
    }
    return run;
}

static void JoinToRowBelow(navRegions_t *regions, int y) {
    navRun_t *runs = regions->runs.items;
    int below = regions->row_starts[y - 1];
    int above = regions->row_starts[y];
    while (below < regions->row_starts[y] && above < regions->row_starts[y + 1]) {
        if (runs[below].first <= runs[above].last && runs[above].first <= runs[below].last) {
            const int a = FindRoot(runs, below);
            const int b = FindRoot(runs, above);
            runs[Int_Max(a, b)].region = Int_Min(a, b);
        }
        const int lead = runs[above].last - runs[below].last;
        below += lead >= 0;
        above += lead <= 0;
    }
}

static const navRegions_t *CurrentRegions(navLayer_t *layer) {
    navRegions_t *regions = &layer->regions;
    if (regions->current)
        return regions;
    regions->runs.count = 0;
    for (int y = 0; y < layer->height; y++) {
        AppendRuns(layer, y);
        if (y > 0)
            JoinToRowBelow(regions, y);
    }
    VECTOR_EACH (navRun_t, run, &regions->runs)
        run->region = regions->runs.items[run->region].region;
    regions->current = true;
    return regions;
}

static int RegionOf(const navRegions_t *regions, navCell_t open_anchor) {
    const navRun_t *run = &regions->runs.items[regions->row_starts[open_anchor.y]];
    while (run->last < open_anchor.x)
        run++;
    return run->region;
}

bool Nav_AreConnected(navLayer_t *layer, navCell_t a, navCell_t b) {
    if (!Nav_HasAnchor(layer, a) || !Nav_HasAnchor(layer, b))
        return false;
    const navRegions_t *regions = CurrentRegions(layer);
    return RegionOf(regions, a) == RegionOf(regions, b);
}

typedef struct {
    navCell_t start;
    navCell_t goal;
    int region;
    navCell_t best;
    uint64_t best_distance;
} nearestSearch_t;

// Unsigned, because a goal may be anywhere in the range of int.
static uint64_t DistanceSquared(navCell_t a, navCell_t b) {
    const int64_t x = (int64_t)a.x - b.x;
    const int64_t y = (int64_t)a.y - b.y;
    return (uint64_t)(x * x) + (uint64_t)(y * y);
}

static bool WinsTie(const nearestSearch_t *search, navCell_t cell) {
    const uint64_t distance = DistanceSquared(cell, search->start);
    const uint64_t rival = DistanceSquared(search->best, search->start);
    if (distance != rival)
        return distance < rival;
    return cell.y != search->best.y ? cell.y < search->best.y : cell.x < search->best.x;
}

// Returns false if this row, and so any further from the goal, cannot hold the answer.
static bool SearchRow(const navLayer_t *layer, nearestSearch_t *search, int y) {
    if (y < 0 || y >= layer->height ||
        DistanceSquared((navCell_t){ search->goal.x, y }, search->goal) > search->best_distance)
        return false;
    for (int i = layer->regions.row_starts[y]; i < layer->regions.row_starts[y + 1]; i++) {
        const navRun_t run = layer->regions.runs.items[i];
        if (run.region != search->region)
            continue;
        const navCell_t cell = { Int_Clamp(search->goal.x, run.first, run.last), y };
        const uint64_t distance = DistanceSquared(cell, search->goal);
        if (distance < search->best_distance || (distance == search->best_distance && WinsTie(search, cell))) {
            search->best = cell;
            search->best_distance = distance;
        }
        if (cell.x >= search->goal.x)
            break;
    }
    return true;
}

navCell_t Nav_NearestConnected(navLayer_t *layer, navCell_t start, navCell_t goal) {
    nearestSearch_t search = { start, goal, RegionOf(CurrentRegions(layer), start), start,
                               DistanceSquared(start, goal) };
    const int middle = Int_Clamp(goal.y, 0, layer->height - 1);
    for (int offset = 0;; offset++) {
        const bool below = SearchRow(layer, &search, middle - offset);
        const bool above = SearchRow(layer, &search, middle + offset + 1);
        if (!below && !above)
            return search.best;
    }
}
