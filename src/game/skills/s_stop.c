// CmdStop. Taking an order has already interrupted the unit, so nothing is left to do.
#include "game/g_order.h"
#include "game/skills/s_call.h"

bool CAbilityStop(edict_t *self, abilityMessage_t message, abilityCall_t *call) {
    switch (message) {
    case A_CHECK_ORDER:
        return S_IsOwnOrder(call) && call->order->aim == AIM_NONE;
    case A_ORDER:
        G_FinishOrder(self);
        return true;
    default:
        return CAbilityPassive(self, message, call);
    }
}
