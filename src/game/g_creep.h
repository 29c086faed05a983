// Creeps: the units of the hostile neutral player, which keep to a post and sleep at night.
#pragma once

#include "game/g_edict.h"

// Wakes the creeps within the radius and sets them on `by`, which may be NULL. May run scripts.
void G_DisturbCreeps(vec2_t point, float radius, edict_t *by);
