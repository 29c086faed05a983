#include "game/g_stock.h"

#include "game/g_pool.h"

static int FindEntry(const stock_t *stock, rawcode_t code) {
    int index = 0;
    while (index < stock->count && stock->entries[index].code != code)
        index++;
    return index;
}

void G_SetStock(edict_t *self, rawcode_t code, int count, int maximum) {
    if (!self->stock)
        self->stock = G_AllocStock();
    stock_t *stock = self->stock;
    const int index = FindEntry(stock, code);
    if (index == STOCK_SIZE)
        return;
    stock->entries[index] = (stockEntry_t){ code, Int_Max(count, 0), Int_Max(maximum, 0) };
    stock->count = Int_Max(stock->count, index + 1);
}

void G_RemoveStock(edict_t *self, rawcode_t code) {
    stock_t *stock = self->stock;
    if (stock && FindEntry(stock, code) < stock->count)
        Vector_Remove(stock->entries, &stock->count, FindEntry(stock, code), sizeof stock->entries[0]);
}
