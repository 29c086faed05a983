// Death, decay and coming back. Each function may run scripts.
#pragma once

#include "game/g_edict.h"

// Any widget; harmless if it is dead already. The killer may be NULL.
void G_Kill(edict_t *self, edict_t *killer);

// A dead unit stands again near `point`, with full life.
void G_Revive(edict_t *self, vec2_t point);
