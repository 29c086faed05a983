// The command card on the screen.
#include "client/control/control_internal.h"
#include "client/control/icon.h"
#include "client/core/theme.h"

#define BUTTON_SIZE 47.F
#define BUTTON_PITCH 51.F
#define BADGE_TEXT_SIZE 11.F
#define SPARK_LAP_SECONDS 2.4
#define SPARK_COUNT 4

static rect_t PanelRect(const play_t *play) {
    return (rect_t){ play->window->width - CARD_WIDTH, play->window->height - CONSOLE_HEIGHT, CARD_WIDTH,
                     CONSOLE_HEIGHT };
}

// Rows that the card has no room for are stacked above it.
static rect_t ButtonRect(const play_t *play, int column, int row) {
    const rect_t panel = PanelRect(play);
    const float left = panel.x + (panel.width - (WG_CARD_COLUMNS - 1) * BUTTON_PITCH - BUTTON_SIZE) / 2;
    const float top = panel.y + (panel.height - (WG_CARD_ROWS - 1) * BUTTON_PITCH - BUTTON_SIZE) / 2;
    const float y =
        row < WG_CARD_ROWS ? top + (float)row * BUTTON_PITCH : panel.y - (float)(row - WG_CARD_ROWS + 1) * BUTTON_PITCH;
    return (rect_t){ floorf(left + (float)column * BUTTON_PITCH), floorf(y), BUTTON_SIZE, BUTTON_SIZE };
}

static const wgButton_t *Hovered(const play_t *play, const card_t *card) {
    for (const wgButton_t *button = card->buttons; button < card->buttons + card->count; button++)
        if (play->window->has_mouse &&
            Rect_Contains(ButtonRect(play, button->column, button->row), play->window->mouse))
            return button;
    return NULL;
}

bool CardPanel_Click(play_t *play, int mouse_button) {
    const wgButton_t *button = Hovered(play, Card_Read(play));
    if (button && mouse_button == SDL_BUTTON_LEFT)
        Card_Press(play, button);
    else if (button && mouse_button == SDL_BUTTON_RIGHT && button->autocast_order)
        Orders_SwitchAutocast(play, button);
    return button;
}

void CardPanel_PaintIcon(play_t *play, rect_t rect, const wgButton_t *button) {
    if (button->id)
        Icon_Paint(play, rect, button->id);
    else
        Icon_PaintNamed(play->paint, rect, button->label.name);
}

static void PaintBadge(paint_t *paint, point_t corner, alignment_t alignment, color_t color, const char *text) {
    const textStyle_t style = { BADGE_TEXT_SIZE, color, ALIGN_CENTER, .is_bold = true };
    const point_t size = Paint_MeasureText(paint, style, text);
    const float width = fmaxf(size.x + 4, 12);
    const rect_t rect = { corner.x - (alignment == ALIGN_RIGHT ? width : 0), corner.y, width, 13 };
    Paint_Rect(paint, rect, Color_Faded(Color_Opaque(0x08090B), 0.8F));
    Paint_Text(paint, (point_t){ rect.x + width / 2, rect.y + (rect.height - size.y) / 2 }, style, text);
}

static void PaintBadges(paint_t *paint, rect_t rect, const wgButton_t *button) {
    char text[16] = { Card_Hotkey(button) };
    if (*text)
        PaintBadge(paint, (point_t){ rect.x + 1, rect.y + 1 }, ALIGN_LEFT, THEME_GOLD, text);
    const int number = button->kind == WG_BUTTON_LEARN ? button->level : button->stock;
    snprintf(text, sizeof text, "%d", number);
    if (number > 0)
        PaintBadge(paint, (point_t){ rect.x + rect.width - 1, rect.y + rect.height - 14 }, ALIGN_RIGHT, THEME_TEXT,
                   text);
}

