// Making units by magic, and unmaking magic. Everything here may run scripts.
#pragma once

#include "game/skills/s_call.h"

// A summoned unit of `owner` that eats no food and dies after `seconds`, or never if that is 0. The call's holder
// hears of it. The caller must check that it is still alive.
edict_t *S_Summon(const abilityCall_t *call, playerId_t owner, const unitType_t *type, vec2_t point, float seconds);

// Makes a unit that exists already into a summon, as when the dead are raised.
void S_BindSummon(const abilityCall_t *call, edict_t *unit, float seconds);

// A copy that deals and takes these multiples of damage, casts nothing and lasts for the rank's duration.
edict_t *S_MakeIllusion(const abilityCall_t *call, playerId_t owner, const edict_t *original, float dealt, float taken);

// Removes the dispellable buffs that have all of `flags`, and hurts a summoned unit. Returns how many went.
int S_Dispel(const abilityCall_t *call, edict_t *target, uint32_t flags, float summon_damage);

// The nearest corpse within the radius that the rank's targets allow, or NULL. Using it up is G_Remove.
edict_t *S_FindCorpse(const abilityCall_t *call, playerId_t owner, vec2_t center, float radius);
