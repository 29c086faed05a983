// What is under the pointer, and choosing units with it.
#include "client/control/control_internal.h"
#include "client/core/theme.h"
#include "client/figures/figures.h"

#define LEAST_BOX 6.F     // a shorter drag is a click
#define BODY_HEIGHT 35.F  // of the point that a box must hold
#define TREE_HEIGHT 190.F // of the part that can be clicked
#define SCENERY_RADIUS 56.F
#define SCENERY_SLICES 4
#define NAME_LIFT 36.F

bool Pointing_IsOverWorld(const play_t *play) {
    return play->window->has_mouse && Rect_Contains(Play_WorldRect(play), play->window->mouse);
}

// How far the pointer's ray passes from its axis.
static float SceneryMiss(const play_t *play, const wgDestructable_t *scenery) {
    const float foot = Ground_Height(&play->ground, scenery->x, scenery->y);
    float miss = INFINITY;
    for (int slice = 0; slice < SCENERY_SLICES; slice++) {
        const float height = foot + TREE_HEIGHT * (float)slice / SCENERY_SLICES;
        const vec3s place = Camera_LevelAt(&play->camera, height, play->window->mouse);
        miss = fminf(miss, hypotf(place.x - scenery->x, place.y - scenery->y));
    }
    return miss;
}

static spot_t SceneryOr(const play_t *play, spot_t spot) {
    LIST(wgDestructable_t) all = { 0 };
    LIST_FETCH(&all, Wg_GetDestructables, play->session.world);
    float least = INFINITY;
    LIST_EACH (const wgDestructable_t, scenery, &all) {
        if (scenery->is_dead || scenery->is_bridge || !Camera_MaySee(&play->camera, scenery->x, scenery->y))
            continue;
        const float radius = fmaxf(SCENERY_RADIUS, fminf(scenery->footprint_width, scenery->footprint_height) / 2);
        const float miss = SceneryMiss(play, scenery);
        if (miss < radius && miss < least) {
            least = miss;
            spot.entity = scenery->id;
            spot.place = (vec2s){ { scenery->x, scenery->y } };
        }
    }
    LIST_FREE(&all);
    return spot;
}

spot_t Pointing_Spot(const play_t *play) {
    const vec3s ground = Camera_GroundAt(&play->camera, &play->ground, play->window->mouse);
    const spot_t spot = { Figures_Pick(play, play->window->mouse), ground.x, ground.y, glms_vec2(ground) };
    return spot.entity ? spot : SceneryOr(play, spot);
}

static bool IsInside(const play_t *play, const actor_t *actor, rect_t rect) {
    const float height = Ground_Height(&play->ground, actor->x, actor->y) + actor->unit.altitude + BODY_HEIGHT;
    point_t middle;
    point_t side;
    return !actor->unit.is_hidden && Selection_Eligible(play, actor->unit.id) &&
           Camera_Project(&play->camera, (vec3s){ { actor->x, actor->y, height } }, &middle) &&
           Camera_Project(&play->camera, (vec3s){ { actor->x + actor->unit.radius, actor->y, height } }, &side) &&
           Rect_Contains(Rect_Inset(rect, middle.x - side.x), middle);
}

// A box takes the player's own units, or else their buildings, or else one unit of anyone's.
static group_t Boxed(const play_t *play, rect_t box) {
    group_t units = { 0 };
    group_t buildings = { 0 };
    group_t stranger = { 0 };
    LIST_EACH (const actor_t, actor, &play->session.actors)
        if (actor->unit.hero_level && Selection_IsOwn(play, &actor->unit) && IsInside(play, actor, box))
            Group_Add(&units, actor->unit.id);
    LIST_EACH (const actor_t, actor, &play->session.actors) {
        if (!IsInside(play, actor, box))
            continue;
        if (Selection_IsOwn(play, &actor->unit))
            Group_Add(actor->unit.is_structure ? &buildings : &units, actor->unit.id);
        else
            stranger = (group_t){ { actor->unit.id }, 1 };
    }
    if (units.count)
        return units;
    return buildings.count ? buildings : stranger;
}

static group_t AlikeOnScreen(const play_t *play, const wgUnit_t *unit) {
    group_t group = { { unit->id }, 1 };
    LIST_EACH (const actor_t, actor, &play->session.actors)
        if (actor->unit.type == unit->type && actor->unit.owner == unit->owner && Selection_IsOwn(play, unit) &&
            IsInside(play, actor, Play_WorldRect(play)))
            Group_Add(&group, actor->unit.id);
    return group;
}

