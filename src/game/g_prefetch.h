// Thousands of units do not fit in the processor's cache, so a loop over them asks for memory ahead of its need.
// These change nothing. Call one before dealing with `list[index]`.
#pragma once

#include "game/g_edict.h"

void G_PrefetchThinkers(edict_t *const *list, int count, int index);
void G_PrefetchViewers(edict_t *const *list, int count, int index);
