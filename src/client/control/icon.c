#include "client/control/icon.h"

#include "client/core/theme.h"
#include "client/figures/figures.h"

void Icon_PaintNamed(paint_t *paint, rect_t rect, const char *name) {
    const char initial[] = { name[0], 0 };
    Theme_Button(paint, rect, initial, false);
}

void Icon_Paint(play_t *play, rect_t rect, uint32_t id) {
    wgUnitType_t type;
    wgPlayer_t viewer = { .color = 0xC0C0C0 };
    Wg_GetPlayerById(play->session.world, play->session.viewer, &viewer);
    if (Wg_GetUnitType(play->session.game, id, &type))
        Figures_PaintPortrait(play, rect, id, viewer.color);
    else
        Icon_PaintNamed(play->paint, rect, Wg_GetLabel(play->session.game, id).name);
}

// Where the hand meets the edge, so many eighths of a turn anticlockwise from the top.
static point_t HandTip(rect_t rect, float eighths) {
    const float x = -sinf(eighths * GLM_PI_4f);
    const float y = -cosf(eighths * GLM_PI_4f);
    const float reach = fmaxf(fabsf(x), fabsf(y));
    return (point_t){ rect.x + rect.width * (1 + x / reach) / 2, rect.y + rect.height * (1 + y / reach) / 2 };
}

void Icon_PaintCooldown(paint_t *paint, rect_t rect, float share_left) {
    const point_t center = { rect.x + rect.width / 2, rect.y + rect.height / 2 };
    const float eighths = fminf(share_left, 1) * 8;
    for (int i = 0; (float)i < eighths; i++)
        Paint_Triangle(paint, center, HandTip(rect, (float)i), HandTip(rect, fminf((float)i + 1, eighths)),
                       Color_Faded(Color_Opaque(0x04060E), 0.72F));
}
