// Spells that jump from target to target.
#include "game/g_thinker.h"
#include "game/skills/s_call.h"

#define CHAIN_LIGHTNING_DAMAGE FIELD_DATA_A
#define CHAIN_LIGHTNING_TARGETS FIELD_DATA_B
#define CHAIN_LIGHTNING_LOSS FIELD_DATA_C
#define CHAIN_JUMP_DELAY 0.25F

static void Shock(edict_t *chain, const abilityCall_t *call, edict_t *target) {
    thinker_t *thinker = chain->thinker;
    const float damage = thinker->amount;
    chain->origin = target->origin;
    thinker->amount *= 1 - S_Number(call, CHAIN_LIGHTNING_LOSS);
    thinker->count++;
    G_NoteStruck(chain, target);
    G_ThinkAt(chain, G_After(CHAIN_JUMP_DELAY));
    S_Hurt(call, target, damage, DAMAGE_LIGHTNING);
}

static void Jump(edict_t *self) {
    const abilityCall_t call = S_ThinkerCall(self);
    if (self->thinker->count >= S_Integer(&call, CHAIN_LIGHTNING_TARGETS))
        return;
    const targetFilter_t filter = S_Filter(&call, self->owner);
    edict_t *next = G_NearestUnstruck(self, &filter, S_Number(&call, FIELD_AREA));
    while (next && S_IsResisted(&call, next)) {
        G_NoteStruck(self, next);
        next = G_NearestUnstruck(self, &filter, S_Number(&call, FIELD_AREA));
    }
    if (next)
        Shock(self, &call, next);
}

const think_t think_chain_lightning = { "chain_lightning.jump", Jump };

// Each jump goes to the nearest enemy not yet struck, and does less damage.
bool CAbilityChainLightning(edict_t *self, abilityMessage_t message, abilityCall_t *call) {
    switch (message) {
    case A_EXECUTE: {
        edict_t *chain = S_SpawnThinker(call, &think_chain_lightning, call->point);
        chain->thinker->amount = S_Number(call, CHAIN_LIGHTNING_DAMAGE);
        Shock(chain, call, call->target);
        return true;
    }
    default:
        return CAbilitySimpleSpell(self, message, call);
    }
}
