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
