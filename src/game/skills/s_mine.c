// The ability that makes a unit a gold mine.
#include "game/g_pool.h"
#include "game/skills/s_call.h"

#define GOLD_MINE_GOLD FIELD_DATA_A

bool CAbilityGoldMine(edict_t *self, abilityMessage_t message, abilityCall_t *call) {
    switch (message) {
    case A_ADDED:
        if (!self->gold_mine)
            self->gold_mine = G_AllocGoldMine();
        assert(self->gold_mine);
        self->gold_mine->gold = S_Integer(call, GOLD_MINE_GOLD);
        return true;
    case A_REMOVED:
        G_FreeGoldMine(self);
        return true;
    default:
        return CAbilityPassive(self, message, call);
    }
}
