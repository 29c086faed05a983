// Items, on the ground and in inventories. Moving one in or out of an inventory may run scripts.
#pragma once

#include "game/g_ability.h"

edict_t *G_SpawnItem(const itemType_t *type, vec2_t point);

// Into the first free slot, from wherever it is. False if there is none.
bool G_GiveItem(edict_t *carrier, edict_t *item);

// Out of its carrier's inventory, if it is in one, and onto the ground.
void G_DropItem(edict_t *item, vec2_t point);

// The shared spell path's part in using an item. The item may be NULL for the first two.
refusal_t G_CheckItemUse(const edict_t *carrier, const edict_t *item);
void G_StartItemCooldown(edict_t *carrier, const edict_t *item, float seconds);
void G_SpendItem(edict_t *carrier, edict_t *item);
