// Taken = amount x the factor for attack type against defence type x the armour factor.
#include "game/g_damage.h"

#include "game/g_acquire.h"
#include "game/g_death.h"
#include "game/g_event.h"
#include "game/g_stats.h"

#define NEGATIVE_ARMOR_BASE 0.94F
#define WORST_ARMOR 20.F
#define LARGEST_DAMAGE 1e12F

typedef enum {
    NATURE_PHYSICAL,
    NATURE_MAGICAL,
    NATURE_UNIVERSAL,
} damageNature_t;

static damageNature_t NatureOf(damageType_t type) {
    switch (type) {
    case DAMAGE_NORMAL:
    case DAMAGE_ENHANCED:
    case DAMAGE_POISON:
    case DAMAGE_DISEASE:
    case DAMAGE_ACID:
    case DAMAGE_DEMOLITION:
    case DAMAGE_SLOW_POISON:
        return NATURE_PHYSICAL;
    case DAMAGE_UNIVERSAL:
    case DAMAGE_UNKNOWN:
        return NATURE_UNIVERSAL;
    default:
        return NATURE_MAGICAL;
    }
}

static bool ImmunityStops(const edict_t *target, attackType_t attack_type, damageType_t damage_type) {
    return target->status & STATUS_MAGIC_IMMUNE &&
           (attack_type == ATTACK_MAGIC || NatureOf(damage_type) == NATURE_MAGICAL);
}

static bool EtherealityStops(const edict_t *target, attackType_t attack_type, damageType_t damage_type) {
    if (!(target->status & STATUS_ETHEREAL))
        return false;
    return world->constants->ethereal_factors[attack_type] <= 0 ||
           (attack_type == ATTACK_SPELLS && NatureOf(damage_type) == NATURE_PHYSICAL);
}

bool G_IsImmuneTo(const edict_t *target, attackType_t attack_type, damageType_t damage_type) {
    return ImmunityStops(target, attack_type, damage_type) || EtherealityStops(target, attack_type, damage_type);
}

static float ArmorFactor(float armor) {
    if (armor >= 0)
        return 1 / (1 + Math_Max(world->constants->armor_factor, 0) * armor);
    return 2 - Math_Pow(NEGATIVE_ARMOR_BASE, Math_Min(-armor, WORST_ARMOR));
}

static float Reduce(const edict_t *target, const damage_t *damage) {
    float amount = Math_Clamp(damage->amount, -LARGEST_DAMAGE, LARGEST_DAMAGE);
    if (!target->unit)
        return amount;
    amount *= world->constants->damage_factors[damage->attack_type][target->unit->stats.defense_type];
    if (damage->damage_type == DAMAGE_NORMAL)
        amount *= ArmorFactor(target->unit->stats.armor);
    if (target->status & STATUS_ETHEREAL)
        amount *= world->constants->ethereal_factors[damage->attack_type];
    return amount;
}

static bool CanHurt(const edict_t *target, const damage_t *damage) {
    if (!G_IsAlive(target) || target->traits & TARGET_INVULNERABLE || isnan(damage->amount))
        return false;
    if (!damage->pierces_immunity && ImmunityStops(target, damage->attack_type, damage->damage_type))
        return false;
    return !EtherealityStops(target, damage->attack_type, damage->damage_type);
}

void G_Damage(edict_t *target, const damage_t *damage) {
    if (!CanHurt(target, damage))
        return;
    gameEvent_t event = {
        .kind = EVENT_DAMAGED,
        .other = G_Id(damage->source),
        .amount = Reduce(target, damage),
        .attack_type = damage->attack_type,
        .damage_type = damage->damage_type,
    };
    G_RaiseFor(target, &event);
    if (!G_IsAlive(target))
        return;

    const float life = G_Life(target) - event.amount;
    if (life > DEATH_LIFE) {
        G_SetLife(target, life);
        if (target->unit && G_IsAlive(damage->source))
            G_Provoke(target, damage->source, damage->is_attack);
        return;
    }
    if (damage->explodes && target->unit && !target->unit->hero)
        target->unit->base.status |= STATUS_EXPLODES;
    G_Kill(target, damage->source);
}

void G_Heal(edict_t *target, float amount) {
    if (target->status & STATUS_ETHEREAL)
        amount *= world->constants->ethereal_heal_factor;
    G_SetLife(target, G_Life(target) + amount);
}
