// Queues, rally points, revival and sacrifice.
#pragma once

#include "game/common_state.h"

typedef struct {
    gameTime_t started;
} production_t;

typedef struct {
    gameTime_t started;
} rally_t;

typedef struct {
    gameTime_t started;
} revival_t;

typedef struct {
    gameTime_t started;
} sacrifice_t;
