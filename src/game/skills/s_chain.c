// Spells that jump from target to target.
#include "game/skills/s_delivery.h"

#define CHAIN_LIGHTNING_DAMAGE FIELD_DATA_A
#define CHAIN_LIGHTNING_TARGETS FIELD_DATA_B
#define CHAIN_LIGHTNING_LOSS FIELD_DATA_C
#define CHAIN_JUMP_DELAY 0.25F

// Each jump goes to the nearest enemy not yet struck, and does less damage.
bool CAbilityChainLightning(edict_t *self, abilityMessage_t message, abilityCall_t *call) {
    switch (message) {
    case A_PLAN:
        call->plan->count = S_Integer(call, CHAIN_LIGHTNING_TARGETS);
        call->plan->loss = S_Number(call, CHAIN_LIGHTNING_LOSS);
        call->plan->interval = CHAIN_JUMP_DELAY;
        return S_PlanDamage(call, S_Number(call, CHAIN_LIGHTNING_DAMAGE), DAMAGE_LIGHTNING);
    default:
        return CAbilityChain(self, message, call);
    }
}
