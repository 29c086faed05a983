// Pathing grids and route search.
//
// A body is a square of 1 to 4 cells, and its *anchor* is its lowest corner cell. A layer has one bit for each
// anchor at which a body of one size and mobility fits, so within a layer every body is a point. Continuous
// positions here are in that anchor space: cell (x, y) covers x..x+1 and y..y+1.
//
// Every answer is a function of the cells' present flags alone, never of the order of earlier calls, so a map
// that is built again from a save answers exactly as the original did.
#pragma once

#include "base/maths.h"
#include "base/vector.h"

enum {
    NAV_LARGEST_BODY = 4,
    NAV_LARGEST_MAP = 8192, // cells along a side; the caller refuses a larger or an empty map
};

// The bits of war3map.wpm.
typedef enum {
    NAV_NO_WALK = 0x02,
    NAV_NO_FLY = 0x04,
    NAV_NO_BUILD = 0x08,
    NAV_BLIGHT = 0x20,
    NAV_NO_FLOAT = 0x40,
    NAV_NO_AMPHIBIOUS = 0x80,
} navFlag_t;

typedef enum {
    NAV_GROUND,
    NAV_AIR,
    NAV_WATER,
    NAV_AMPHIBIOUS,
    NAV_MOBILITY_COUNT,
} navMobility_t;

typedef struct {
    int x;
    int y;
} navCell_t;

// Cells that a tree or a building closes. NAV_NO_WALK in a footprint stops water and amphibious bodies too.
typedef struct {
    navCell_t corner; // may lie outside the map
    int width;
    int height;
    const uint8_t *flags; // rows from the bottom
} navFootprint_t;

typedef struct navMap_s navMap_t;
typedef struct navLayer_s navLayer_t;

// `terrain` has a byte of navFlag_t for each cell, rows from the bottom, and is copied. Lasting data goes in
// `arena`. `scratch` holds only a search's working memory: rolling `arena` back must leave the map valid.
navMap_t *Nav_CreateMap(arena_t *arena, arena_t *scratch, int width, int height, const uint8_t *terrain);
void Nav_SetTerrain(navMap_t *map, navCell_t cell, uint8_t flags);

// Footprints are counted, so they may overlap and leave in any order.
void Nav_AddFootprint(navMap_t *map, const navFootprint_t *footprint);
void Nav_RemoveFootprint(navMap_t *map, const navFootprint_t *footprint);

// The terrain's flags together with those of the footprints. Outside the map, everything is forbidden.
uint8_t Nav_Flags(const navMap_t *map, navCell_t cell);

// The same without the footprints: what to change and pass to Nav_SetTerrain.
uint8_t Nav_TerrainFlags(const navMap_t *map, navCell_t cell);

// Built on first use, then kept up to date. The pointer stays valid.
navLayer_t *Nav_Layer(navMap_t *map, navMobility_t mobility, int body_size);

// Any cell may be asked about; outside the map none is open.
bool Nav_IsOpen(const navLayer_t *layer, navCell_t anchor);

// Whether the segment touches open anchors only. It may not squeeze between two corners.
bool Nav_LineIsOpen(const navLayer_t *layer, vec2_t from, vec2_t to);

// Whether any route joins two anchors. Answered from region labels, with no search.
bool Nav_AreConnected(navLayer_t *layer, navCell_t a, navCell_t b);

typedef VECTOR(navCell_t) navPath_t;

typedef struct {
    bool reaches_goal;     // otherwise it ends at the connected anchor nearest the goal
    float length;          // of the optimal 8-way route, in cells, before straightening
    const navPath_t *path; // its turns, without the start and with the end; valid until the next search
} navRoute_t;

// Jump point search: optimal, 8-way, no corner cut. The goal may be closed, cut off or outside the map.
// A closed start gives an empty path; a route that ends where it starts has that one anchor.
navRoute_t Nav_FindRoute(navLayer_t *layer, navCell_t start, navCell_t goal);

// Drops the turns of the last route that a straight line from `start` can skip.
void Nav_StraightenRoute(navLayer_t *layer, vec2_t start);

typedef struct {
    bool reaches_goal;
    const navCell_t *turns; // valid until the next search
    int count;              // 0 if the start is closed, or is as near to an unreachable goal as can be
} navWay_t;

// A straightened route for a body at `position`, whose anchor is `start`. Neighbours with one far goal share a search,
// so it may be a few cells longer than the body's own route.
navWay_t Nav_FindWay(navLayer_t *layer, navCell_t start, vec2_t position, navCell_t goal);
