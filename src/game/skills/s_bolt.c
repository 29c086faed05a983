// Spells that fly to one target.
#include "game/g_buff.h"
#include "game/g_thinker.h"
#include "game/skills/s_call.h"

#define THUNDER_BOLT_DAMAGE FIELD_DATA_A

static void LandThunderBolt(edict_t *self) {
    const abilityCall_t call = S_ThinkerCall(self);
    edict_t *target = call.target;
    if (!G_IsAlive(target) || target->traits & TARGET_INVULNERABLE || S_IsResisted(&call, target))
        return;
    S_Hurt(&call, target, S_Number(&call, THUNDER_BOLT_DAMAGE), DAMAGE_SONIC);
    if (!target->unit)
        return;
    buff_t stun = S_Buff(&call, 0, target);
    stun.flags = BUFF_NEGATIVE;
    stun.status = STATUS_STUNNED;
    G_AddBuff(target, &stun);
}

const think_t think_thunder_bolt = { "thunder_bolt.land", LandThunderBolt };

// Storm Bolt: damages and stuns.
bool CAbilityThunderBolt(edict_t *self, abilityMessage_t message, abilityCall_t *call) {
    switch (message) {
    case A_EXECUTE:
        G_LaunchAt(S_SpawnThinker(call, &think_thunder_bolt, self->origin), call->target,
                   call->item.data->missile_speed);
        return true;
    default:
        return CAbilitySimpleSpell(self, message, call);
    }
}
