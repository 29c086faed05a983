// The playable area from above, with north up.
#include "client/control/control.h"
#include "client/hud/hud_internal.h"
#include "client/land/land.h"

#define PING_RADIUS 16.F
#define WHITE Color_Opaque(0xFFFFFF)
#define OUTLINE Color_Opaque(0x08090B)

enum {
    MOST_PINGS = 16,
    PING_SIDES = 16
};

typedef struct {
    play_t *play;
    rect_t rect;
    wgBox_t area;
} minimap_t;

static minimap_t Fit(play_t *play, rect_t room) {
    const wgBox_t area = play->ground.terrain.playable;
    const float across = fmaxf(area.right - area.left, 1);
    const float down = fmaxf(area.top - area.bottom, 1);
    const float scale = fminf(room.width / across, room.height / down);
    const rect_t rect = { room.x + (room.width - across * scale) / 2, room.y + (room.height - down * scale) / 2,
                          across * scale, down * scale };
    return (minimap_t){ play, rect, area };
}

static point_t Confine(const minimap_t *map, point_t point) {
    return (point_t){ glm_clamp(point.x, map->rect.x, map->rect.x + map->rect.width),
                      glm_clamp(point.y, map->rect.y, map->rect.y + map->rect.height) };
}

static point_t PointOf(const minimap_t *map, float x, float y) {
    return Confine(map, (point_t){ map->rect.x + glm_percent(map->area.left, map->area.right, x) * map->rect.width,
                                   map->rect.y + glm_percent(map->area.top, map->area.bottom, y) * map->rect.height });
}

static vec2s PlaceUnderMouse(play_t *play, rect_t room) {
    const minimap_t map = Fit(play, room);
    const point_t mouse = play->window->mouse;
    return (vec2s){ { glm_lerpc(map.area.left, map.area.right, (mouse.x - map.rect.x) / map.rect.width),
                      glm_lerpc(map.area.top, map.area.bottom, (mouse.y - map.rect.y) / map.rect.height) } };
}

static void LookAt(play_t *play, vec2s place) {
    play->camera.focus.x = place.x;
    play->camera.focus.y = place.y;
}

static void Click(play_t *play, const hotspot_t *spot, const SDL_MouseButtonEvent *press) {
    const vec2s place = PlaceUnderMouse(play, spot->rect);
    if (Control_ClickMap(play, place.x, place.y, press->button) || press->button != SDL_BUTTON_LEFT)
        return;
    play->hud->is_dragging_map = true;
    LookAt(play, place);
}

bool Minimap_Handle(play_t *play, const SDL_Event *event) {
    if (event->type != SDL_MOUSEMOTION)
        return false;
    play->hud->is_dragging_map &= (event->motion.state & SDL_BUTTON_LMASK) != 0;
    LIST_EACH (const hotspot_t, spot, &play->hud->spots)
        if (play->hud->is_dragging_map && spot->click == Click)
            LookAt(play, PlaceUnderMouse(play, spot->rect));
    return play->hud->is_dragging_map;
}

static void DrawLand(const minimap_t *map) {
    const wgBox_t whole = map->play->ground.terrain.bounds;
    const float across = whole.right - whole.left;
    const float down = whole.top - whole.bottom;
    const rect_t part = { (map->area.left - whole.left) / across, (map->area.top - whole.bottom) / down,
                          (map->area.right - map->area.left) / across, (map->area.bottom - map->area.top) / down };
    Paint_Picture(map->play->paint, map->rect, Land_MapTexture(map->play), part, WHITE);
    Paint_Shade(map->play->paint, map->rect, Land_FogTexture(map->play), part);
}

