// Items and inventories.
#include "base/random.h"
#include "game/g_item.h"
#include "game/g_target.h"
#include "natives/n_native.h"

enum {
    ANY_ITEM_CLASS = 8,
    ANY_LEVEL = -1,
};

static const itemType_t *ItemType(const jassCall_t *call, int index) {
    return D_FindItem(world->tables, N_Rawcode(call, index));
}

ITEM_GETTER(GetItemName, String, self->item->type->name)
ITEM_GETTER(GetItemLevel, Integer, self->item->type->level)
ITEM_GETTER(GetItemType, Handle, (int)self->item->type->item_class)
ITEM_GETTER(GetItemCharges, Integer, self->item->charges)
ITEM_GETTER(GetItemUserData, Integer, self->item->user_data)
ITEM_GETTER(IsItemOwned, Boolean, self->item->carrier != 0)
ITEM_GETTER(IsItemVisible, Boolean, !self->hidden && !self->item->carrier)
ITEM_GETTER(IsItemInvulnerable, Boolean, self->item->invulnerable)
ITEM_GETTER(IsItemPowerup, Boolean, self->item->type->powerup)
ITEM_GETTER(IsItemSellable, Boolean, self->item->type->sellable)
ITEM_GETTER(IsItemPawnable, Boolean, self->item->type->pawnable)
GETTER(IsItemIdPowerup, itemType_t, type, ItemType, Jass_ReturnBoolean, type->powerup)
GETTER(IsItemIdSellable, itemType_t, type, ItemType, Jass_ReturnBoolean, type->sellable)
GETTER(IsItemIdPawnable, itemType_t, type, ItemType, Jass_ReturnBoolean, type->pawnable)
UNIT_GETTER(UnitInventorySize, Integer, self->unit->stats.inventory_slots)

static void CreateItem(jassCall_t *call) {
    const itemType_t *type = ItemType(call, 0);
    if (type)
        N_ReturnEntity(call, G_SpawnItem(type, N_Point(call, 1)));
}

static void SetItemPosition(jassCall_t *call) {
    edict_t *self = N_Item(call, 0);
    if (self)
        G_DropItem(self, N_Point(call, 1));
}

static void SetItemCharges(jassCall_t *call) {
    const edict_t *self = N_Item(call, 0);
    if (self)
        self->item->charges = Int_Max(Jass_Integer(call, 1), 0);
}

static void SetItemUserData(jassCall_t *call) {
    const edict_t *self = N_Item(call, 0);
    if (self)
        self->item->user_data = Jass_Integer(call, 1);
}

static void SetItemDropID(jassCall_t *call) {
    const edict_t *self = N_Item(call, 0);
    if (self)
        self->item->dropped_by = N_Rawcode(call, 1);
}

static void SetItemPlayer(jassCall_t *call) {
    edict_t *self = N_Item(call, 0);
    if (self && N_Player(call, 1))
        self->owner = N_PlayerId(call, 1);
}

static void SetItemInvulnerable(jassCall_t *call) {
    edict_t *self = N_Item(call, 0);
    if (!self)
        return;
    self->item->invulnerable = Jass_Boolean(call, 1);
    G_UpdateTraits(self);
}

static void UnitAddItem(jassCall_t *call) {
    edict_t *carrier = N_Unit(call, 0);
    edict_t *item = N_Item(call, 1);
    Jass_ReturnBoolean(call, carrier && item && G_GiveItem(carrier, item));
}

// With no room, the item lies at the unit's feet.
static void UnitAddItemById(jassCall_t *call) {
    edict_t *carrier = N_Unit(call, 0);
    const itemType_t *type = ItemType(call, 1);
    if (!carrier || !type)
        return;
    edict_t *item = G_SpawnItem(type, carrier->origin);
    N_ReturnEntity(call, item);
    G_GiveItem(carrier, item);
}

static edict_t *ItemInSlot(const edict_t *carrier, int slot) {
    return carrier && slot >= 0 && slot < INVENTORY_SIZE ? G_Entity(carrier->unit->inventory[slot]) : NULL;
}

static bool Carries(const edict_t *carrier, const edict_t *item) {
    return carrier && item && item->item->carrier == carrier->id;
}

