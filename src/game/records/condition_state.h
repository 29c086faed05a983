// Conditions that need a record: hiding, sleep, nets and changed shapes.
#pragma once

#include "game/common_state.h"

typedef struct {
    gameTime_t started;
} shadowMeld_t;

typedef struct {
    gameTime_t started;
} polymorph_t;

typedef struct {
    gameTime_t started;
} ensnare_t;

typedef struct {
    gameTime_t started;
} avatar_t;

typedef struct {
    gameTime_t started;
} sleep_t;
