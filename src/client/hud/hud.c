#include "client/hud/hud_internal.h"

#define WIDEST_PANEL 860.F

hud_t *Hud_Create(play_t *play) {
    SDL_StopTextInput(); // an input method would swallow hotkeys
    play->is_typing = false;
    return Client_Alloc(sizeof(hud_t));
}

void Hud_Destroy(hud_t *hud) {
    if (!hud)
        return;
    LIST_FREE(&hud->spots);
    LIST_FREE(&hud->alerts);
    free(hud);
}

static const hotspot_t *SpotAt(const hud_t *hud, point_t point) {
    for (int i = hud->spots.count - 1; i >= 0; i--)
        if (Rect_Contains(hud->spots.items[i].rect, point))
            return &hud->spots.items[i];
    return NULL;
}

bool Hud_IsCinematic(const play_t *play) {
    return Wg_GetCinematic(play->session.world).hides_interface;
}

// A release is never taken, since it may end a drag that began in the world.
static bool HandlePress(play_t *play, const SDL_Event *event) {
    const hotspot_t *spot = event->type == SDL_MOUSEBUTTONDOWN ? SpotAt(play->hud, play->window->mouse) : NULL;
    if (spot && spot->click)
        spot->click(play, spot, &event->button);
    return spot;
}

bool Hud_Handle(play_t *play, const SDL_Event *event) {
    return Chat_Handle(play, event) || Dialog_Handle(play, event) || Quests_Handle(play, event) ||
           Minimap_Handle(play, event) || HandlePress(play, event);
}

void Hud_Update(play_t *play) {
    Alerts_Update(play);
}

static void DrawConsole(play_t *play) {
    rect_t rect = { 0, play->window->height - CONSOLE_HEIGHT, play->window->width, CONSOLE_HEIGHT };
    Paint_Gradient(play->paint, (rect_t){ 0, rect.y - 10, rect.width, 10 }, (color_t){ 0 }, (color_t){ .alpha = 110 });
    Theme_Panel(play->paint, rect);
    Hud_CutRight(&rect, CARD_WIDTH); // the card takes its own clicks
    Hud_AddSpot(play, (hotspot_t){ .rect = rect });
    Minimap_Draw(play, Rect_Inset(Hud_CutLeft(&rect, CONSOLE_HEIGHT), HUD_MARGIN));
    const float spare = fmaxf(rect.width - WIDEST_PANEL, 0);
    Hud_CutLeft(&rect, spare / 2);
    Hud_CutRight(&rect, spare / 2);
    Panel_Draw(play, Rect_Inset(rect, HUD_MARGIN));
}

void Hud_Draw(play_t *play) {
    play->hud->spots.count = 0;
    play->hud->tooltip.text[0] = '\0';
    Cinematic_Draw(play);
    Messages_Draw(play);
    if (!Hud_IsCinematic(play)) {
        DrawConsole(play);
        TopBar_Draw(play);
        if (play->session.is_playing)
            Sidebar_Draw(play);
        else
            TopBar_DrawStandings(play);
        Boards_Draw(play);
    }
    Quests_Draw(play);
    Dialog_Draw(play);
    Chat_Draw(play);
    Hud_DrawTooltip(play);
}
