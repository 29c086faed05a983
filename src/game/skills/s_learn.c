// CmdLearn. A hero learns a skill by an order whose id is the skill's rawcode.
#include "game/g_hero.h"
#include "game/skills/s_call.h"

static bool CheckOrder(const edict_t *self, abilityCall_t *call) {
    if (!self->unit->hero || call->order->aim != AIM_NONE)
        return false;
    const refusal_t refusal = G_CheckSkill(self, call->order->id);
    call->keeps_order = true;
    return !refusal || S_Refuse(call, refusal == REFUSED_UNKNOWN_ORDER ? REFUSED_NOTHING : refusal);
}

bool CAbilityLearn(edict_t *self, abilityMessage_t message, abilityCall_t *call) {
    switch (message) {
    case A_CHECK_ORDER:
        return CheckOrder(self, call);
    case A_ORDER:
        return G_LearnSkill(self, call->order->id);
    default:
        return CAbilityPassive(self, message, call);
    }
}
