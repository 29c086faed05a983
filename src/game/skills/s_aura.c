// Auras. The parent renews a short buff on everyone in range, so an aura fades by itself when its source goes.
#include "game/g_buff.h"
#include "game/skills/s_call.h"

#define DEVOTION_ARMOR FIELD_DATA_A
#define DEVOTION_IS_FRACTION FIELD_DATA_B

static void Radiate(edict_t *self, abilityCall_t *call) {
    G_SetAbilityTimer(self, call->item.code, G_After(AURA_PERIOD));
    if (!G_IsAbilityUnlocked(self, &call->item))
        return;
    buff_t buff = S_Buff(call, 0, NULL);
    buff.flags = BUFF_AURA | BUFF_POSITIVE;
    buff.expires = G_After(AURA_LINGER);
    call->new_buff = &buff;
    G_Send(self, A_BUFF, call);
    G_SpreadAura(self, &buff, S_Number(call, FIELD_AREA), S_Rank(call)->targets);
}

bool CAbilityAura(edict_t *self, abilityMessage_t message, abilityCall_t *call) {
    switch (message) {
    case A_ADDED:
    case A_FINISHED:
    case A_RANK_CHANGED:
    case A_REVIVED:
        G_SetAbilityTimer(self, call->item.code, G_Now());
        return true;
    case A_TIMER:
        if (!self->dead)
            Radiate(self, call);
        return true;
    default:
        return CAbilityPassive(self, message, call);
    }
}

// Gives armour.
bool CAbilityAuraDevotion(edict_t *self, abilityMessage_t message, abilityCall_t *call) {
    switch (message) {
    case A_BUFF:
        return S_Modify(call, S_Integer(call, DEVOTION_IS_FRACTION) ? STAT_ARMOR_FRACTION : STAT_ARMOR,
                        S_Number(call, DEVOTION_ARMOR));
    default:
        return CAbilityAura(self, message, call);
    }
}
