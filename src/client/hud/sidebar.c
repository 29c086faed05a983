// The buttons down the left edge: the viewer's heroes, and its idle workers.
#include "client/control/control.h"
#include "client/figures/figures.h"
#include "client/hud/hud_internal.h"

#define BUTTON_SIZE 50.F
#define BAR_HEIGHT 6.F

enum {
    MOST_HEROES = 6,
    KEYED_HEROES = 3
};

static bool DrawButton(play_t *play, hotspot_t spot, const wgUnit_t *unit) {
    const bool is_hovered = Hud_AddSpot(play, spot);
    Hud_Well(play, spot.rect);
    Figures_PaintPortrait(play, spot.rect, unit->type, unit->color);
    const bool is_lit = is_hovered || unit->id == play->selection.leader;
    Paint_Frame(play->paint, Rect_Inset(spot.rect, -1), 2, is_lit ? THEME_GOLD : THEME_EDGE);
    return is_hovered;
}

static void DrawSkillPoints(play_t *play, rect_t button, const wgUnit_t *hero) {
    wgUnitDetails_t details;
    if (!Wg_GetUnitDetails(play->session.world, play->session.viewer, hero->id, &details) || details.skill_points <= 0)
        return;
    const rect_t rect = { button.x + button.width - 22, button.y, 22, 15 };
    Paint_Rect(play->paint, rect, THEME_GOLD);
    Hud_Print(play, rect, (textStyle_t){ 11, Color_Opaque(0x14171C), .alignment = ALIGN_CENTER }, "+%d",
              details.skill_points);
}

static void DrawHero(play_t *play, const wgUnit_t *hero, int index) {
    const float top = TOP_BAR_HEIGHT + HUD_MARGIN + (float)index * (BUTTON_SIZE + 2 * BAR_HEIGHT + HUD_MARGIN);
    const rect_t rect = { HUD_MARGIN, top, BUTTON_SIZE, BUTTON_SIZE };
    if (DrawButton(play, (hotspot_t){ .rect = rect, .click = Slots_ClickUnit, .entity = hero->id }, hero)) {
        char hint[64];
        snprintf(hint, sizeof hint, "Press F%d to select, and twice to look.", index + 1);
        Hud_SetTooltip(play, rect, hero->name, hero->is_dead ? "Dead." : index < KEYED_HEROES ? hint : "");
    }
    if (hero->is_dead) {
        Paint_Rect(play->paint, rect, Color_Faded(Color_Opaque(0x280808), 0.7F));
        return;
    }
    Hud_Badge(play, rect, hero->hero_level);
    DrawSkillPoints(play, rect, hero);
    const rect_t bar = { rect.x - 1, rect.y + rect.height + 1, rect.width + 2, BAR_HEIGHT };
    Hud_LifeBar(play, bar, hero);
    Hud_ManaBar(play, (rect_t){ bar.x, bar.y + BAR_HEIGHT - 1, bar.width, BAR_HEIGHT }, hero);
}

static void ClickIdleWorker(play_t *play, const hotspot_t *spot, const SDL_MouseButtonEvent *press) {
    (void)spot;
    if (press->button == SDL_BUTTON_LEFT)
        Control_SelectIdleWorker(play);
}

static void DrawIdleWorkers(play_t *play, const wgUnit_t *worker, int count) {
    const rect_t rect = { HUD_MARGIN, play->window->height - CONSOLE_HEIGHT - HUD_MARGIN - BUTTON_SIZE, BUTTON_SIZE,
                          BUTTON_SIZE };
    if (DrawButton(play, (hotspot_t){ .rect = rect, .click = ClickIdleWorker }, worker))
        Hud_SetTooltip(play, rect, "Idle workers", "Press F8 to select the next.");
    Hud_Badge(play, rect, count);
}

void Sidebar_Draw(play_t *play) {
    const wgUnit_t *worker = NULL;
    int idle_count = 0;
    int hero_count = 0;
    LIST_EACH (const actor_t, actor, &play->session.actors) {
        const wgUnit_t *unit = &actor->unit;
        if (unit->owner != play->session.viewer)
            continue;
        if (unit->hero_level && !unit->is_illusion && hero_count < MOST_HEROES)
            DrawHero(play, unit, hero_count++);
        if (unit->is_idle_worker && !idle_count++)
            worker = unit;
    }
    if (worker)
        DrawIdleWorkers(play, worker, idle_count);
}
