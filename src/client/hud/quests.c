// The quest log: titles on the left, and the chosen one's steps and description on the right.
#include "client/hud/hud_internal.h"

#define WIDTH 820.F
#define HEIGHT 480.F
#define LIST_WIDTH 250.F
#define ROW_HEIGHT 26.F

enum {
    MOST_QUESTS = 128,
    MOST_STEPS = 12,
    LISTED_ROWS = 15
};

static void Toggle(play_t *play, const hotspot_t *spot, const SDL_MouseButtonEvent *press) {
    (void)spot;
    play->hud->quests.is_open ^= press->button == SDL_BUTTON_LEFT;
}

static void Choose(play_t *play, const hotspot_t *spot, const SDL_MouseButtonEvent *press) {
    (void)press;
    play->hud->quests.chosen = spot->number;
}

bool Quests_Handle(play_t *play, const SDL_Event *event) {
    questLog_t *log = &play->hud->quests;
    const SDL_Keycode key = event->type == SDL_KEYDOWN && !event->key.repeat ? event->key.keysym.sym : SDLK_UNKNOWN;
    if (key == SDLK_F9 || (key == SDLK_ESCAPE && log->is_open))
        log->is_open = !log->is_open;
    else if (event->type == SDL_MOUSEWHEEL && log->is_open)
        log->first_row -= event->wheel.y;
    else
        return false;
    return true;
}

static void DrawToggle(play_t *play, rect_t rect, const char *label) {
    Theme_Button(play->paint, rect, label, Hud_AddSpot(play, (hotspot_t){ .rect = rect, .click = Toggle }));
}

void Quests_DrawButton(play_t *play, rect_t rect) {
    if (Wg_GetQuests(play->session.world, NULL, 0))
        DrawToggle(play, rect, "Quests (F9)");
}

static void DrawRow(play_t *play, rect_t rect, const wgQuest_t *quest, bool is_chosen) {
    const bool is_hovered = Hud_AddSpot(play, (hotspot_t){ .rect = rect, .click = Choose, .number = quest->id });
    if (is_chosen || is_hovered)
        Paint_Rect(play->paint, rect, Color_Opaque(is_chosen ? 0x333E54 : 0x222937));
    const color_t color = quest->is_failed ? THEME_WARNING : quest->is_completed ? THEME_GOOD : THEME_TEXT;
    const rect_t mark = Hud_CutLeft(&rect, 22);
    Paint_Disc(play->paint, (point_t){ mark.x + 11, mark.y + mark.height / 2 }, 3,
               quest->is_required ? THEME_GOLD : THEME_DIM);
    Hud_CutRight(&rect, HUD_MARGIN);
    Hud_Print(play, rect, Hud_Style(13, color, ALIGN_LEFT), "%s", quest->title);
}

static void DrawList(play_t *play, rect_t rect, const wgQuest_t *quests, int count, const wgQuest_t *chosen) {
    questLog_t *log = &play->hud->quests;
    log->first_row = SDL_clamp(log->first_row, 0, SDL_max(count - LISTED_ROWS, 0));
    Hud_Well(play, rect);
    if (count > LISTED_ROWS) {
        const rect_t track = Hud_CutRight(&rect, 4);
        const float step = track.height / (float)count;
        Paint_Rect(play->paint, (rect_t){ track.x, track.y + step * (float)log->first_row, 4, step * LISTED_ROWS },
                   THEME_EDGE);
    }
    for (int i = log->first_row; i < count && i < log->first_row + LISTED_ROWS; i++)
        DrawRow(play, Hud_CutTop(&rect, ROW_HEIGHT), &quests[i], &quests[i] == chosen);
}

static void DrawQuest(play_t *play, rect_t rect, const wgQuest_t *quest) {
    Hud_Print(play, Hud_CutTop(&rect, 26), Hud_Style(18, THEME_GOLD, ALIGN_LEFT), "%s", quest->title);
    const char *outcome = quest->is_failed ? ", failed" : quest->is_completed ? ", completed" : "";
    Hud_Print(play, Hud_CutTop(&rect, 20), Hud_Style(HUD_SMALL_TEXT, THEME_DIM, ALIGN_LEFT), "%s%s",
              quest->is_required ? "Required" : "Optional", outcome);
    wgQuestItem_t steps[MOST_STEPS];
    const int count = Wg_GetQuestItems(play->session.world, quest->id, steps, MOST_STEPS);
    for (int i = 0; i < count && i < MOST_STEPS; i++)
        Hud_Print(play, Hud_CutTop(&rect, 19),
                  Hud_Style(13, steps[i].is_completed ? THEME_GOOD : THEME_TEXT, ALIGN_LEFT), "%s %s",
                  steps[i].is_completed ? "✓" : "•", steps[i].description);
    Hud_CutTop(&rect, HUD_MARGIN);
    Hud_Paragraph(play, rect, Hud_Style(THEME_TEXT_SIZE, THEME_TEXT, ALIGN_LEFT), quest->description);
}

void Quests_Draw(play_t *play) {
    if (!play->hud->quests.is_open)
        return;
    rect_t rect = { (play->window->width - WIDTH) / 2,
                    (play->window->height - CONSOLE_HEIGHT + TOP_BAR_HEIGHT - HEIGHT) / 2 + HUD_MARGIN, WIDTH, HEIGHT };
    Theme_Panel(play->paint, rect);
    Hud_AddSpot(play, (hotspot_t){ .rect = rect });
    rect = Rect_Inset(rect, 2 * HUD_MARGIN);
    rect_t head = Hud_CutTop(&rect, 28);
    DrawToggle(play, Hud_CutRight(&head, 90), "Close");
    Hud_Print(play, head, Hud_Style(20, THEME_GOLD, ALIGN_LEFT), "Quests");
    Hud_CutTop(&rect, 12);

    wgQuest_t quests[MOST_QUESTS];
    const int total = Wg_GetQuests(play->session.world, quests, MOST_QUESTS);
    const int count = SDL_min(total, MOST_QUESTS);
    if (!count) {
        Hud_Print(play, rect, Hud_Style(THEME_TEXT_SIZE, THEME_DIM, ALIGN_CENTER), "There are no quests.");
        return;
    }
    const wgQuest_t *chosen = quests;
    for (int i = 0; i < count; i++)
        if (quests[i].id == play->hud->quests.chosen)
            chosen = &quests[i];
    DrawList(play, Hud_CutLeft(&rect, LIST_WIDTH), quests, count, chosen);
    Hud_CutLeft(&rect, 2 * HUD_MARGIN);
    DrawQuest(play, rect, chosen);
}