UNIT_GETTER(UnitHasItem, Boolean, Carries(self, N_Item(call, 1)))
UNIT_GETTER(UnitItemInSlot, Handle, N_EntityHandle(ItemInSlot(self, Jass_Integer(call, 1))))

static void UnitRemoveItem(jassCall_t *call) {
    const edict_t *carrier = N_Unit(call, 0);
    edict_t *item = N_Item(call, 1);
    if (Carries(carrier, item))
        G_DropItem(item, carrier->origin);
}

static void UnitRemoveItemFromSlot(jassCall_t *call) {
    const edict_t *carrier = N_Unit(call, 0);
    edict_t *item = ItemInSlot(carrier, Jass_Integer(call, 1));
    N_ReturnEntity(call, item);
    if (item)
        G_DropItem(item, carrier->origin);
}

static bool IsCandidate(const itemType_t *type, int item_class, int level) {
    return type->pick_random && (item_class == ANY_ITEM_CLASS || item_class == (int)type->item_class) &&
           (level == ANY_LEVEL || level == type->level);
}

static rawcode_t ChooseItem(int item_class, int level) {
    const itemType_t *types = world->tables->items.rows;
    int count = 0;
    for (int i = 0; i < world->tables->items.count; i++)
        count += IsCandidate(&types[i], item_class, level);
    int skipped = count ? Random_Int(&world->random, 0, count - 1) : 0;
    for (int i = 0; i < world->tables->items.count; i++)
        if (IsCandidate(&types[i], item_class, level) && skipped-- == 0)
            return types[i].id;
    return 0;
}

static void ChooseRandomItem(jassCall_t *call) {
    N_ReturnRawcode(call, ChooseItem(ANY_ITEM_CLASS, Jass_Integer(call, 0)));
}

static void ChooseRandomItemEx(jassCall_t *call) {
    N_ReturnRawcode(call, ChooseItem(Jass_Handle(call, 0), Jass_Integer(call, 1)));
}

static const jassNative_t natives[] = {
    NATIVE(CreateItem, "integer, real, real -> item"),
    VARIANT(BlzCreateItemWithSkin, "integer, real, real, integer -> item", CreateItem, 0),
    NATIVE(GetItemName, "item -> string"),
    NATIVE(GetItemLevel, "item -> integer"),
    NATIVE(GetItemType, "item -> itemtype"),
    NATIVE(GetItemCharges, "item -> integer"),
    NATIVE(SetItemCharges, "item, integer"),
    NATIVE(GetItemUserData, "item -> integer"),
    NATIVE(SetItemUserData, "item, integer"),
    NATIVE(SetItemPosition, "item, real, real"),
    NATIVE(SetItemDropID, "item, integer"),
    NATIVE(SetItemPlayer, "item, player, boolean"),
    NATIVE(SetItemInvulnerable, "item, boolean"),
    NATIVE(IsItemInvulnerable, "item -> boolean"),
    NATIVE(IsItemOwned, "item -> boolean"),
    NATIVE(IsItemVisible, "item -> boolean"),
    NATIVE(IsItemPowerup, "item -> boolean"),
    NATIVE(IsItemSellable, "item -> boolean"),
    NATIVE(IsItemPawnable, "item -> boolean"),
    NATIVE(IsItemIdPowerup, "integer -> boolean"),
    NATIVE(IsItemIdSellable, "integer -> boolean"),
    NATIVE(IsItemIdPawnable, "integer -> boolean"),
    NATIVE(UnitInventorySize, "unit -> integer"),
    NATIVE(UnitAddItem, "unit, item -> boolean"),
    NATIVE(UnitAddItemById, "unit, integer -> item"),
    NATIVE(UnitHasItem, "unit, item -> boolean"),
    NATIVE(UnitItemInSlot, "unit, integer -> item"),
    NATIVE(UnitRemoveItem, "unit, item"),
    NATIVE(UnitRemoveItemFromSlot, "unit, integer -> item"),
    NATIVE(ChooseRandomItem, "integer -> integer"),
    NATIVE(ChooseRandomItemEx, "itemtype, integer -> integer"),
};

const topic_t item_topic = { natives, COUNT_OF(natives) };
