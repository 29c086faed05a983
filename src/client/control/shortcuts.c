// Keys that find units: control groups, heroes, idle workers, halls and the latest alert.
#include "client/control/control_internal.h"

enum {
    DOUBLE_TAP_MILLISECONDS = 450
};

static void CenterOn(play_t *play, wgEntity_t id) {
    const actor_t *actor = Session_Find(&play->session, id);
    if (actor)
        Scrolling_Center(play, actor->x, actor->y);
}

static group_t OwnOf(const play_t *play, const group_t *group) {
    group_t own = { 0 };
    for (int i = 0; i < group->count; i++) {
        const wgUnit_t *unit = Selection_Eligible(play, group->units[i]);
        if (unit && Selection_IsOwn(play, unit))
            Group_Add(&own, unit->id);
    }
    return own;
}

// A member that is out of reach for now, as a dead hero is, keeps its place until the group is added to.
static void PressGroup(play_t *play, group_t *group, bool is_double) {
    const group_t all = Selection_All(play);
    const group_t selected = OwnOf(play, &all);
    const group_t members = OwnOf(play, group);
    if (Control_Holds(play, KMOD_CTRL | KMOD_SHIFT)) {
        if (selected.count)
            *group = Control_Holds(play, KMOD_CTRL) ? selected : members;
        for (int i = 0; i < selected.count; i++)
            Group_Add(group, selected.units[i]);
    } else if (members.count) {
        Selection_Set(play, members);
        if (is_double)
            CenterOn(play, play->selection.leader);
    }
}

static bool IsViewers(const play_t *play, const wgUnit_t *unit) {
    return play->session.viewer == WG_ALL_SEEING ? !unit->is_neutral : unit->owner == play->session.viewer;
}

static void PressHero(play_t *play, int index, bool is_double) {
    LIST_EACH (const actor_t, actor, &play->session.actors) {
        const wgUnit_t *unit = &actor->unit;
        if (!unit->hero_level || unit->is_illusion || !IsViewers(play, unit) || index-- > 0)
            continue;
        if (Selection_Eligible(play, unit->id))
            Selection_Set(play, (group_t){ { unit->id }, 1 });
        if (is_double)
            CenterOn(play, unit->id);
        return;
    }
}

static bool IsIdleWorker(const wgUnit_t *unit) {
    return unit->is_idle_worker;
}

static bool IsHall(const wgUnit_t *unit) {
    return unit->is_hall;
}

// The one after `last`, going round; 0 if there is none.
static wgEntity_t Next(const play_t *play, wgEntity_t last, bool (*is_wanted)(const wgUnit_t *unit)) {
    wgEntity_t first = 0;
    LIST_EACH (const actor_t, actor, &play->session.actors) {
        if (!is_wanted(&actor->unit) || !IsViewers(play, &actor->unit) || !Selection_Eligible(play, actor->unit.id))
            continue;
        if (actor->unit.id > last)
            return actor->unit.id;
        first = first ? first : actor->unit.id;
    }
    return first;
}

void Control_SelectIdleWorker(play_t *play) {
    const wgEntity_t worker = Next(play, play->control->shortcuts.last_worker, IsIdleWorker);
    if (!worker)
        return;
    play->control->shortcuts.last_worker = worker;
    Selection_Set(play, (group_t){ { worker }, 1 });
    CenterOn(play, worker);
}

static bool IsDoubleTap(play_t *play, const SDL_KeyboardEvent *key) {
    shortcuts_t *shortcuts = &play->control->shortcuts;
    const bool is_double =
        key->keysym.scancode == shortcuts->last_key && key->timestamp - shortcuts->last_time < DOUBLE_TAP_MILLISECONDS;
    shortcuts->last_key = Control_Holds(play, KMOD_CTRL | KMOD_SHIFT) ? SDL_SCANCODE_UNKNOWN : key->keysym.scancode;
    shortcuts->last_time = key->timestamp;
    return is_double;
}

// By scancode, since some layouts have no digits on the top row without shift.
bool Shortcuts_Press(play_t *play, const SDL_KeyboardEvent *key) {
    shortcuts_t *shortcuts = &play->control->shortcuts;
    const SDL_Scancode code = key->keysym.scancode;
    const bool is_double = IsDoubleTap(play, key);
    if (code >= SDL_SCANCODE_1 && code <= SDL_SCANCODE_0) {
        PressGroup(play, &shortcuts->groups[code - SDL_SCANCODE_1], is_double);
    } else if (code >= SDL_SCANCODE_F1 && code <= SDL_SCANCODE_F3) {
        PressHero(play, (int)code - SDL_SCANCODE_F1, is_double);
    } else if (code == SDL_SCANCODE_F8 || code == SDL_SCANCODE_GRAVE) {
        Control_SelectIdleWorker(play);
    } else if (code == SDL_SCANCODE_BACKSPACE) {
        shortcuts->last_hall = Next(play, shortcuts->last_hall, IsHall);
        CenterOn(play, shortcuts->last_hall);
    } else if (code == SDL_SCANCODE_SPACE && shortcuts->has_alert) {
        Scrolling_Center(play, shortcuts->alert_x, shortcuts->alert_y);
    } else {
        return false;
    }
    return true;
}

static bool IsAlert(const wgEvent_t *event) {
    static const char *const kinds[] = { "attacked",          "construction_finished", "training_finished",
                                         "research_finished", "upgrade_finished",      "revival_finished" };
    for (int i = 0; i < COUNT_OF(kinds); i++)
        if (strcmp(event->kind, kinds[i]) == 0)
            return true;
    return false;
}

void Shortcuts_Update(play_t *play) {
    shortcuts_t *shortcuts = &play->control->shortcuts;
    LIST_EACH (const wgEvent_t, event, &play->session.events) {
        const actor_t *actor = IsAlert(event) ? Session_Find(&play->session, event->subject) : NULL;
        if (actor && IsViewers(play, &actor->unit)) {
            shortcuts->has_alert = true;
            shortcuts->alert_x = actor->x;
            shortcuts->alert_y = actor->y;
        }
    }
}
