// Gold mines.
#pragma once

#include "game/g_edict.h"

// A covered mine's gold is that of the mine beneath. Both ignore a unit that is no mine.
int G_MineGold(const edict_t *self);
void G_SetMineGold(edict_t *self, int gold);

// Hides a plain mine beneath a haunted or entangled one.
void G_CoverMine(edict_t *overlay, edict_t *mine);
