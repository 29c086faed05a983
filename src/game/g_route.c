#include "game/g_route.h"

#include "game/g_ground.h"
#include "nav/crowd.h"

// All in cells.
#define DETOUR_STRIDE 8.F // how much nearer to a far goal one detour tries to get
#define CORNER_SLACK 3.F  // a crowd cannot all touch a corner; this near counts as round it
#define OWN_CELL 0.71F    // reaches a cell's centre from anywhere inside it

static void Push(walk_t *walk, vec2_t point) {
    VECTOR_PUSH(world->arena, &walk->route, point);
}

void G_PopWaypoint(walk_t *walk) {
    walk->route.count--;
    walk->detour_turns = Int_Max(walk->detour_turns - 1, 0);
}

static bool HasClearLine(const edict_t *self, vec2_t point) {
    const int size = self->unit->body.size;
    return Nav_LineIsOpen(self->unit->layer, G_ToAnchorSpace(self->origin, size), G_ToAnchorSpace(point, size));
}

// The middle of a building is closed, so a walker makes for the nearest spot beside it.
static vec2_t Destination(const edict_t *self) {
    const walkGoal_t *goal = &self->unit->walk.goal;
    const edict_t *target = G_Entity(goal->target);
    if (!target || !G_Footprint(target) || G_IsFlying(self))
        return goal->point;
    const vec2_t reach = Vec2_Add(G_SolidReach(target), G_SolidReach(self));
    return G_ClampToMap(
        Box_Nearest((box_t){ Vec2_Subtract(goal->point, reach), Vec2_Add(goal->point, reach) }, self->origin));
}

bool G_PlanRoute(edict_t *self) {
    unit_t *unit = self->unit;
    walk_t *walk = &unit->walk;
    const bool ignores_terrain = self->status & STATUS_NO_PATHING;
    if (!ignores_terrain && !Nav_IsOpen(unit->layer, unit->body.anchor))
        G_SetOrigin(self, G_FindRoom(self, self->origin));
    walk->route.count = 0;
    walk->detour_turns = 0;
    walk->planned_for = walk->goal.point;

    const vec2_t destination = Destination(self);
    if (destination.x == self->origin.x && destination.y == self->origin.y)
        return false;
    if (ignores_terrain || HasClearLine(self, destination)) {
        Push(walk, destination);
        return true;
    }
    const int size = unit->body.size;
    const navRoute_t route = Nav_FindRoute(unit->layer, unit->body.anchor, G_AnchorAt(destination, size));
    if (!route.reaches_goal && route.length <= 0)
        return false;
    Nav_StraightenRoute(unit->layer, G_ToAnchorSpace(self->origin, size));
    for (int i = route.path->count - 1; i >= 0; i--)
        Push(walk, G_AnchorCenter(route.path->items[i], size));
    if (route.reaches_goal && walk->route.count)
        walk->route.items[0] = destination;
    return walk->route.count > 0;
}

void G_CenterRoute(edict_t *self) {
    Push(&self->unit->walk, G_AnchorCenter(self->unit->body.anchor, self->unit->body.size));
    self->unit->walk.detour_turns++;
}

static void SkipNeedlessWaypoints(edict_t *self) {
    walk_t *walk = &self->unit->walk;
    walk->route.count -= walk->detour_turns;
    walk->detour_turns = 0;
    while (walk->route.count > 1 && (Vec2_Within(self->origin, G_NextWaypoint(walk), CORNER_SLACK * CELL_SIZE) ||
                                     HasClearLine(self, walk->route.items[walk->route.count - 2])))
        G_PopWaypoint(walk);
}

// How near to the goal's point the centre of an anchor must be for the walk to be over, in cells.
static float ArrivalRadius(const edict_t *self, const edict_t *target) {
    const float range = self->unit->walk.goal.range;
    if (!target)
        return Math_Max(range / CELL_SIZE - OWN_CELL, OWN_CELL);
    const vec2_t reach = Vec2_Add(G_SolidReach(target), G_SolidReach(self));
    return Math_Max((range + self->radius + target->radius) / CELL_SIZE - OWN_CELL,
                    Math_Min(reach.x, reach.y) / CELL_SIZE + 0.25F);
}

static navDetourRequest_t DetourRequest(const edict_t *self) {
    const unit_t *unit = self->unit;
    const bool last_leg = unit->walk.route.count == 1;
    const edict_t *target = last_leg ? G_Entity(unit->walk.goal.target) : NULL;
    const vec2_t goal = target ? target->origin : G_NextWaypoint(&unit->walk);
    const float enough = last_leg ? ArrivalRadius(self, target) : CORNER_SLACK - 1;
    const float stride_nearer = Vec2_Distance(self->origin, goal) / CELL_SIZE - DETOUR_STRIDE;
    return (navDetourRequest_t){ unit->body.anchor, G_ToAnchorSpace(goal, unit->body.size),
                                 Math_Max(enough, stride_nearer), false };
}

detourOutcome_t G_PlanDetour(edict_t *self, bool look_for_wall) {
    unit_t *unit = self->unit;
    SkipNeedlessWaypoints(self);
    navDetourRequest_t request = DetourRequest(self);
    Nav_RemoveBody(world->crowd, unit->body);
    const navDetour_t detour = Nav_FindDetour(world->crowd, unit->layer, &request);
    request.ignore_waiting = true;
    const bool walled =
        !detour.count && (detour.result == NAV_DETOUR_FOUND ||
                          (look_for_wall && !Nav_FindDetour(world->crowd, unit->layer, &request).count));
    Nav_AddBody(world->crowd, unit->body);
    if (!detour.count)
        return walled ? DETOUR_WALL : DETOUR_QUEUE;
    for (int i = detour.count - 1; i >= 0; i--)
        Push(&unit->walk, G_AnchorCenter(detour.turns[i], unit->body.size));
    unit->walk.detour_turns = detour.count;
    return DETOUR_PLANNED;
}
