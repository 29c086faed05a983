// What the crowd's searches share, for this folder only.
#pragma once

#include "nav/crowd.h"
#include "nav/internal.h"

// Points are kept this near the map, where the squares of distances are still exact enough.
#define NAV_FARTHEST 1e6F

struct navCrowd_s {
    int width;
    int height;
    navTally_t bodies;
    navTally_t standing[NAV_MOVING]; // the settled and the waiting among them
};

// The nearest of the anchors offered so far. A tie goes to the higher row, then the higher column, so a point
// on a border belongs to the cell that contains it.
typedef struct {
    vec2_t point;
    double distance_squared;
    navCell_t cell;
} navNearest_t;

navNearest_t Nav_BeginNearest(vec2_t point);

// Bit i of `anchors` offers the anchor i cells to the right of `first`.
void Nav_OfferAnchors(navNearest_t *nearest, navCell_t first, uint64_t anchors);

// Of the 64 anchors that start `shift` bits into a pair of words, those from which a body's width covers a set cell.
static inline uint64_t Nav_TouchingAnchors(uint64_t low, uint64_t high, int shift, int body_size) {
    uint64_t touching = 0;
    for (int i = 0; i < body_size; i++)
        touching |= Bits_Join(low, high, shift + i);
    return touching;
}