static void Choose(play_t *play, group_t group) {
    if (group.count && Control_Holds(play, KMOD_SHIFT))
        Selection_Extend(play, group);
    else if (group.count)
        Selection_Set(play, group);
}

static void Click(play_t *play, wgEntity_t id, bool is_double) {
    const wgUnit_t *unit = Selection_Eligible(play, id);
    if (!unit)
        return;
    const group_t all = Selection_All(play);
    const group_t group =
        is_double || Control_Holds(play, KMOD_CTRL) ? AlikeOnScreen(play, unit) : (group_t){ { id }, 1 };
    if (Control_Holds(play, KMOD_SHIFT) && !is_double && Group_Has(&all, id))
        Selection_Remove(play, group);
    else
        Choose(play, group);
}

static bool GetBox(const play_t *play, rect_t *box) {
    const point_t from = play->control->press.start;
    const rect_t world = Play_WorldRect(play);
    const point_t to = { play->window->mouse.x, glm_clamp(play->window->mouse.y, world.y, world.y + world.height) };
    *box = (rect_t){ fminf(from.x, to.x), fminf(from.y, to.y), fabsf(to.x - from.x), fabsf(to.y - from.y) };
    return fmaxf(box->width, box->height) >= LEAST_BOX;
}

void Pointing_Press(play_t *play) {
    press_t *press = &play->control->press;
    *press = (press_t){ true, play->window->mouse, Figures_Pick(play, play->window->mouse), press->unit };
}

bool Pointing_Release(play_t *play, int clicks) {
    press_t *press = &play->control->press;
    if (!press->is_pressed)
        return false;
    press->is_pressed = false;
    rect_t box;
    if (GetBox(play, &box))
        Choose(play, Boxed(play, box));
    else
        Click(play, press->unit, clicks > 1 && press->unit == press->earlier);
    return true;
}

void Pointing_Update(play_t *play) {
    // A release over the HUD may have been taken there.
    if (!(SDL_GetMouseState(NULL, NULL) & SDL_BUTTON_LMASK))
        Pointing_Release(play, 1);
    const wgEntity_t id = Pointing_IsOverWorld(play) ? Figures_Pick(play, play->window->mouse) : 0;
    play->control->pointed = id;
    play->selection.hovered = Selection_Eligible(play, id) ? id : 0;
}

// An item cannot be selected, so this is the only way to learn what it is before taking it.
static void NameItem(play_t *play) {
    const wgEntity_t id = play->control->pointed;
    if (!id || Session_Find(&play->session, id))
        return;
    LIST(wgItem_t) items = { 0 };
    LIST_FETCH(&items, Wg_GetItems, play->session.world, play->session.viewer);
    const textStyle_t style = { THEME_TEXT_SIZE, THEME_GOLD, ALIGN_CENTER, .is_bold = true, .has_shadow = true };
    LIST_EACH (const wgItem_t, item, &items)
        if (item->id == id)
            Paint_Text(play->paint, (point_t){ play->window->mouse.x, play->window->mouse.y - NAME_LIFT }, style,
                       item->name);
    LIST_FREE(&items);
}

void Pointing_Draw(play_t *play) {
    NameItem(play);
    rect_t box;
    if (!play->control->press.is_pressed || !GetBox(play, &box))
        return;
    Paint_Rect(play->paint, box, Color_Faded(THEME_GOOD, 0.12F));
    Paint_Frame(play->paint, box, 1, THEME_GOOD);
}

// A click on one of several selected units makes it the leader, and one on the leader selects it alone.
void Control_ClickUnit(play_t *play, wgEntity_t unit, int clicks) {
    const actor_t *actor = Session_Find(&play->session, unit);
    const group_t all = Selection_All(play);
    const group_t alone = { { unit }, 1 };
    if (!actor)
        return;
    if (play->control->aim.is_active)
        Aim_Finish(play, (spot_t){ .entity = unit, .x = actor->x, .y = actor->y });
    else if (!Selection_Eligible(play, unit))
        Orders_Unload(play, unit);
    else if (Control_Holds(play, KMOD_SHIFT) && Group_Has(&all, unit))
        Selection_Remove(play, alone);
    else if (Group_Has(&all, unit) && unit != play->selection.leader)
        Selection_Lead(play, unit);
    else if (clicks > 1 && all.count == 1 && unit == play->selection.leader)
        Scrolling_Center(play, actor->x, actor->y);
    else
        Choose(play, alone);
}
