#include "bot/b_draft.h"

#define DRAFT_RADIUS 1100.F
#define SERVICE_RADIUS 1600.F
#define ALL_CLEAR_TIME 5.F
#define MOB_FACTOR 3.F // workers that all fight are worth more than their usual count

static void Enlist(const force_t *force, entityId_t worker) {
    VECTOR_PUSH(world->arena, &force->army->drafted, worker);
}

// A shelter calls in the workers of its own choice, so they are known by the orders that they have afterwards.
static void ManShelters(const force_t *force, vec2_t point) {
    const turn_t *turn = force->turn;
    bool has_called = false;
    VECTOR_EACH (const fighter_t, building, &force->buildings)
        if (building->strength <= 0 && Vec2_Within(building->unit.origin, point, DRAFT_RADIUS))
            has_called |= B_Order(turn, building->unit.id, G_ImmediateOrder(ORDER_BATTLESTATIONS));
    VECTOR_EACH (const fighter_t, worker, &force->workers)
        if (has_called && !B_IsDrafted(force->army, worker->unit.id) &&
            G_ViewCombat(turn->player, &worker->unit).order.id == ORDER_BOARD)
            Enlist(force, worker->unit.id);
}

// One whose order is a rawcode is on its way to build.
static bool IsAvailable(const force_t *force, const fighter_t *worker, vec2_t point) {
    return !worker->combat.is_hidden && !D_FindUnit(world->tables, worker->combat.order.id) &&
           Vec2_Within(worker->unit.origin, point, DRAFT_RADIUS) && !B_IsDrafted(force->army, worker->unit.id);
}

// Bare hands are used only where they can turn the fight.
static void CallUp(const force_t *force, threat_t threat, float defence) {
    const turn_t *turn = force->turn;
    const float mob = MOB_FACTOR * B_StrengthNear(&force->workers, threat.point, DRAFT_RADIUS);
    ManShelters(force, threat.point);
    VECTOR_EACH (const fighter_t, worker, &force->workers) {
        if (!IsAvailable(force, worker, threat.point))
            continue;
        const bool is_fighter = !(worker->combat.classes & CLASS_PEON);
        const bool is_needed = worker->strength > 0 && (is_fighter || defence + mob > threat.strength);
        if (B_Order(turn, worker->unit.id, G_ImmediateOrder(ORDER_MILITIA)) ||
            (is_needed && B_Order(turn, worker->unit.id, G_PointOrder(ORDER_ATTACK, threat.point))))
            Enlist(force, worker->unit.id);
    }
}

static void Dismiss(const force_t *force) {
    const turn_t *turn = force->turn;
    bool is_any_inside = false;
    VECTOR_EACH (const fighter_t, worker, &force->workers) {
        if (!B_IsDrafted(force->army, worker->unit.id))
            continue;
        is_any_inside |= worker->combat.is_hidden;
        if (!B_Order(turn, worker->unit.id, G_ImmediateOrder(ORDER_MILITIAOFF)))
            B_Order(turn, worker->unit.id, G_ImmediateOrder(ORDER_STOP));
    }
    VECTOR_EACH (const fighter_t, building, &force->buildings)
        if (is_any_inside && building->strength > 0)
            B_Order(turn, building->unit.id, G_ImmediateOrder(ORDER_STANDDOWN));
    force->army->drafted.count = 0;
}

static void Command(const force_t *force, threat_t threat) {
    VECTOR_EACH (fighter_t, worker, &force->workers)
        if (!worker->combat.order.id && !worker->combat.is_hidden && B_IsDrafted(force->army, worker->unit.id) &&
            Vec2_Within(worker->unit.origin, threat.point, SERVICE_RADIUS))
            B_SendTo(force, worker, ORDER_ATTACK, threat.point);
}

static bool IsAnyUnderFire(const fighterList_t *list, vec2_t point) {
    VECTOR_EACH (const fighter_t, fighter, list)
        if (fighter->combat.is_under_fire && Vec2_Within(fighter->unit.origin, point, DRAFT_RADIUS))
            return true;
    return false;
}

static bool IsUnderFire(const force_t *force, vec2_t point) {
    return IsAnyUnderFire(&force->workers, point) || IsAnyUnderFire(&force->buildings, point) ||
           IsAnyUnderFire(&force->soldiers, point);
}

void B_Draft(const force_t *force, threat_t threat) {
    if (threat.strength <= 0) {
        if (force->army->drafted.count && force->now - force->army->threatened > ALL_CLEAR_TIME)
            Dismiss(force);
        return;
    }
    Command(force, threat);
    const float defence = B_StrengthNear(&force->soldiers, threat.point, SERVICE_RADIUS) +
                          B_StrengthNear(&force->buildings, threat.point, BATTLE_RADIUS);
    if (defence < threat.strength && IsUnderFire(force, threat.point))
        CallUp(force, threat, defence);
}
