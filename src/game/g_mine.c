#include "game/g_mine.h"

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
