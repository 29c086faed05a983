// Cargo holds, way gates and artillery.
#pragma once

#include "game/common_state.h"

typedef struct {
    gameTime_t started;
} cargo_t;

// A gate may be off and still know where it leads.
typedef struct {
    vec2_t destination;
    bool active;
} wayGate_t;

typedef struct {
    gameTime_t started;
} artillery_t;
