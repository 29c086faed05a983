// Way gates.
#pragma once

#include "game/g_edict.h"

// Both do nothing to a unit without the way gate ability.
void G_SetGateDestination(edict_t *self, vec2_t point);
void G_ActivateGate(edict_t *self, bool active);
