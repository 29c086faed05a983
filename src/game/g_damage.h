// Damage and healing.
#pragma once

#include "game/g_edict.h"

typedef struct {
    edict_t *source; // may be NULL
    float amount;
    attackType_t attack_type;
    damageType_t damage_type;
    bool is_attack;
    bool explodes;         // a victim leaves no corpse
    bool pierces_immunity; // an ultimate
} damage_t;

// Whether magic immunity or being ethereal stops this kind of damage altogether.
bool G_IsImmuneTo(const edict_t *target, attackType_t attack_type, damageType_t damage_type);

// To any widget; nothing happens to the dead or the invulnerable. May run scripts.
void G_Damage(edict_t *target, const damage_t *damage);
void G_Heal(edict_t *target, float amount);
