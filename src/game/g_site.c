#include "game/g_site.h"

#include <string.h>

#include "game/g_pool.h"

static goldMine_t *MineOf(const edict_t *self) {
    const edict_t *mine = self->mine_overlay ? G_Entity(self->mine_overlay->mine) : self;
    return mine ? mine->gold_mine : NULL;
}

int G_MineGold(const edict_t *self) {
    return MineOf(self) ? MineOf(self)->gold : 0;
}

void G_SetMineGold(edict_t *self, int gold) {
    if (MineOf(self))
        MineOf(self)->gold = Int_Max(gold, 0);
}

void G_CoverMine(edict_t *overlay, edict_t *mine) {
    if (!overlay->mine_overlay)
        overlay->mine_overlay = G_AllocMineOverlay();
    overlay->mine_overlay->mine = mine->id;
    G_SetHidden(mine, true);
}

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

static float SnapToGateGrid(float value) {
    return 64 * floorf(Math_Clamp(value, -1e6F, 1e6F) / 64) + 32;
}

void G_SetGateDestination(edict_t *self, vec2_t point) {
    if (self->way_gate)
        self->way_gate->destination = (vec2_t){ SnapToGateGrid(point.x), SnapToGateGrid(point.y) };
}

void G_ActivateGate(edict_t *self, bool active) {
    if (self->way_gate)
        self->way_gate->active = active;
}
