// The invariants of the pooled records. A loaded world must pass them, and tests run them every tick.
//
// Each looks at one entity and changes nothing. It may rely on the core's own invariants, but on nothing in any
// record: a save can hold any values. False comes with the reason.
#pragma once

#include "game/g_edict.h"

bool G_ValidateBuildings(const edict_t *self, problem_t *problem);
bool G_ValidateProduction(const edict_t *self, problem_t *problem);
bool G_ValidateHarvest(const edict_t *self, problem_t *problem);
bool G_ValidateItems(const edict_t *self, problem_t *problem);
bool G_ValidateTransport(const edict_t *self, problem_t *problem);
bool G_ValidateConditions(const edict_t *self, problem_t *problem);
