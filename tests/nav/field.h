// A random map, together with a slow and obvious model of it to compare against.
#pragma once

#include "base/random.h"
#include "nav/nav.h"

enum {
    FIELD_SIDE = 150,
    FIELD_CELLS = FIELD_SIDE * FIELD_SIDE,
    FIELD_FOOTPRINTS = 40,
    FIELD_FOOTPRINT_CELLS = 70 * 6,
};

typedef struct {
    arena_t *arena;
    arena_t *scratch;
    random_t random;
    int width;
    int height;
    navMap_t *map;
    uint8_t terrain[FIELD_CELLS];
    uint8_t stamped[FIELD_CELLS]; // the flags of the placed footprints
    navFootprint_t footprints[FIELD_FOOTPRINTS];
    uint8_t footprint_flags[FIELD_FOOTPRINTS][FIELD_FOOTPRINT_CELLS];
    bool placed[FIELD_FOOTPRINTS];
} field_t;

// The seed also picks the size and how cluttered the terrain is.
field_t *Field_Create(int seed);
void Field_Destroy(field_t *field);

// Adds or removes a footprint, and changes a cell of terrain.
void Field_Change(field_t *field);

// A second map with the same flags and no history.
navMap_t *Field_Rebuild(field_t *field);

// Up to `margin` cells outside the map.
navCell_t Field_RandomCell(field_t *field, int margin);

bool Field_Fits(const field_t *field, navMobility_t mobility, int body_size, navCell_t anchor);

static inline vec2_t Field_Center(navCell_t cell) {
    return (vec2_t){ (float)cell.x + 0.5F, (float)cell.y + 0.5F };
}

static inline double Field_DistanceSquared(navCell_t cell, vec2_t point) {
    const double x = cell.x + 0.5 - point.x;
    const double y = cell.y + 0.5 - point.y;
    return x * x + y * y;
}

typedef bool (*fieldPassable_t)(const void *context, navCell_t cell);

// The length of the shortest 8-way route to each cell, cutting no corner; infinite where there is none.
void Field_Measure(const field_t *field, fieldPassable_t passable, const void *context, navCell_t start,
                   double *lengths);

// Whether every cell that the segment touches, borders included, is passable.
bool Field_LineIsPassable(fieldPassable_t passable, const void *context, vec2_t from, vec2_t to);
