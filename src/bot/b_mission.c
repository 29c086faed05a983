// In order of urgency: fall back from a lost fight, defend, press an attack, clear a camp, start an attack, wait.
#include "bot/b_mission.h"

#include "bot/b_memory.h"
#include "game/g_player.h"
#include "game/g_view_land.h"

#define BASE_RADIUS 900.F
#define MUSTER_DISTANCE 650.F
#define MUSTER_ROOM 130.F
#define SAME_GOAL 500.F
#define REACH_SLACK 320.F
#define SITE_RADIUS 1100.F
#define CREEPING_RANGE 7000.F

#define LOSING_RATIO 1.25F // of their strength to its own
#define RAID_SHARE 0.25F   // of its strength: a smaller threat does not call off an attack

#define CLOSING_MARGIN 0.7F
#define OPENING_FOOD 36.F
#define PATIENCE 2400.F // by then it is down to the closing margin, and to an army of any size

// In seconds.
#define STALL_TIME 25.F
#define SHUN_TIME 150.F
#define ALARM_TIME 4.F
#define SHORTEST_RETREAT 8.F
#define LONGEST_RETREAT 40.F
#define RECOVERY_TIME 30.F
#define STAGNATION_TIME 200.F
#define CAUTION_ENDS 1500.F
#define RECKLESSNESS_TIME 600.F
#define LONGEST_CREEPING 120.F

enum {
    FOOD_TO_SPARE = 10,
    COMPASS_POINTS = 8,
    MUSTER_STEPS = 4,
    TURNS_TO_MOVE_MUSTER = 64,
};

static bool IsAtBase(const force_t *force, vec2_t point) {
    VECTOR_EACH (const fighter_t, building, &force->buildings)
        if (Vec2_Within(building->unit.origin, point, BASE_RADIUS))
            return true;
    return false;
}

static float DangerNear(const force_t *force, vec2_t point) {
    float sum = 0;
    VECTOR_EACH (const fighter_t, foe, &force->foes)
        if (B_IsDangerous(foe) && Vec2_Within(foe->unit.origin, point, BATTLE_RADIUS))
            sum += foe->strength;
    return sum;
}

// A scout, say.
static bool IsPassingBy(const force_t *force, const fighter_t *foe) {
    return !foe->unit.is_fighting && DangerNear(force, foe->unit.origin) < 2 * foe->strength;
}

threat_t B_FindThreat(const force_t *force) {
    threat_t worst = { .strength = 0 };
    VECTOR_EACH (const fighter_t, foe, &force->foes) {
        if (!B_IsDangerous(foe) || foe->combat.speed <= 0 || !IsAtBase(force, foe->unit.origin) ||
            IsPassingBy(force, foe))
            continue;
        const float strength = DangerNear(force, foe->unit.origin);
        if (strength > worst.strength)
            worst = (threat_t){ foe->unit.origin, strength };
    }
    return worst;
}

static vec2_t Home(const force_t *force) {
    const vec2_t home = force->turn->bot->economy.home;
    return IsAtBase(force, home) || !force->buildings.count ? home : force->buildings.items[0].unit.origin;
}

static bool IsRoomy(const force_t *force, vec2_t point) {
    for (int i = 0; i < COMPASS_POINTS; i++) {
        const vec2_t edge = Vec2_Advance(point, Vec2_FromAngle(2 * PI * (float)i / COMPASS_POINTS), MUSTER_ROOM);
        if (!G_ViewCanReach(&force->leader->unit, edge, 0))
            return false;
    }
    return !B_IsGuarded(force->army, point) && G_ViewCanReach(&force->leader->unit, point, 0);
}

// Open ground near home, on the side towards the middle of the map, so that a waiting army blocks no lane.
static vec2_t FindMuster(const force_t *force) {
    const box_t land = world->stage->playable;
    const vec2_t middle = Vec2_Scale(Vec2_Add(land.low, land.high), 0.5F);
    const vec2_t home = Home(force);
    const float bearing = Vec2_Angle(home, middle);
    for (int swerve = 0; force->leader && swerve < COMPASS_POINTS; swerve++) {
        const int turns = swerve % 2 ? -(swerve + 1) / 2 : swerve / 2;
        const vec2_t direction = Vec2_FromAngle(bearing + PI * (float)turns / COMPASS_POINTS);
        for (int step = 0; step < MUSTER_STEPS; step++) {
            const vec2_t point = Vec2_Advance(home, direction, MUSTER_DISTANCE + MUSTER_ROOM * (float)step);
            if (IsRoomy(force, point))
                return point;
        }
    }
    return Vec2_Advance(home, Vec2_FromAngle(bearing), MUSTER_DISTANCE);
}

static void Undertake(const force_t *force, missionKind_t kind, vec2_t goal) {
    mission_t *mission = &force->army->mission;
    if (mission->kind == kind && Vec2_Within(mission->goal, goal, SAME_GOAL)) {
        mission->goal = goal;
        return;
    }
    *mission = (mission_t){ .kind = kind, .goal = goal, .began = force->now, .progressed = force->now };
}

