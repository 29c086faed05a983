// What a bot remembers of its army and its enemies.
#pragma once

#include "game/common_state.h"

typedef struct {
    VECTOR(entityId_t) drafted; // workers that the army has borrowed, which the economy leaves alone
} army_t;
