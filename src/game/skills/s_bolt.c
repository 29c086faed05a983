// Spells that fly to one target.
#include "game/skills/s_delivery.h"

#define THUNDER_BOLT_DAMAGE FIELD_DATA_A

// Storm Bolt: damages and stuns.
bool CAbilityThunderBolt(edict_t *self, abilityMessage_t message, abilityCall_t *call) {
    switch (message) {
    case A_PLAN:
        return S_PlanDamage(call, S_Number(call, THUNDER_BOLT_DAMAGE), DAMAGE_SONIC);
    case A_BUFF:
        return S_Condition(call, BUFF_NEGATIVE, STATUS_STUNNED);
    default:
        return CAbilityBolt(self, message, call);
    }
}
