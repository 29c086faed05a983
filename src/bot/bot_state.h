// What bots remember. It is saved but not hashed, and holds no index: a bot looks up every id and rawcode again, so no
// value in a save can mislead it into a fault.
#pragma once

#include "bot/army_state.h"
#include "bot/economy_state.h"

typedef struct {
    playerId_t player;
    random_t random; // its own, so that a replay, which runs no bot, draws the same numbers from the world's
    economy_t economy;
    army_t army;
} bot_t;

typedef struct botWorld_s {
    VECTOR(bot_t) bots;
    TRANSIENT struct turn_s *turn; // kept for its memory
} botWorld_t;
