// The parts of the shared spell path that abilities with orders of their own use too.
#pragma once

#include "game/event_state.h"
#include "game/skills/s_call.h"

// Requirements, silence, cooldown and, if `must_pay`, mana.
bool S_IsReady(const edict_t *self, abilityCall_t *call, bool must_pay);

// Takes the mana, if `must_pay`, and starts the cooldown.
void S_Pay(edict_t *self, const abilityCall_t *call, bool must_pay);

// Raises one of the five spell events. True if the caster is still in the same move afterwards.
bool S_Announce(edict_t *self, const abilityCall_t *call, eventKind_t kind);
