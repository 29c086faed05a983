// The middle of the console: the leader's portrait, what it is and does, and its inventory.
#include "client/figures/figures.h"
#include "client/hud/hud_internal.h"

#define PORTRAIT_SIZE 112.F
#define INVENTORY_WIDTH 98.F
#define GAP 14.F

static void LookAtLeader(play_t *play, const hotspot_t *spot, const SDL_MouseButtonEvent *press) {
    const actor_t *actor = Session_Find(&play->session, spot->entity);
    if (!actor || press->button != SDL_BUTTON_LEFT)
        return;
    play->camera.focus.x = actor->x;
    play->camera.focus.y = actor->y;
}

static void DrawPortrait(play_t *play, rect_t rect, const wgUnit_t *unit) {
    const textStyle_t style = Hud_Style(HUD_SMALL_TEXT, THEME_TEXT, ALIGN_CENTER);
    const rect_t picture = Hud_CutTop(&rect, PORTRAIT_SIZE);
    Hud_Well(play, picture);
    Figures_PaintPortrait(play, picture, unit->type, unit->color);
    Hud_AddSpot(play, (hotspot_t){ .rect = picture, .click = LookAtLeader, .entity = unit->id });
    Hud_CutTop(&rect, 3);
    const rect_t life = Hud_CutTop(&rect, rect.height / 2);
    Hud_LifeBar(play, life, unit);
    Hud_Print(play, life, style, "%.0f / %.0f", (double)ceilf(unit->life), (double)ceilf(unit->maximum_life));
    Hud_ManaBar(play, rect, unit);
    if (unit->maximum_mana > 0)
        Hud_Print(play, rect, style, "%.0f / %.0f", (double)floorf(unit->mana), (double)floorf(unit->maximum_mana));
}

static void DrawName(play_t *play, rect_t rect, const wgUnit_t *unit) {
    wgPlayer_t owner;
    if (!unit->is_neutral && Wg_GetPlayerById(play->session.world, unit->owner, &owner)) {
        const color_t color = Color_Legible(owner.color);
        Hud_Print(play, Hud_CutRight(&rect, 130), Hud_Style(HUD_SMALL_TEXT, color, ALIGN_RIGHT), "%s", owner.name);
    }
    Hud_Print(play, rect, Hud_Style(18, THEME_GOLD, ALIGN_LEFT), "%s%s", unit->name,
              unit->is_illusion ? " (illusion)" : "");
}

static void DrawExperience(play_t *play, rect_t rect, const wgUnit_t *unit, const wgUnitDetails_t *details) {
    const float needed = (float)details->next_level_experience - (float)details->level_experience;
    const float gained = (float)details->experience - (float)details->level_experience;
    Theme_Bar(play->paint, rect, needed > 0 ? gained / needed : 0, Color_Opaque(0x8858C8));
    rect = Rect_Inset(rect, 4);
    if (needed > 0)
        Hud_Print(play, rect, Hud_Style(11, THEME_TEXT, ALIGN_RIGHT), "%d / %d", details->experience,
                  details->next_level_experience);
    Hud_Print(play, rect, Hud_Style(HUD_SMALL_TEXT, THEME_TEXT, ALIGN_LEFT), "Level %d", unit->hero_level);
}

static void DrawConstruction(play_t *play, rect_t rect, const wgUnit_t *unit) {
    Hud_Print(play, Hud_CutTop(&rect, 36), Hud_Style(THEME_TEXT_SIZE, THEME_TEXT, ALIGN_LEFT), "Under construction");
    const rect_t bar = Hud_CutTop(&rect, 18);
    Theme_Bar(play->paint, bar, unit->construction, Color_Opaque(0xC89830));
    Hud_Print(play, bar, Hud_Style(HUD_SMALL_TEXT, THEME_TEXT, ALIGN_CENTER), "%d%%", (int)(unit->construction * 100));
}

static void DrawOne(play_t *play, rect_t rect, const wgUnit_t *unit) {
    wgUnitDetails_t details;
    if (!Wg_GetUnitDetails(play->session.world, play->session.viewer, unit->id, &details))
        return;
    DrawName(play, Hud_CutTop(&rect, 26), unit);
    if (unit->construction < 1) {
        DrawConstruction(play, rect, unit);
        return;
    }
    if (Slots_DrawQueue(play, rect, unit))
        return;
    if (unit->hero_level)
        DrawExperience(play, Hud_CutTop(&rect, 18), unit, &details);
    Hud_CutTop(&rect, 6);
    Stats_Draw(play, Hud_CutTop(&rect, 66), unit, &details);
    Hud_CutTop(&rect, 4);
    if (!Slots_DrawCargo(play, rect, unit))
        Slots_DrawBuffs(play, rect, unit);
}

void Panel_Draw(play_t *play, rect_t rect) {
    const actor_t *leader = Session_Find(&play->session, play->selection.leader);
    if (!leader) {
        Hud_Well(play, rect);
        Hud_Print(play, rect, Hud_Style(13, THEME_DIM, ALIGN_CENTER), "Click a unit, or drag a box round several");
        return;
    }
    DrawPortrait(play, Hud_CutLeft(&rect, PORTRAIT_SIZE), &leader->unit);
    Slots_DrawInventory(play, Hud_CutRight(&rect, INVENTORY_WIDTH), &leader->unit);
    Hud_CutLeft(&rect, GAP);
    Hud_CutRight(&rect, GAP);
    if (play->selection.count > 1)
        Slots_DrawGroup(play, rect);
    else
        DrawOne(play, rect, &leader->unit);
}
