// What weapons can reach and what their hits do. CmdAttack decides when they are used.
#pragma once

#include "game/g_edict.h"

enum {
    NO_WEAPON = -1
};

// The first weapon that the unit could use on this target, wherever it is.
int G_ChooseWeapon(const edict_t *self, const edict_t *target);
float G_WeaponRange(const edict_t *self, int weapon);

// The damage point: hits, misses or launches a missile. May run scripts.
void G_FireWeapon(edict_t *self, edict_t *target, int weapon);

// The first weapon that can be aimed at a spot, and its damage point.
int G_ChooseArtillery(const edict_t *self);
void G_FireAtGround(edict_t *self, vec2_t point, int weapon);
