// What a bot remembers of its economy.
#pragma once

#include "game/common_state.h"

typedef struct {
    vec2_t home;
    bool wants_site; // it would expand to `site`, which the army should make safe
    vec2_t site;
} economy_t;
