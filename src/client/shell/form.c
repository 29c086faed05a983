#include "client/shell/form.h"

#include "client/core/theme.h"

#define GAP 8.F
#define SIDEWAYS_COST 3.F // so that an arrow prefers what lies in line with it

void Form_Add(form_t *form, widget_t widget, const char *label) {
    SDL_utf8strlcpy(widget.label, label, sizeof widget.label);
    LIST_PUSH(&form->widgets, widget);
}

static void Press(const widget_t *widget, app_t *app) {
    if (!widget->is_disabled)
        widget->press(app, widget->value);
}

static point_t Middle(rect_t rect) {
    return (point_t){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
}

static void MoveFocus(form_t *form, point_t direction) {
    const point_t from = Middle(form->widgets.items[form->focus].rect);
    float least = INFINITY;
    for (int i = 0; i < form->widgets.count; i++) {
        const point_t to = Middle(form->widgets.items[i].rect);
        const float ahead = (to.x - from.x) * direction.x + (to.y - from.y) * direction.y;
        const float aside = fabsf((to.x - from.x) * direction.y - (to.y - from.y) * direction.x);
        if (ahead > 1 && ahead + aside * SIDEWAYS_COST < least) {
            least = ahead + aside * SIDEWAYS_COST;
            form->focus = i;
        }
    }
}

static bool HandleKey(form_t *form, app_t *app, const SDL_KeyboardEvent *key) {
    const int count = form->widgets.count;
    form->focus %= count;
    switch (key->keysym.sym) {
    case SDLK_TAB:
        form->focus = (form->focus + (key->keysym.mod & KMOD_SHIFT ? count - 1 : 1)) % count;
        return true;
    case SDLK_LEFT:
    case SDLK_RIGHT:
        MoveFocus(form, (point_t){ key->keysym.sym == SDLK_LEFT ? -1 : 1, 0 });
        return true;
    case SDLK_UP:
    case SDLK_DOWN:
        MoveFocus(form, (point_t){ 0, key->keysym.sym == SDLK_UP ? -1 : 1 });
        return true;
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
    case SDLK_SPACE:
        if (!key->repeat)
            Press(&form->widgets.items[form->focus], app);
        return true;
    default:
        return false;
    }
}

bool Form_Handle(form_t *form, app_t *app, const SDL_Event *event, point_t mouse) {
    if (event->type == SDL_KEYDOWN)
        return form->takes_keys && form->widgets.count && HandleKey(form, app, &event->key);
    if (event->type != SDL_MOUSEBUTTONDOWN)
        return false;
    LIST_EACH (const widget_t, widget, &form->widgets)
        if (Rect_Contains(widget->rect, mouse)) {
            if (event->button.button == SDL_BUTTON_LEFT)
                Press(widget, app);
            return true;
        }
    return false;
}

// A label that is too long for its row is set smaller.
static void DrawRow(paint_t *paint, const widget_t *row, bool is_lit) {
    if (is_lit || row->is_chosen)
        Paint_Rect(paint, row->rect, Color_Opaque(row->is_chosen ? 0x3A4866 : 0x283040));
    textStyle_t style = { .size = THEME_TEXT_SIZE, .color = row->is_chosen ? THEME_GOLD : THEME_TEXT };
    style.size *= fminf(1, (row->rect.width - 3 * GAP) / Paint_MeasureText(paint, style, row->label).x);
    const float height = Paint_MeasureText(paint, style, row->label).y;
    Paint_Text(paint, (point_t){ row->rect.x + GAP, Middle(row->rect).y - height / 2 }, style, row->label);
}

static void DrawButton(paint_t *paint, const widget_t *button, bool is_lit) {
    Theme_Button(paint, button->rect, button->label, is_lit && !button->is_disabled);
    if (button->is_disabled)
        Paint_Rect(paint, button->rect, Color_Faded(Color_Opaque(0x14171C), 0.65F));
    if (button->is_chosen) {
        Paint_Rect(paint, button->rect, Color_Faded(THEME_GOLD, 0.2F));
        Paint_Frame(paint, button->rect, 2, THEME_GOLD);
    }
}

void Form_Draw(const form_t *form, paint_t *paint, const window_t *window) {
    for (int i = 0; i < form->widgets.count; i++) {
        const widget_t *widget = &form->widgets.items[i];
        const bool is_hovered = window->has_mouse && Rect_Contains(widget->rect, window->mouse);
        (widget->is_row ? DrawRow : DrawButton)(paint, widget, is_hovered);
        if (form->takes_keys && i == form->focus)
            Paint_Frame(paint, Rect_Inset(widget->rect, -3), 1, THEME_TEXT);
    }
}

rect_t Form_Column(rect_t rect, int index, int count) {
    const float stride = (rect.width + GAP) / (float)count;
    return (rect_t){ rect.x + stride * (float)index, rect.y, stride - GAP, rect.height };
}

rect_t Form_Centered(const window_t *window, float width, float height) {
    return (rect_t){ roundf((window->width - width) / 2), roundf((window->height - height) / 2), width, height };
}

void Form_DrawSheet(paint_t *paint, const window_t *window, rect_t panel) {
    Paint_Rect(paint, (rect_t){ 0, 0, window->width, window->height }, Color_Faded(Color_Opaque(0x05070A), 0.6F));
    Theme_Panel(paint, panel);
}
