// Gold mines, workers and militia.
#pragma once

#include "game/common_state.h"

typedef struct {
    int gold;
} goldMine_t;

// A haunted or entangled mine. The plain mine waits hidden beneath it and keeps the gold.
typedef struct {
    entityId_t mine;
} mineOverlay_t;

typedef struct {
    gameTime_t started;
} acolyteMine_t;

typedef struct {
    gameTime_t started;
} harvest_t;

typedef struct {
    gameTime_t started;
} militia_t;
