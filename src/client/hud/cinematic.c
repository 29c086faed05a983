// A map's fades, its letterbox, and the transmissions in which a character speaks.
#include "client/figures/figures.h"
#include "client/hud/hud_internal.h"

#define UPPER_BAR_HEIGHT 70.F
#define LOWER_BAR_HEIGHT 140.F
#define SPEECH_WIDTH 760.F
#define SPEECH_HEIGHT 96.F

static void DrawTransmission(play_t *play, rect_t rect, const wgCinematic_t *cinematic) {
    wgUnitType_t type;
    if (Wg_GetUnitType(play->session.game, cinematic->portrait, &type)) {
        const rect_t picture = Hud_CutLeft(&rect, rect.height);
        Hud_Well(play, picture);
        Figures_PaintPortrait(play, picture, cinematic->portrait, cinematic->team_color);
        Hud_CutLeft(&rect, 2 * HUD_MARGIN);
    }
    Hud_Print(play, Hud_CutTop(&rect, 24), Hud_Style(16, THEME_GOLD, ALIGN_LEFT), "%s", cinematic->speaker);
    Hud_Paragraph(play, rect, Hud_Style(15, THEME_TEXT, ALIGN_LEFT), cinematic->speech);
}

static void DrawLetterbox(play_t *play, rect_t screen) {
    const color_t black = Color_Opaque(0x050608);
    Hud_AddSpot(play, (hotspot_t){ .rect = screen });
    Paint_Rect(play->paint, Hud_CutTop(&screen, UPPER_BAR_HEIGHT), black);
    Hud_CutTop(&screen, screen.height - LOWER_BAR_HEIGHT);
    Paint_Rect(play->paint, screen, black);
}

// Outside a letterbox the speech is at the top, where it hides neither the console nor the messages.
void Cinematic_Draw(play_t *play) {
    const wgCinematic_t cinematic = Wg_GetCinematic(play->session.world);
    const rect_t screen = { 0, 0, play->window->width, play->window->height };
    if (cinematic.fade_opacity > 0)
        Paint_Rect(play->paint, screen, Color_Faded(Color_Opaque(cinematic.fade_color), cinematic.fade_opacity));
    if (cinematic.hides_interface)
        DrawLetterbox(play, screen);
    if (!cinematic.has_transmission)
        return;
    rect_t speech = { (screen.width - SPEECH_WIDTH) / 2, screen.height - (LOWER_BAR_HEIGHT + SPEECH_HEIGHT) / 2,
                      SPEECH_WIDTH, SPEECH_HEIGHT };
    if (!cinematic.hides_interface) {
        speech = (rect_t){ screen.width / 2 - SPEECH_WIDTH / 3, UPPER_BAR_HEIGHT, SPEECH_WIDTH * 2 / 3, SPEECH_HEIGHT };
        Hud_Glass(play, Rect_Inset(speech, -HUD_MARGIN));
    }
    DrawTransmission(play, speech, &cinematic);
}