static void PaintCooldown(paint_t *paint, rect_t rect, const wgButton_t *button) {
    Icon_PaintCooldown(paint, rect, button->cooldown_left / fmaxf(button->cooldown, button->cooldown_left));
    char text[16];
    snprintf(text, sizeof text, "%.0f", (double)ceilf(button->cooldown_left));
    const textStyle_t style = { 16, THEME_TEXT, ALIGN_CENTER, .is_bold = true, .has_shadow = true };
    const float height = Paint_MeasureText(paint, style, text).y;
    Paint_Text(paint, (point_t){ rect.x + rect.width / 2, rect.y + (rect.height - height) / 2 }, style, text);
}

// Sparks rest in the corners of a spell that can cast itself, and run round it while it does.
static void PaintAutocast(play_t *play, rect_t rect, bool is_on) {
    const float share = is_on ? (float)fmod(play->uptime * SPARK_COUNT / SPARK_LAP_SECONDS, 1) : 0;
    const float near = share * rect.width;
    const float far = rect.width - near;
    const point_t sparks[SPARK_COUNT] = { { near, 0 }, { rect.width, near }, { far, rect.height }, { 0, far } };
    if (is_on)
        Paint_Frame(play->paint, Rect_Inset(rect, -1), 2, THEME_GOLD);
    for (int i = 0; i < SPARK_COUNT; i++)
        Paint_Disc(play->paint, (point_t){ rect.x + sparks[i].x, rect.y + sparks[i].y }, is_on ? 3 : 2,
                   is_on ? THEME_TEXT : THEME_GOLD);
}

static bool IsInUse(const play_t *play, const wgButton_t *button) {
    const aim_t *aim = &play->control->aim;
    if (aim->is_active)
        return aim->button.id == button->id && aim->button.command.order == button->command.order;
    const wgUnit_t *leader = Selection_Eligible(play, play->selection.leader);
    return button->is_on || (leader && leader->order && leader->order == button->command.order);
}

static color_t Veil(const play_t *play, const wgButton_t *button) {
    const wgUnit_t *leader = Selection_Eligible(play, play->selection.leader);
    const bool lacks_mana = leader && leader->mana < (float)button->cost.mana;
    return Color_Faded(Color_Opaque(lacks_mana ? 0x0C1C66 : 0x101114), 0.62F);
}

static void PaintButton(play_t *play, const wgButton_t *button, bool is_hovered) {
    const rect_t rect = ButtonRect(play, button->column, button->row);
    CardPanel_PaintIcon(play, rect, button);
    if (button->cooldown_left > 0 && !button->stock)
        PaintCooldown(play->paint, rect, button);
    else if (button->refusal)
        Paint_Rect(play->paint, rect, Veil(play, button));
    if (button->kind == WG_BUTTON_PASSIVE)
        Paint_Frame(play->paint, rect, 3, Color_Opaque(0x0A0B0E));
    else if (IsInUse(play, button))
        Paint_Frame(play->paint, rect, 2, THEME_GOOD);
    else
        Paint_Frame(play->paint, rect, 1, is_hovered ? THEME_GOLD : THEME_EDGE);
    PaintBadges(play->paint, rect, button);
    if (button->autocast_order)
        PaintAutocast(play, rect, button->is_autocasting);
}

void CardPanel_Draw(play_t *play) {
    const card_t *card = Card_Read(play);
    const wgButton_t *hovered = Hovered(play, card);
    float top = PanelRect(play).y;
    Theme_Panel(play->paint, PanelRect(play));
    for (int place = 0; place < WG_CARD_COLUMNS * WG_CARD_ROWS; place++) {
        const rect_t rect = ButtonRect(play, place % WG_CARD_COLUMNS, place / WG_CARD_COLUMNS);
        Paint_Rect(play->paint, rect, Color_Opaque(0x0E1014));
        Paint_Frame(play->paint, rect, 1, Color_Opaque(0x2A2F39));
    }
    for (const wgButton_t *button = card->buttons; button < card->buttons + card->count; button++) {
        PaintButton(play, button, button == hovered);
        top = fminf(top, ButtonRect(play, button->column, button->row).y);
    }
    if (hovered)
        Tooltip_Draw(play, hovered, top);
}
