// Shops.
#include "game/g_stock.h"
#include "natives/n_native.h"

static void AddToStock(jassCall_t *call) {
    edict_t *self = N_Unit(call, 0);
    if (self && N_Rawcode(call, 1))
        G_SetStock(self, N_Rawcode(call, 1), Jass_Integer(call, 2), Jass_Integer(call, 3));
}

static void RemoveFromStock(jassCall_t *call) {
    edict_t *self = N_Unit(call, 0);
    if (self)
        G_RemoveStock(self, N_Rawcode(call, 1));
}

static const jassNative_t natives[] = {
    VARIANT(AddItemToStock, "unit, integer, integer, integer", AddToStock, 0),
    VARIANT(AddUnitToStock, "unit, integer, integer, integer", AddToStock, 0),
    VARIANT(RemoveItemFromStock, "unit, integer", RemoveFromStock, 0),
    VARIANT(RemoveUnitFromStock, "unit, integer", RemoveFromStock, 0),
};

const topic_t shop_topic = { natives, COUNT_OF(natives) };
