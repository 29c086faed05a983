// A map's object data (w3u, w3t, w3a, w3b, w3q, w3h): changes to standard objects, then custom objects.
#pragma once

#include "base/problem.h"
#include "base/rawcode.h"
#include "base/text.h"
#include "base/vector.h"

typedef struct {
    rawcode_t field; // a row of the metadata table
    int level;       // 0 where the field has none
    bool is_number;
    double number;
    text_t text; // borrows from the file's bytes
} objectChange_t;

typedef struct {
    rawcode_t base;
    rawcode_t id; // the same as `base` for a standard object
    VECTOR(objectChange_t) changes;
} object_t;

typedef struct {
    VECTOR(object_t) objects;
    int custom_count; // the size of the second table
} objectData_t;

// Adds to `data`, so that a skin file can follow its main file. Abilities and upgrades have levels.
bool Objects_Parse(arena_t *arena, text_t bytes, bool has_levels, objectData_t *data, problem_t *problem);
