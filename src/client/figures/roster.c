// Who is on the screen, and in what pose.
#include "client/figures/figures_internal.h"

#define BUILDING_FACING (-GLM_PI_2f - 0.3F) // a little askew, so that two walls show
#define FALL_SECONDS 0.6F
#define BURNING_SHARE 0.7F // of a building's life
#define POLYMORPH_SCALE 0.5F
#define VEILED_OPACITY 0.45F
#define CLOCK_PERIOD 3600. // a float keeps its precision this long

static const uint32_t stilling = WG_CONDITION_STUNNED | WG_CONDITION_ASLEEP | WG_CONDITION_PAUSED;

pose_t Roster_BuildingPose(const play_t *play, float x, float y) {
    return Pose_Standing(Place_OnGround(play, x, y), BUILDING_FACING);
}

// Each has its own, so that a crowd does not march in step.
static float ClockOf(const play_t *play, wgEntity_t id) {
    return (float)fmod(play->session.clock, CLOCK_PERIOD) + 0.37F * (float)(id % 61);
}

static color_t TintOf(const wgUnit_t *unit) {
    if (unit->is_dead)
        return Color_Faded(Color_Opaque(0x302A26), 0.4F);
    if (unit->conditions & WG_CONDITION_ETHEREAL)
        return Color_Faded(Color_Opaque(0x70FFB0), 0.6F);
    if (unit->conditions & WG_CONDITION_POLYMORPHED)
        return Color_Faded(Color_Opaque(0xFFFFFF), 0.6F);
    return Color_Faded(Color_Opaque(0x4070FF), unit->is_illusion ? 0.5F : 0);
}

static float FireOf(const wgUnit_t *unit) {
    if (!unit->is_structure || unit->is_dead || unit->construction < 1 || unit->maximum_life <= 0)
        return 0;
    return glm_clamp_zo(1 - unit->life / unit->maximum_life / BURNING_SHARE);
}

static pose_t PoseOf(const play_t *play, const actor_t *actor) {
    const wgUnit_t *unit = &actor->unit;
    const bool is_still = unit->conditions & stilling && !unit->is_dead;
    pose_t pose = {
        .place = { { actor->x, actor->y, Ground_Footing(&play->ground, actor->x, actor->y) } },
        .facing = unit->footprint_width > 0 ? BUILDING_FACING : actor->facing,
        .scale = unit->conditions & WG_CONDITION_POLYMORPHED ? POLYMORPH_SCALE : 1,
        .animation = is_still ? WG_ANIMATION_STAND : unit->animation,
        .animation_time = unit->animation_time + play->session.phase / WG_TICKS_PER_SECOND,
        .clock = ClockOf(play, unit->id),
        .construction = unit->construction,
        .team = Color_Faded(Color_Opaque(unit->color), unit->is_neutral ? 0 : 1),
        .tint = TintOf(unit),
        .opacity = unit->conditions & (WG_CONDITION_INVISIBLE | WG_CONDITION_ETHEREAL) ? VEILED_OPACITY : 1,
        .fire = FireOf(unit),
        .carries_gold = unit->carried_gold > 0,
        .carries_lumber = unit->carried_lumber > 0,
    };
    const float fallen = unit->animation == WG_ANIMATION_DEATH ? glm_smoothstep(0, FALL_SECONDS, pose.animation_time)
                                                               : (float)unit->is_dead;
    pose.place.z += unit->altitude * (1 - fallen);
    return pose;
}

static bool IsInView(const camera_t *camera, vec3s center, float radius) {
    point_t middle;
    point_t edge;
    if (!Camera_Project(camera, center, &middle) ||
        !Camera_Project(camera, glms_vec3_muladds(GLMS_XUP, radius, center), &edge))
        return false;
    return Rect_Contains(Rect_Inset((rect_t){ 0, 0, camera->screen.x, camera->screen.y }, middle.x - edge.x), middle);
}

static void Show(const play_t *play, uint32_t type, figure_t figure) {
    figure.model = Models_Get(play->figures->models, type);
    if (!figure.can_be_picked && Model_IsBlank(figure.model))
        return;
    figure.size = Model_Size(figure.model);
    figure.size.height *= figure.pose.scale;
    figure.size.radius *= figure.pose.scale;
    if (figure.unit.conditions & WG_CONDITION_BURROWED)
        figure.pose.place.z -= 0.7F * figure.size.height;
    if (IsInView(&play->camera, Place_Above(figure.pose.place, figure.size.height / 2),
                 figure.size.height + figure.size.radius + figure.unit.altitude))
        LIST_PUSH(&play->figures->shown, figure);
}

static void ShowActor(const play_t *play, const actor_t *actor) {
    const wgUnit_t *unit = &actor->unit;
    if (unit->is_hidden || !Camera_MaySee(&play->camera, actor->x, actor->y))
        return;
    const bool can_be_picked = !unit->is_dead && !(unit->conditions & WG_CONDITION_UNSELECTABLE);
    Show(play, unit->look, (figure_t){ unit->id, *unit, .pose = PoseOf(play, actor), .can_be_picked = can_be_picked });
}

static void ShowRemembered(const play_t *play, const wgUnit_t *building) {
    pose_t pose = PoseOf(play, &(actor_t){ *building, building->x, building->y, .facing = building->facing });
    pose.clock = 0;
    pose.tint = Color_Faded(Color_Opaque(0x0C1018), 0.5F);
    Show(play, building->look,
         (figure_t){ building->id, *building, .pose = pose, .can_be_picked = true, .is_remembered = true });
}

static void ShowItem(const play_t *play, const wgItem_t *item) {
    pose_t pose = Roster_BuildingPose(play, item->x, item->y);
    pose.clock = ClockOf(play, item->id);
    Show(play, item->type, (figure_t){ item->id, .pose = pose, .can_be_picked = true, .is_item = true });
}

void Roster_Gather(play_t *play) {
    figures_t *figures = play->figures;
    figures->shown.count = 0;
    LIST_FETCH(&figures->items, Wg_GetItems, play->session.world, play->session.viewer);
    LIST_EACH (const actor_t, actor, &play->session.actors)
        ShowActor(play, actor);
    LIST_EACH (const wgUnit_t, building, &play->remembered)
        ShowRemembered(play, building);
    LIST_EACH (const wgItem_t, item, &figures->items)
        ShowItem(play, item);
}

const figure_t *Roster_Find(const figures_t *figures, wgEntity_t id) {
    LIST_EACH (const figure_t, figure, &figures->shown)
        if (figure->id == id)
            return figure;
    return NULL;
}
