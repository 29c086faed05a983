// The end of a match: who won, and everyone's scores.
#include "client/core/theme.h"
#include "client/shell/quick_save.h"

#define TABLE_TOP 112.F
#define FOOT_HEIGHT 84.F
#define MARGIN 28.F
#define SCORE_WIDTH 72.F

static const char *const score_names[] = { "Trained", "Built", "Kills", "Losses", "Spells", "Gold", "Lumber" };

static int CountPlayers(const app_t *app) {
    int count = 0;
    for (wgPlayer_t player; Wg_GetPlayer(app->match.play.session.world, count, &player);)
        count++;
    return count;
}

static float RowHeight(const app_t *app) {
    return CountPlayers(app) > 12 ? 19 : 30;
}

static rect_t Panel(const app_t *app) {
    return Form_Centered(&app->window, 900, TABLE_TOP + (float)(CountPlayers(app) + 1) * RowHeight(app) + FOOT_HEIGHT);
}

static void PressLook(app_t *app, int unused) {
    (void)unused;
    App_Show(app, &match_screen);
}

static void Arrange(app_t *app) {
    const rect_t panel = Panel(app);
    const rect_t row = { panel.x + 170, panel.y + panel.height - 60, panel.width - 340, 38 };
    Form_Add(&app->form, (widget_t){ Form_Column(row, 0, 3), .press = App_PressLeave }, "Start screen");
    Form_Add(&app->form, (widget_t){ Form_Column(row, 1, 3), .press = PressLook }, "Look around");
    Form_Add(&app->form, (widget_t){ Form_Column(row, 2, 3), .press = App_PressQuit }, "Quit");
}

static bool Handle(app_t *app, const SDL_Event *event) {
    const SDL_Keycode key = event->type == SDL_KEYDOWN ? event->key.keysym.sym : SDLK_UNKNOWN;
    if (key == SDLK_ESCAPE)
        App_Show(app, &match_screen);
    else if (key == SDLK_F7)
        QuickSave_Load(app);
    else
        return false;
    return true;
}

typedef struct {
    const char *word;
    color_t color;
} verdict_t;

static verdict_t Judge(const wgPlayer_t *player) {
    if (strcmp(player->result, "victory") == 0)
        return (verdict_t){ "Victory", THEME_GOOD };
    if (strcmp(player->result, "defeat") == 0)
        return (verdict_t){ "Defeat", THEME_WARNING };
    return (verdict_t){ strcmp(player->result, "tie") == 0 ? "Tie" : "Undecided", THEME_DIM };
}

static verdict_t Headline(const session_t *session) {
    wgPlayer_t player;
    if (session->is_playing && Wg_GetPlayerById(session->world, session->viewer, &player))
        return Judge(&player);
    return (verdict_t){ Wg_GetSummary(session->world).is_decided ? "The match is over" : "The replay is over",
                        THEME_GOLD };
}

static void DrawCell(app_t *app, point_t top, alignment_t alignment, color_t color, const char *text) {
    Paint_Text(app->paint, top, (textStyle_t){ THEME_TEXT_SIZE, color, .alignment = alignment }, text);
}

static point_t ScorePlace(rect_t row, int score) {
    return (point_t){ row.x + row.width - (float)(COUNT_OF(score_names) - 1 - score) * SCORE_WIDTH, row.y };
}

static void DrawPlayer(app_t *app, rect_t row, const wgPlayer_t *player) {
    const int scores[COUNT_OF(score_names)] = { player->trained,        player->built,       player->kills,
                                                player->losses,         player->spells_cast, player->gold_gathered,
                                                player->lumber_gathered };
    const verdict_t verdict = Judge(player);
    char text[28];
    SDL_utf8strlcpy(text, player->name, sizeof text);
    Paint_Rect(app->paint, (rect_t){ row.x, row.y + 2, 12, 12 }, Color_Opaque(player->color));
    DrawCell(app, (point_t){ row.x + 22, row.y }, ALIGN_LEFT, THEME_TEXT, text);
    DrawCell(app, (point_t){ row.x + 260, row.y }, ALIGN_LEFT, verdict.color, verdict.word);
    for (int i = 0; i < COUNT_OF(scores); i++) {
        snprintf(text, sizeof text, "%d", scores[i]);
        DrawCell(app, ScorePlace(row, i), ALIGN_RIGHT, THEME_TEXT, text);
    }
}

static void DrawTable(app_t *app, rect_t panel) {
    rect_t row = { panel.x + MARGIN, panel.y + TABLE_TOP, panel.width - 2 * MARGIN, RowHeight(app) };
    for (int i = 0; i < COUNT_OF(score_names); i++)
        DrawCell(app, ScorePlace(row, i), ALIGN_RIGHT, THEME_DIM, score_names[i]);
    Paint_Rect(app->paint, (rect_t){ row.x, row.y + 18, row.width, 1 }, THEME_EDGE);
    wgPlayer_t player;
    for (int i = 0; Wg_GetPlayer(app->match.play.session.world, i, &player); i++) {
        row.y += row.height;
        DrawPlayer(app, row, &player);
    }
}

static void Draw(app_t *app) {
    const session_t *session = &app->match.play.session;
    const rect_t panel = Panel(app);
    const float middle = panel.x + panel.width / 2;
    const verdict_t headline = Headline(session);
    Form_DrawSheet(app->paint, &app->window, panel);
    Paint_Text(app->paint, (point_t){ middle, panel.y + 22 },
               (textStyle_t){ 38, headline.color, ALIGN_CENTER, .is_bold = true, .has_shadow = true }, headline.word);
    char length[32];
    snprintf(length, sizeof length, "after %s", Clock_OfTicks(session->tick).text);
    DrawCell(app, (point_t){ middle, panel.y + 74 }, ALIGN_CENTER, THEME_DIM, length);
    DrawTable(app, panel);
}

const screen_t result_screen = { .is_modal = true, .arrange = Arrange, .handle = Handle, .draw = Draw };
