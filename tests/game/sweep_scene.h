// The scene in which the sweep tries one rank of one ability: its caster among all kinds of targets.
#pragma once

#include "support/scene.h"

enum {
    VARIANTS = 4
};

typedef struct {
    const abilityType_t *ability;
    int rank;
    entityId_t caster;
    int variant; // which of the types that have the ability casts it; the odd ones are at night and on water
    int skipped_aims;
    int prop_count;
    bool is_active;
    bool was_accepted;
} trial_t;

// A task for Api_Run, whose context is the trial. The caster is the first entity.
void Sweep_SetScene(wgWorld_t *match, void *context);
