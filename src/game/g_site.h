// The records of gold mines, shops and way gates, as scripts set them.
#pragma once

#include "game/g_edict.h"

// A covered mine's gold is that of the mine beneath. Both ignore a unit that is no mine.
int G_MineGold(const edict_t *self);
void G_SetMineGold(edict_t *self, int gold);

// Hides a plain mine beneath a haunted or entangled one.
void G_CoverMine(edict_t *overlay, edict_t *mine);

void G_SetStock(edict_t *self, rawcode_t code, int count, int maximum);
void G_RemoveStock(edict_t *self, rawcode_t code);

// Both do nothing to a unit without the way gate ability.
void G_SetGateDestination(edict_t *self, vec2_t point);
void G_ActivateGate(edict_t *self, bool active);
