// The buttons of a screen. They are laid out anew before each use, so they never hold a stale label or place.
#pragma once

#include "client/core/list.h"
#include "client/core/paint.h"

typedef struct app_s app_t;

typedef struct {
    rect_t rect;
    void (*press)(app_t *app, int value);
    int value;
    bool is_chosen;
    bool is_disabled;
    bool is_row; // of a list
    char label[96];
} widget_t;

typedef struct {
    LIST(widget_t) widgets;
    bool takes_keys; // the arrows and Tab move the focus, and Enter and Space press
    int focus;
} form_t;

void Form_Add(form_t *form, widget_t widget, const char *label);

// True if the event was used.
bool Form_Handle(form_t *form, app_t *app, const SDL_Event *event, point_t mouse);
void Form_Draw(const form_t *form, paint_t *paint, const window_t *window);

// One of `count` equal parts of a rectangle, from the left, with gaps between them.
rect_t Form_Column(rect_t rect, int index, int count);
rect_t Form_Centered(const window_t *window, float width, float height);

// A panel, with everything behind it dimmed.
void Form_DrawSheet(paint_t *paint, const window_t *window, rect_t panel);
