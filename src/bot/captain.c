#include "bot/bot.h"

#include "game/g_player.h"
#include "game/g_view.h"

enum {
    THINK_TICKS = TICKS_PER_SECOND / 2
};

#define SPELL_REACH 700.F
#define WOUNDED_SHARE 0.6F

static bool Try(playerId_t player, entityId_t unit, order_t order) {
    const command_t command = { player, unit, order, false };
    return !G_CheckCommand(&command) && !G_Command(&command);
}

static void LearnSkills(const unitView_t *hero) {
    for (int i = 0; i < hero->type->hero_abilities.count; i++)
        Try(hero->owner, hero->id, G_ImmediateOrder(hero->type->hero_abilities.codes[i]));
}

// Any enemy in reach is worth a spell, and a friend is when it is wounded. The ability refuses what it cannot use.
static bool CastAt(const unitView_t *caster, const abilityView_t *spell, const unitView_t *other) {
    if (other->dead || !Vec2_Within(caster->origin, other->origin, SPELL_REACH))
        return false;
    const bool hostile = G_IsEnemy(caster->owner, other->owner);
    order_t order = { .id = spell->data->order, .ability = spell->code, .point = other->origin };
    if (spell->target == SPELL_TARGET_POINT) {
        order.aim = AIM_POINT;
        return hostile && Try(caster->owner, caster->id, order);
    }
    order.aim = AIM_ENTITY;
    order.target = other->id;
    return (hostile || other->life < other->maximum_life * WOUNDED_SHARE) && Try(caster->owner, caster->id, order);
}

static bool Cast(const unitView_t *caster) {
    abilityView_t spell;
    for (int slot = 0; G_ViewNextAbility(caster->owner, caster->id, &slot, &spell);) {
        unitView_t other;
        for (int cursor = 0; spell.flags & AB_SPELL && G_ViewNextUnit(caster->owner, &cursor, &other);)
            if (CastAt(caster, &spell, &other))
                return true;
    }
    return false;
}

// The nearest enemy in sight, or else the middle of the map.
static vec2_t Objective(const unitView_t *unit) {
    const box_t bounds = world->stage->bounds;
    vec2_t objective = Vec2_Scale(Vec2_Add(bounds.low, bounds.high), 0.5F);
    float nearest = INFINITY;
    unitView_t other;
    for (int cursor = 0; G_ViewNextUnit(unit->owner, &cursor, &other);) {
        const float distance = Vec2_DistanceSquared(unit->origin, other.origin);
        if (!other.dead && G_IsEnemy(unit->owner, other.owner) && distance < nearest) {
            nearest = distance;
            objective = other.origin;
        }
    }
    return objective;
}

void Bot_LeadArmy(playerId_t player) {
    if (world->tick % THINK_TICKS)
        return;
    unitView_t unit;
    for (int cursor = 0; G_ViewNextUnit(player, &cursor, &unit);) {
        if (unit.owner != player || unit.dead)
            continue;
        LearnSkills(&unit);
        const bool is_casting = unit.order != ORDER_NONE && unit.order != ORDER_ATTACK;
        if (!is_casting && !Cast(&unit) && unit.order == ORDER_NONE && !unit.is_fighting)
            Try(player, unit.id, G_PointOrder(ORDER_ATTACK, Objective(&unit)));
    }
}
