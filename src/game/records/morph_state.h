// Changes of form.
#pragma once

#include "game/common_state.h"

typedef enum {
    RAVEN_WALKING,
    RAVEN_CHANGING, // still in the form that it is leaving
    RAVEN_SETTLING, // in its new form, but not yet free to act
    RAVEN_FLYING,
} ravenPhase_t;

typedef struct {
    ravenPhase_t phase;
    rawcode_t ability;
    gameTime_t phase_ends;
} raven_t;
