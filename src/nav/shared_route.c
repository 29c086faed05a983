// Bodies that start near each other for one far goal take the route from the middle of their block of anchors. A lone
// body does too, so whether a route was remembered changes only what it costs.
#include <stdlib.h>

#include "nav/internal.h"

enum {
    BLOCK_SIDE = 8,
    TABLE_SIDE = 16, // in blocks; the table wraps round
    FAR = 96,        // in cells; on a shorter way, starting from elsewhere in the block could matter
};

typedef struct {
    uint64_t layer_version;
    navCell_t hub;
    navCell_t goal;
    bool reaches_goal;
    navPath_t path; // straightened
} sharedRoute_t;

struct navSharedRoutes_s {
    sharedRoute_t routes[TABLE_SIDE][TABLE_SIDE];
};

static bool IsSameCell(navCell_t a, navCell_t b) {
    return a.x == b.x && a.y == b.y;
}

static bool IsFar(navCell_t a, navCell_t b) {
    return llabs((int64_t)a.x - b.x) >= FAR || llabs((int64_t)a.y - b.y) >= FAR;
}

// `start` is inside the map.
static const sharedRoute_t *RouteOfBlock(navLayer_t *layer, navCell_t start, navCell_t goal) {
    arena_t *arena = layer->map->arena;
    if (!layer->shared_routes)
        layer->shared_routes = ARENA_NEW(arena, navSharedRoutes_t);
    const navCell_t block = { start.x / BLOCK_SIDE, start.y / BLOCK_SIDE };
    const navCell_t hub = { block.x * BLOCK_SIDE + BLOCK_SIDE / 2, block.y * BLOCK_SIDE + BLOCK_SIDE / 2 };
    sharedRoute_t *shared = &layer->shared_routes->routes[block.y % TABLE_SIDE][block.x % TABLE_SIDE];
    if (shared->layer_version == layer->version && IsSameCell(shared->hub, hub) && IsSameCell(shared->goal, goal))
        return shared;
    const navRoute_t route = Nav_FindRoute(layer, hub, goal);
    Nav_StraightenRoute(layer, Nav_Center(hub));
    *shared = (sharedRoute_t){ layer->version, hub, goal, route.reaches_goal, shared->path };
    shared->path.count = 0;
    VECTOR_EACH (const navCell_t, turn, route.path)
        VECTOR_PUSH(arena, &shared->path, *turn);
    return shared;
}

// The index of the turn to make for first; negative if the route is of no use from here.
static int FindJoin(const navLayer_t *layer, const sharedRoute_t *shared, navCell_t start, vec2_t position) {
    const navPath_t *path = &shared->path;
    if (!path->count || !IsFar(start, path->items[path->count - 1]) ||
        !Nav_LineIsOpen(layer, position, Nav_Center(shared->hub)))
        return -1;
    for (int turn = Int_Min(1, path->count - 1); turn >= 0; turn--)
        if (Nav_LineIsOpen(layer, position, Nav_Center(path->items[turn])))
            return turn;
    return -1;
}

navWay_t Nav_FindWay(navLayer_t *layer, navCell_t start, vec2_t position, navCell_t goal) {
    const sharedRoute_t *shared =
        Nav_HasAnchor(layer, start) && IsFar(start, goal) ? RouteOfBlock(layer, start, goal) : NULL;
    const int join = shared ? FindJoin(layer, shared, start, position) : -1;
    if (join >= 0)
        return (navWay_t){ shared->reaches_goal, shared->path.items + join, shared->path.count - join };
    const navRoute_t route = Nav_FindRoute(layer, start, goal);
    if (!route.reaches_goal && route.length <= 0)
        return (navWay_t){ 0 };
    Nav_StraightenRoute(layer, position);
    return (navWay_t){ route.reaches_goal, route.path->items, route.path->count };
}
