// Spells that heal one unit.
#include "game/g_player.h"
#include "game/g_stats.h"
#include "game/skills/s_delivery.h"

#define HOLY_BOLT_AMOUNT FIELD_DATA_A
#define HOLY_BOLT_DAMAGE_SHARE 0.5F

static bool IsUnholy(const edict_t *target) {
    return G_HasClass(target, CLASS_UNDEAD) || target->unit->type->race == RACE_DEMON;
}

static bool IsHolyBoltTarget(const edict_t *self, abilityCall_t *call) {
    const edict_t *target = call->target;
    if (!target->unit || IsUnholy(target) != G_IsEnemy(self->owner, target->owner))
        return false;
    if (!IsUnholy(target))
        return G_Life(target) < target->life.maximum;
    return !(target->status & STATUS_INVULNERABLE) && (!S_IsResisted(call, target) || S_Refuse(call, REFUSED_IMMUNE));
}

// Heals a living friend, or does half as much damage to an undead enemy.
bool CAbilityHolyBolt(edict_t *self, abilityMessage_t message, abilityCall_t *call) {
    switch (message) {
    case A_VALIDATE:
        return IsHolyBoltTarget(self, call);
    case A_PLAN:
        if (call->target && call->target->unit && IsUnholy(call->target))
            return S_PlanDamage(call, S_Number(call, HOLY_BOLT_AMOUNT) * HOLY_BOLT_DAMAGE_SHARE, DAMAGE_DIVINE);
        return S_PlanHealing(call, S_Number(call, HOLY_BOLT_AMOUNT));
    default:
        return CAbilityDirect(self, message, call);
    }
}
