// Choosing a target or a building's site, after its button has been pressed.
#include "client/control/control_internal.h"
#include "client/core/theme.h"

#define LONGEST_SHOWN_RANGE 2500.F // beyond it, a range stands for the whole map
#define CELL_GAP 1.5F
#define HELD_ICON_SIZE 28.F

void Aim_Begin(play_t *play, const wgButton_t *button) {
    play->control->aim = (aim_t){ .is_active = true, .button = *button };
}

bool Aim_Cancel(play_t *play) {
    const bool was_active = play->control->aim.is_active;
    play->control->aim = (aim_t){ 0 };
    return was_active;
}

// What is built on a mine may be aimed at any part of the mine's picture.
static bool GetSite(const play_t *play, spot_t spot, wgSite_t *site) {
    const actor_t *mine = Session_Find(&play->session, spot.entity);
    const uint32_t type = play->control->aim.button.id;
    if (mine && mine->unit.gold &&
        Wg_GetSite(play->session.world, play->session.viewer, type, mine->x, mine->y, site) && site->is_legal)
        return true;
    return Wg_GetSite(play->session.world, play->session.viewer, type, spot.x, spot.y, site);
}

void Aim_Finish(play_t *play, spot_t spot) {
    aim_t *aim = &play->control->aim;
    wgSite_t site;
    if (aim->button.target == WG_TARGET_SITE && GetSite(play, spot, &site)) {
        if (!site.is_legal) {
            Feedback_Refuse(play, "it cannot be placed there");
            return;
        }
        spot = (spot_t){ .x = site.x, .y = site.y };
    }
    if (!Orders_GiveAt(play, &aim->button, spot))
        return;
    Card_Close(play);
    aim->has_queued = Control_Holds(play, KMOD_SHIFT) && aim->button.kind != WG_BUTTON_ITEM;
    if (!aim->has_queued)
        Aim_Cancel(play);
}

static void MarkSite(play_t *play, spot_t spot) {
    wgSite_t site;
    if (!GetSite(play, spot, &site))
        return;
    // When the fault is in no one cell, as near a mine, all of them show it.
    const bool is_all_wrong = !site.is_legal && !memchr(site.cells, WG_SITE_ILLEGAL, sizeof site.cells);
    for (int row = 0; row < site.rows; row++)
        for (int column = 0; column < site.columns; column++) {
            const bool is_legal = site.cells[row][column] == WG_SITE_LEGAL && !is_all_wrong;
            if (site.cells[row][column] != WG_SITE_OUTSIDE)
                LIST_PUSH(&play->marks,
                          (mark_t){ MARK_SQUARE, site.left + ((float)column + 0.5F) * WG_CELL_SIZE,
                                    site.bottom + ((float)row + 0.5F) * WG_CELL_SIZE, WG_CELL_SIZE / 2.F - CELL_GAP,
                                    .color = Color_Faded(is_legal ? THEME_GOOD : THEME_WARNING, 0.6F) });
        }
    const color_t color = Color_Faded(site.is_legal ? THEME_GOOD : THEME_WARNING, 0.6F);
    LIST_PUSH(&play->marks, (mark_t){ MARK_GHOST, site.x, site.y, 0, color, play->control->aim.button.id });
}

void Aim_Update(play_t *play) {
    const wgButton_t *button = &play->control->aim.button;
    const actor_t *caster = Session_Find(&play->session, button->command.unit);
    if (!play->control->aim.is_active || !caster)
        return;
    if (button->range > 0 && button->range <= LONGEST_SHOWN_RANGE)
        LIST_PUSH(&play->marks, (mark_t){ MARK_RING, caster->x, caster->y, button->range + caster->unit.radius,
                                          .color = Color_Faded(THEME_TEXT, 0.5F) });
    if (!Pointing_IsOverWorld(play))
        return;
    const vec3s ground = Camera_GroundAt(&play->camera, &play->ground, play->window->mouse);
    if (button->target == WG_TARGET_SITE) {
        MarkSite(play, (spot_t){ .entity = play->selection.hovered, .x = ground.x, .y = ground.y });
    } else if (button->area > 0 && button->area <= LONGEST_SHOWN_RANGE && button->target != WG_TARGET_ENTITY) {
        LIST_PUSH(&play->marks,
                  (mark_t){ MARK_DISC, ground.x, ground.y, button->area, .color = Color_Faded(THEME_MANA, 0.3F) });
        LIST_PUSH(&play->marks, (mark_t){ MARK_RING, ground.x, ground.y, button->area, .color = THEME_MANA });
    }
}

void Aim_Draw(play_t *play) {
    static const point_t arms[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };
    const wgButton_t *button = &play->control->aim.button;
    const point_t mouse = play->window->mouse;
    if (!play->control->aim.is_active || button->target == WG_TARGET_SITE || !play->window->has_mouse)
        return;
    for (const point_t *arm = arms; arm < arms + COUNT_OF(arms); arm++)
        Paint_Line(play->paint, (point_t){ mouse.x + arm->x * 5, mouse.y + arm->y * 5 },
                   (point_t){ mouse.x + arm->x * 14, mouse.y + arm->y * 14 }, 2, THEME_GOLD);
    CardPanel_PaintIcon(play, (rect_t){ mouse.x + 16, mouse.y + 16, HELD_ICON_SIZE, HELD_ICON_SIZE }, button);
}
