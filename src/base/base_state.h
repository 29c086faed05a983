// The small value types that saved state is built from.
#pragma once

#include "base/rawcode.h"
#include "base/state.h"

typedef struct {
    float x;
    float y;
} vec2_t;

typedef struct {
    vec2_t low;
    vec2_t high;
} box_t;

typedef struct {
    uint64_t state;
} random_t;