// From 0 at the start of the match to 1.
static float Impatience(const force_t *force) {
    return Math_Min(force->now / PATIENCE, 1);
}

static float Margin(const force_t *force) {
    const float opening = force->skill->opening_margin;
    return opening + (CLOSING_MARGIN - opening) * Impatience(force);
}

static float SupportNear(const force_t *force, vec2_t point) {
    return B_StrengthNear(&force->soldiers, point, 1.4F * BATTLE_RADIUS) +
           B_StrengthNear(&force->buildings, point, BATTLE_RADIUS) +
           B_StrengthNear(&force->allies, point, BATTLE_RADIUS);
}

// Late in a match it fights on against ever worse odds, so that fights decide something.
static float LosingRatio(const force_t *force) {
    return LOSING_RATIO + Math_Max(force->now - CAUTION_ENDS, 0) / RECKLESSNESS_TIME;
}

static bool IsLosing(const force_t *force) {
    const vec2_t here = force->leader->unit.origin;
    const fighter_t *nearest = B_NearestDanger(force, here, BATTLE_RADIUS);
    if (!force->skill->retreats || !nearest || Vec2_Within(here, Home(force), BASE_RADIUS + MUSTER_DISTANCE))
        return false;
    return DangerNear(force, nearest->unit.origin) > SupportNear(force, here) * LosingRatio(force);
}

static bool IsStillRetreating(const force_t *force) {
    const mission_t *mission = &force->army->mission;
    const vec2_t here = force->leader->unit.origin;
    const float elapsed = force->now - mission->began;
    return mission->kind == MISSION_RETREAT && elapsed < LONGEST_RETREAT &&
           !Vec2_Within(here, mission->goal, SAME_GOAL) &&
           (elapsed < SHORTEST_RETREAT || B_NearestDanger(force, here, BATTLE_RADIUS));
}

// Leaves the goal alone for a while.
static void Shun(const force_t *force) {
    army_t *army = force->army;
    const vec2_t goal = army->mission.goal;
    VECTOR_EACH (camp_t, camp, &army->camps)
        if (Vec2_Within(camp->point, goal, SAME_GOAL))
            camp->shunned_until = force->now + SHUN_TIME;
    VECTOR_EACH (sighting_t, sighting, &army->sightings)
        if (Vec2_Within(sighting->point, goal, SAME_GOAL))
            sighting->shunned_until = force->now + SHUN_TIME;
    VECTOR_EACH (place_t, place, &army->places)
        if (Vec2_Within(place->point, goal, SAME_GOAL))
            place->visited = force->now;
}

static void Retreat(const force_t *force) {
    army_t *army = force->army;
    if (army->mission.kind == MISSION_CREEP)
        Shun(force);
    army->retreated = force->now;
    army->most_food = 0;
    Undertake(force, MISSION_RETREAT, force->army->muster);
}

static bool Defend(const force_t *force, threat_t threat) {
    const army_t *army = force->army;
    if (threat.strength <= 0)
        return army->mission.kind == MISSION_DEFEND && force->now - army->threatened < ALARM_TIME;
    const bool is_attacking = army->mission.kind == MISSION_ATTACK || army->mission.kind == MISSION_HUNT;
    const bool is_away = !Vec2_Within(force->leader->unit.origin, threat.point, 2 * BATTLE_RADIUS);
    if (is_away && threat.strength < force->strength * (is_attacking ? RAID_SHARE : RAID_SHARE / 2))
        return false;
    const bool is_outpost = !Vec2_Within(threat.point, Home(force), 2 * BASE_RADIUS);
    if (is_outpost && force->skill->retreats && threat.strength > force->strength * LOSING_RATIO)
        return false;
    if (!G_ViewCanReach(&force->leader->unit, threat.point, REACH_SLACK))
        return false;
    Undertake(force, MISSION_DEFEND, threat.point);
    return true;
}

static bool CanClear(const force_t *force, const camp_t *camp) {
    return camp->strength > 0 && camp->shunned_until <= force->now &&
           force->strength >= camp->strength * force->skill->camp_margin;
}

static bool IsAtSite(const force_t *force, const camp_t *camp) {
    const economy_t *economy = &force->turn->bot->economy;
    return economy->wants_site && Vec2_Within(camp->point, economy->site, SITE_RADIUS);
}

static bool IsNearEnemy(const force_t *force, vec2_t point) {
    VECTOR_EACH (const sighting_t, sighting, &force->army->sightings)
        if (sighting->is_building && Vec2_Within(sighting->point, point, 2 * BATTLE_RADIUS))
            return true;
    return false;
}

