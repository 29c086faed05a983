// The texts over the left of the world: the map's, the players' chat and the alerts. The newest is lowest.
#include "client/hud/hud_internal.h"

#define LEFT 76.F
#define WIDTH 600.F
#define ABOVE_CONSOLE 84.F
#define HIGHEST (TOP_BAR_HEIGHT + 30)

enum {
    MOST_MESSAGES = 32
};

// Returns its top. A text that does not fit is left out, unless it is alone.
static float DrawAbove(play_t *play, float bottom, bool is_alone, color_t color, const char *text) {
    textStyle_t style = Hud_Style(15, color, ALIGN_LEFT);
    style.wrap_width = WIDTH;
    const point_t size = Paint_MeasureText(play->paint, style, *text ? text : " ");
    const float top = bottom - size.y;
    if (top >= HIGHEST) {
        if (size.x > style.size)
            Paint_Rect(play->paint, (rect_t){ LEFT - 6, top, size.x + 12, size.y }, (color_t){ .alpha = 175 });
        Paint_Text(play->paint, (point_t){ LEFT, top }, style, text);
    } else if (is_alone) {
        Hud_Paragraph(play, (rect_t){ LEFT, HIGHEST, WIDTH, bottom - HIGHEST }, style, text);
    }
    return top;
}

static float DrawMessage(play_t *play, float bottom, bool is_newest, const wgMessage_t *message) {
    wgPlayer_t sender;
    if (!Wg_GetPlayerById(play->session.world, message->sender, &sender))
        return DrawAbove(play, bottom, is_newest, THEME_TEXT, message->text);
    char line[2 * WG_LONGEST_CHAT];
    snprintf(line, sizeof line, "|cff%06X%s:|r %s", sender.color, sender.name, message->text);
    return DrawAbove(play, bottom, is_newest, THEME_TEXT, line);
}

void Messages_Draw(play_t *play) {
    float bottom = play->window->height - CONSOLE_HEIGHT - ABOVE_CONSOLE;
    const hud_t *hud = play->hud;
    for (int i = hud->alerts.count - 1; i >= 0; i--)
        bottom = DrawAbove(play, bottom, false, hud->alerts.items[i].color, hud->alerts.items[i].text);
    wgMessage_t messages[MOST_MESSAGES];
    const int total = Wg_GetMessages(play->session.world, Hud_Reader(play), messages, MOST_MESSAGES);
    const int count = SDL_min(total, MOST_MESSAGES);
    for (int i = count - 1; i >= 0 && bottom > HIGHEST; i--)
        bottom = DrawMessage(play, bottom, i == count - 1, &messages[i]);
}
