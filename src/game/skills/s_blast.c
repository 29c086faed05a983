// Spells that strike everyone round the caster.
#include "game/g_buff.h"
#include "game/skills/s_delivery.h"

#define STOMP_DAMAGE FIELD_DATA_A
#define CLAP_DAMAGE FIELD_DATA_A
#define CLAP_SLOW FIELD_DATA_C
#define CLAP_ATTACK_SLOW FIELD_DATA_D
#define CLAP_LIMIT FIELD_DATA_E
#define KNIVES_DAMAGE FIELD_DATA_A
#define KNIVES_LIMIT FIELD_DATA_B
#define KNIVES_TARGETS FIELD_DATA_C
#define BLADESTORM_DAMAGE_PER_SECOND FIELD_DATA_A
#define BLADESTORM_MAGIC_TAKEN FIELD_DATA_B
#define BLADESTORM_INTERVAL 0.25F
#define BLADESTORM_RADIUS 200.F // where the table gives none

bool CAbilityWarStomp(edict_t *self, abilityMessage_t message, abilityCall_t *call) {
    switch (message) {
    case A_PLAN:
        call->plan->spares_friends = true;
        return S_PlanDamage(call, S_Number(call, STOMP_DAMAGE), DAMAGE_SONIC);
    case A_BUFF:
        return S_Condition(call, BUFF_NEGATIVE, STATUS_STUNNED);
    default:
        return CAbilityArea(self, message, call);
    }
}

// Thunder Clap and Slam: damages and slows.
bool CAbilityThunderClap(edict_t *self, abilityMessage_t message, abilityCall_t *call) {
    switch (message) {
    case A_PLAN:
        call->plan->spares_friends = true;
        call->plan->limit = S_Number(call, CLAP_LIMIT);
        return S_PlanDamage(call, S_Number(call, CLAP_DAMAGE), DAMAGE_SONIC);
    case A_BUFF:
        return S_Hinder(call, S_Number(call, CLAP_SLOW), S_Number(call, CLAP_ATTACK_SLOW));
    default:
        return CAbilityArea(self, message, call);
    }
}

bool CAbilityFanOfKnives(edict_t *self, abilityMessage_t message, abilityCall_t *call) {
    switch (message) {
    case A_PLAN:
        call->plan->limit = S_Number(call, KNIVES_LIMIT);
        call->plan->most_targets = S_Integer(call, KNIVES_TARGETS);
        return S_PlanDamage(call, S_Number(call, KNIVES_DAMAGE), DAMAGE_MAGIC);
    default:
        return CAbilityArea(self, message, call);
    }
}

static void Spin(edict_t *self, const abilityCall_t *call) {
    const float magic_taken = S_Number(call, BLADESTORM_MAGIC_TAKEN);
    buff_t spin = S_Buff(call, 0, self);
    spin.flags = BUFF_POSITIVE;
    spin.status = STATUS_DISARMED | STATUS_SILENCED | (magic_taken > 0 ? 0 : STATUS_MAGIC_IMMUNE);
    spin.modifiers[0] = (modifier_t){ STAT_SPELL_RESISTANCE, magic_taken > 0 ? 1 - magic_taken : 0 };
    spin.period = G_Duration(BLADESTORM_INTERVAL);
    G_AddBuff(self, &spin);
}

// The caster spins, immune to magic, and cuts all round it wherever it walks.
bool CAbilityBladestorm(edict_t *self, abilityMessage_t message, abilityCall_t *call) {
    switch (message) {
    case A_PLAN:
        call->plan->radius = call->plan->radius > 0 ? call->plan->radius : BLADESTORM_RADIUS;
        call->plan->is_physical = true;
        return S_PlanDamage(call, S_Number(call, BLADESTORM_DAMAGE_PER_SECOND) * BLADESTORM_INTERVAL, DAMAGE_UNIVERSAL);
    case A_EXECUTE:
        Spin(self, call);
        return true;
    case A_BUFF_PULSE: {
        const plan_t plan = S_Plan(self, call);
        S_ImpactArea(self, call, &plan, self->origin);
        return true;
    }
    default:
        return CAbilityArea(self, message, call);
    }
}