// The one at the site of an expansion, or else the nearest on the bot's own side of the map.
static const camp_t *ChooseCamp(const force_t *force) {
    const camp_t *best = NULL;
    float least = INFINITY;
    const vec2_t home = Home(force);
    VECTOR_EACH (const camp_t, camp, &force->army->camps) {
        if (!CanClear(force, camp))
            continue;
        const float from_home = Vec2_Distance(camp->point, home);
        const float cost =
            IsAtSite(force, camp) ? 0 : Vec2_Distance(camp->point, force->leader->unit.origin) + from_home;
        if (cost < least && (cost <= 0 || (from_home < CREEPING_RANGE && !IsNearEnemy(force, camp->point))) &&
            G_ViewCanReach(&force->leader->unit, camp->point, REACH_SLACK / 2)) {
            least = cost;
            best = camp;
        }
    }
    return best;
}

static bool IsStillCreeping(const force_t *force) {
    const mission_t *mission = &force->army->mission;
    VECTOR_EACH (const camp_t, camp, &force->army->camps)
        if (mission->kind == MISSION_CREEP && Vec2_Within(camp->point, mission->goal, 1))
            return camp->strength > 0 && camp->shunned_until <= force->now;
    return false;
}

// The nearest building that the army can walk to, by a way gate if need be.
static const sighting_t *ChooseBuilding(const force_t *force) {
    const sighting_t *best = NULL;
    float least = INFINITY;
    VECTOR_EACH (const sighting_t, sighting, &force->army->sightings) {
        const float distance = Vec2_Distance(sighting->point, force->leader->unit.origin);
        if (!sighting->is_building || distance >= least || sighting->shunned_until > force->now ||
            !B_IsAtWar(force, sighting))
            continue;
        least = distance;
        best = sighting;
    }
    return best;
}

static const place_t *ChooseStart(const force_t *force) {
    const place_t *best = NULL;
    const vec2_t here = force->leader->unit.origin;
    VECTOR_EACH (const place_t, place, &force->army->places)
        if (place->kind == PLACE_START && place->visited <= 0 &&
            (!best || Vec2_Distance(place->point, here) < Vec2_Distance(best->point, here)))
            best = place;
    return best;
}

static bool IsReadyToAttack(const force_t *force, const sighting_t *building) {
    const army_t *army = force->army;
    const player_t *player = G_Player(force->turn->player);
    if (force->now < force->skill->first_attack || force->now - army->retreated < RECOVERY_TIME)
        return false;
    const float stagnation = force->now - army->grew;
    if (player->food_used + FOOD_TO_SPARE >= player->food_ceiling || stagnation > STAGNATION_TIME * Margin(force))
        return true;
    const bool is_large = (float)force->food >= OPENING_FOOD * (1 - Impatience(force));
    return is_large && (!building || force->strength >= B_StrengthGuarding(force, building) * Margin(force));
}

static void Attack(const force_t *force, const sighting_t *building) {
    const place_t *start = building ? NULL : ChooseStart(force);
    if (building || start)
        Undertake(force, MISSION_ATTACK, building ? building->point : start->point);
    else
        Undertake(force, MISSION_HUNT, force->army->muster);
}

static void TakeInitiative(const force_t *force) {
    const missionKind_t kind = force->army->mission.kind;
    if (IsStillCreeping(force))
        return;
    const sighting_t *building = ChooseBuilding(force);
    const bool presses_on = kind == MISSION_ATTACK || kind == MISSION_HUNT;
    const camp_t *camp = presses_on ? NULL : ChooseCamp(force);
    if (presses_on || (!(camp && IsAtSite(force, camp)) && IsReadyToAttack(force, building)))
        Attack(force, building);
    else if (camp)
        Undertake(force, MISSION_CREEP, camp->point);
    else
        Undertake(force, MISSION_MUSTER, force->army->muster);
}

static void TakeStock(const force_t *force, threat_t threat) {
    army_t *army = force->army;
    mission_t *mission = &army->mission;
    if (!army->has_muster || force->turn->number % TURNS_TO_MOVE_MUSTER == 0)
        army->muster = FindMuster(force);
    army->has_muster = force->leader != NULL;
    if (threat.strength > 0)
        army->threatened = force->now;
    if (force->food > army->most_food) {
        army->most_food = force->food;
        army->grew = force->now;
    }
    const bool is_marching = mission->kind == MISSION_CREEP || mission->kind == MISSION_ATTACK;
    const bool is_overdue = mission->kind == MISSION_CREEP && force->now - mission->began > LONGEST_CREEPING;
    if (is_overdue || (is_marching && force->now - mission->progressed > STALL_TIME))
        Shun(force);
}

void B_ChooseMission(const force_t *force, threat_t threat) {
    TakeStock(force, threat);
    if (!force->leader)
        Undertake(force, MISSION_MUSTER, force->army->muster);
    else if (IsStillRetreating(force))
        return;
    else if (IsLosing(force))
        Retreat(force);
    else if (!Defend(force, threat))
        TakeInitiative(force);
}
