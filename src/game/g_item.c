// An item is one entity for its whole life. While it is carried, its carrier's inventory names it.
#include "game/g_item.h"

#include "game/g_event.h"
#include "game/g_ground.h"
#include "game/g_player.h"
#include "game/g_pool.h"
#include "game/g_target.h"

edict_t *G_SpawnItem(const itemType_t *type, vec2_t point) {
    edict_t *self = G_Spawn(ENTITY_ITEM, G_NeutralPassive(), point);
    self->item = G_AllocItem();
    self->item->type = type;
    self->item->charges = type->charges;
    self->life = (vital_t){ .value = type->life, .maximum = type->life };
    G_UpdateTraits(self);
    G_UpdatePresence(self);
    G_Report(self, EVENT_SPAWNED);
    return self;
}

static int FindSlot(const edict_t *carrier, entityId_t held, int slots) {
    for (int i = 0; i < slots; i++)
        if (carrier->unit->inventory[i] == held)
            return i;
    return NOT_FOUND;
}

void G_DropItem(edict_t *item, vec2_t point) {
    assert(item->item);
    edict_t *carrier = G_EntityOrRemoved(item->item->carrier);
    item->item->carrier = 0;
    G_SetOrigin(item, point);
    if (!carrier)
        return;
    const int slot = FindSlot(carrier, item->id, INVENTORY_SIZE);
    assert(slot != NOT_FOUND);
    carrier->unit->inventory[slot] = 0;
    if (!carrier->removed)
        G_RaiseFor(carrier, &(gameEvent_t){ .kind = EVENT_ITEM_DROPPED, .other = item->id });
}

static int FreeSlot(const edict_t *carrier) {
    return G_IsAlive(carrier) ? FindSlot(carrier, 0, carrier->unit->stats.inventory_slots) : NOT_FOUND;
}

bool G_GiveItem(edict_t *carrier, edict_t *item) {
    assert(item->item);
    if (item->item->carrier == carrier->id)
        return true;
    if (FreeSlot(carrier) == NOT_FOUND || !G_IsAlive(item))
        return false;
    G_DropItem(item, carrier->origin);
    const int slot = FreeSlot(carrier);
    if (slot == NOT_FOUND || !G_IsAlive(item) || item->item->carrier)
        return false;
    carrier->unit->inventory[slot] = item->id;
    item->item->carrier = carrier->id;
    G_UpdatePresence(item);
    G_RaiseFor(carrier, &(gameEvent_t){ .kind = EVENT_ITEM_PICKED_UP, .other = item->id });
    return true;
}

static itemCooldown_t *FindCooldown(const edict_t *carrier, const itemType_t *type) {
    const rawcode_t group = type->cooldown_group ? type->cooldown_group : type->id;
    VECTOR_EACH (itemCooldown_t, cooldown, &carrier->unit->item_cooldowns)
        if (cooldown->group == group)
            return cooldown;
    return NULL;
}

refusal_t G_CheckItemUse(const edict_t *carrier, const edict_t *item) {
    if (!item || !item->item || item->item->carrier != carrier->id || !item->item->type->usable)
        return REFUSED_UNABLE;
    const itemCooldown_t *cooldown = FindCooldown(carrier, item->item->type);
    return cooldown && cooldown->ready > world->time && !item->item->type->ignores_cooldown ? REFUSED_COOLDOWN
                                                                                            : REFUSED_NOTHING;
}

void G_StartItemCooldown(edict_t *carrier, const edict_t *item, float seconds) {
    if (!item || !item->item || item->item->type->ignores_cooldown)
        return;
    const itemType_t *type = item->item->type;
    if (!FindCooldown(carrier, type))
        VECTOR_PUSH(world->arena, &carrier->unit->item_cooldowns,
                    (itemCooldown_t){ .group = type->cooldown_group ? type->cooldown_group : type->id });
    FindCooldown(carrier, type)->ready = G_After(seconds);
}

void G_SpendItem(edict_t *carrier, edict_t *item) {
    const bool was_last = item->item->charges > 0 && --item->item->charges == 0;
    G_RaiseFor(carrier, &(gameEvent_t){ .kind = EVENT_ITEM_USED, .other = item->id });
    if (was_last && item->item->type->perishable && !item->item->charges)
        G_Remove(item);
}