static void DrawUnit(const minimap_t *map, const wgUnit_t *unit, color_t color) {
    if (unit->is_dead || unit->is_hidden || unit->conditions & WG_CONDITION_UNSELECTABLE)
        return;
    paint_t *paint = map->play->paint;
    const point_t at = PointOf(map, unit->x, unit->y);
    if (unit->hero_level || unit->gold) {
        Paint_Disc(paint, at, 3.8F, unit->gold ? OUTLINE : WHITE);
        Paint_Disc(paint, at, 2.8F, unit->gold ? THEME_GOLD : color);
        return;
    }
    const float side = unit->is_hall ? 6.F : unit->is_structure ? 4.F : 2.F;
    const rect_t dot = { roundf(at.x - side / 2), roundf(at.y - side / 2), side, side };
    if (unit->is_structure)
        Paint_Rect(paint, Rect_Inset(dot, -1), Color_Faded(OUTLINE, 0.7F));
    Paint_Rect(paint, dot, color);
}

static color_t ColorOf(const wgUnit_t *unit) {
    return Color_Opaque(unit->is_creep ? 0xC07838 : unit->is_neutral ? 0xCFC8B0 : unit->color);
}

static void DrawUnits(const minimap_t *map) {
    const play_t *play = map->play;
    LIST_EACH (const wgUnit_t, building, &play->remembered)
        DrawUnit(map, building, ColorOf(building));
    LIST_EACH (const actor_t, actor, &play->session.actors)
        if (!actor->unit.hero_level)
            DrawUnit(map, &actor->unit, ColorOf(&actor->unit));
    for (int i = 0; i < play->selection.count; i++) {
        const actor_t *actor = Session_Find(&play->session, play->selection.units[i]);
        if (actor)
            DrawUnit(map, &actor->unit, WHITE);
    }
    LIST_EACH (const actor_t, actor, &play->session.actors)
        if (actor->unit.hero_level)
            DrawUnit(map, &actor->unit, ColorOf(&actor->unit));
}

static void DrawOutline(const minimap_t *map, const point_t *corners, int count, float thickness, color_t color) {
    for (int i = 0; i < count; i++)
        Paint_Line(map->play->paint, corners[i], corners[(i + 1) % count], thickness, color);
}

static void DrawView(const minimap_t *map) {
    const play_t *play = map->play;
    const float right = play->window->width;
    const float bottom = play->window->height - CONSOLE_HEIGHT;
    point_t corners[] = { { 0, TOP_BAR_HEIGHT }, { right, TOP_BAR_HEIGHT }, { right, bottom }, { 0, bottom } };
    for (int i = 0; i < COUNT_OF(corners); i++) {
        const vec3s place = Camera_GroundAt(&play->camera, &play->ground, corners[i]);
        corners[i] = PointOf(map, place.x, place.y);
    }
    DrawOutline(map, corners, COUNT_OF(corners), 1.1F, WHITE);
}

// A ring closes on the place once a second.
static void DrawPing(const minimap_t *map, float x, float y, color_t color, float age) {
    const point_t center = PointOf(map, x, y);
    const float radius = 3 + PING_RADIUS * (1 - fmodf(age, 1));
    point_t corners[PING_SIDES];
    for (int i = 0; i < PING_SIDES; i++) {
        const float angle = (float)i * 2 * GLM_PIf / PING_SIDES;
        corners[i] = Confine(map, (point_t){ center.x + radius * cosf(angle), center.y + radius * sinf(angle) });
    }
    DrawOutline(map, corners, PING_SIDES, 2, color);
    Paint_Disc(map->play->paint, center, 2, color);
}

static void DrawPings(const minimap_t *map) {
    wgPing_t pings[MOST_PINGS];
    const int count = Wg_GetPings(map->play->session.world, pings, MOST_PINGS);
    for (int i = 0; i < count && i < MOST_PINGS; i++)
        DrawPing(map, pings[i].x, pings[i].y, Color_Opaque(pings[i].color), pings[i].age);
    LIST_EACH (const alert_t, alert, &map->play->hud->alerts)
        if (alert->is_attack)
            DrawPing(map, alert->x, alert->y, alert->color, (float)(map->play->uptime - alert->raised_at));
}

void Minimap_Draw(play_t *play, rect_t rect) {
    const minimap_t map = Fit(play, rect);
    Hud_Well(play, rect);
    Hud_AddSpot(play, (hotspot_t){ .rect = rect, .click = Click });
    DrawLand(&map);
    DrawUnits(&map);
    DrawView(&map);
    DrawPings(&map);
}
