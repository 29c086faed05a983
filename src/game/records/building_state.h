// Construction, repair, blight and rooting.
#pragma once

#include "game/common_state.h"

typedef struct {
    gameTime_t started;
} construction_t;

typedef struct {
    gameTime_t started;
} repair_t;

typedef struct {
    gameTime_t started;
} blightGrowth_t;

typedef struct {
    gameTime_t started;
} unsummon_t;

typedef struct {
    gameTime_t started;
} ancientRoot_t;
