// The windows that a map stacks at the top right: timers, a multiboard and a leaderboard.
#include "client/hud/hud_internal.h"

#define TITLE_HEIGHT 24.F
#define ROW_HEIGHT 17.F
#define LEAST_WIDTH 170.F
#define COLUMN_GAP 12.F
#define WIDEST_SHARE 0.6F // of the window

enum {
    MOST_TIMERS = 8,
    MOST_ROWS = 32,
    MOST_COLUMNS = 16
};

static float WidthOf(play_t *play, float size, const char *text) {
    return Paint_MeasureText(play->paint, (textStyle_t){ .size = size, .most_lines = 1 }, text).x;
}

// Takes a window from the top of the room that is left, and returns its inside.
static rect_t OpenWindow(play_t *play, rect_t *room, float width, float height) {
    rect_t strip = Hud_CutTop(room, height);
    const rect_t rect = Hud_CutRight(&strip, glm_clamp(width + 2 * HUD_MARGIN, LEAST_WIDTH, room->width));
    Hud_CutTop(room, 4);
    Hud_Glass(play, rect);
    return (rect_t){ rect.x + HUD_MARGIN, rect.y, rect.width - 2 * HUD_MARGIN, rect.height };
}

// Rows close up when there are too many for the room.
static float RowHeight(rect_t room, int rows) {
    return glm_clamp((room.height - TITLE_HEIGHT - HUD_MARGIN) / (float)SDL_max(rows, 1), 11, ROW_HEIGHT);
}

static float BoardHeight(rect_t room, int rows) {
    return TITLE_HEIGHT + (rows ? (float)rows * RowHeight(room, rows) + HUD_MARGIN / 2 : 0);
}

static void DrawTimers(play_t *play, rect_t *room) {
    wgTimerDialog_t timers[MOST_TIMERS];
    const int count = Wg_GetTimerDialogs(play->session.world, timers, MOST_TIMERS);
    for (int i = 0; i < count && i < MOST_TIMERS; i++) {
        const clockText_t left = Clock_OfSeconds((int)ceilf(glm_clamp(timers[i].seconds_left, 0, 1e7F)));
        const float clock_width = WidthOf(play, 13, left.text) + COLUMN_GAP;
        rect_t rect = OpenWindow(play, room, WidthOf(play, 13, timers[i].title) + clock_width, TITLE_HEIGHT);
        Hud_Print(play, Hud_CutRight(&rect, clock_width), Hud_Style(13, THEME_TEXT, ALIGN_RIGHT), "%s", left.text);
        Hud_Print(play, rect, Hud_Style(13, THEME_GOLD, ALIGN_LEFT), "%s", timers[i].title);
    }
}

static void Flip(play_t *play, const hotspot_t *spot, const SDL_MouseButtonEvent *press) {
    (void)spot;
    play->hud->is_board_flipped ^= press->button == SDL_BUTTON_LEFT;
}

static void DrawFoldingTitle(play_t *play, rect_t rect, const char *title, bool is_folded) {
    const color_t color = Hud_AddSpot(play, (hotspot_t){ .rect = rect, .click = Flip }) ? THEME_TEXT : THEME_GOLD;
    const rect_t arrow = Hud_CutRight(&rect, 10);
    const float middle = arrow.y + arrow.height / 2;
    const float lean = is_folded ? 3 : -3;
    Paint_Triangle(play->paint, (point_t){ arrow.x, middle - lean }, (point_t){ arrow.x + 10, middle - lean },
                   (point_t){ arrow.x + 5, middle + lean }, color);
    Hud_Print(play, rect, Hud_Style(13, THEME_GOLD, ALIGN_LEFT), "%s", title);
}

// Each is as wide as its longest text. Returns their sum.
static float MeasureColumns(play_t *play, int rows, float widths[MOST_COLUMNS], int columns) {
    float total = 0;
    for (int column = 0; column < columns; column++) {
        widths[column] = 0;
        for (int row = 0; row < rows; row++) {
            const float width = WidthOf(play, HUD_SMALL_TEXT, Wg_GetMultiboardCell(play->session.world, row, column));
            widths[column] = fmaxf(widths[column], width > 0 ? width + COLUMN_GAP : 0);
        }
        total += widths[column];
    }
    return total;
}

static void DrawMultiboard(play_t *play, rect_t *room) {
    wgWorld_t *world = play->session.world;
    wgBoard_t board;
    if (!Wg_GetMultiboard(world, &board))
        return;
    const bool is_folded = board.is_minimized != play->hud->is_board_flipped;
    const int rows = is_folded ? 0 : SDL_min(board.rows, MOST_ROWS);
    const int columns = SDL_min(board.columns, MOST_COLUMNS);
    const float row_height = RowHeight(*room, rows);
    float widths[MOST_COLUMNS];
    const float total = MeasureColumns(play, rows, widths, columns);
    rect_t rect = OpenWindow(play, room, fmaxf(total, WidthOf(play, 13, board.title) + 22), BoardHeight(*room, rows));
    DrawFoldingTitle(play, Hud_CutTop(&rect, TITLE_HEIGHT), board.title, is_folded);
    for (int row = 0; row < rows; row++) {
        rect_t line = Hud_CutTop(&rect, row_height);
        for (int column = 0; column < columns; column++) {
            const color_t color = Color_Legible(Wg_GetMultiboardColor(world, row, column));
            Hud_Print(play, Hud_CutLeft(&line, widths[column] * rect.width / fmaxf(total, 1)),
                      Hud_Style(HUD_SMALL_TEXT, color, ALIGN_LEFT), "%s", Wg_GetMultiboardCell(world, row, column));
        }
    }
}

static void DrawLeader(play_t *play, rect_t rect, const wgLeaderboardRow_t *row) {
    wgPlayer_t player;
    const bool has_player = Wg_GetPlayerById(play->session.world, row->player, &player);
    const color_t color = has_player ? Color_Legible(player.color) : THEME_TEXT;
    Hud_Print(play, rect, Hud_Style(HUD_SMALL_TEXT, color, ALIGN_LEFT), "%s", row->label);
    Hud_Print(play, rect, Hud_Style(HUD_SMALL_TEXT, color, ALIGN_RIGHT), "%d", row->value);
}

static void DrawLeaderboard(play_t *play, rect_t *room) {
    wgBoard_t board;
    if (!Wg_GetLeaderboard(play->session.world, Hud_Reader(play), &board))
        return;
    wgLeaderboardRow_t rows[MOST_ROWS];
    int count = 0;
    float width = WidthOf(play, 13, board.title);
    while (count < MOST_ROWS && Wg_GetLeaderboardRow(play->session.world, Hud_Reader(play), count, &rows[count]))
        width = fmaxf(width, WidthOf(play, HUD_SMALL_TEXT, rows[count++].label) + 60);
    const float row_height = RowHeight(*room, count);
    rect_t rect = OpenWindow(play, room, width, BoardHeight(*room, count));
    Hud_Print(play, Hud_CutTop(&rect, TITLE_HEIGHT), Hud_Style(13, THEME_GOLD, ALIGN_LEFT), "%s", board.title);
    for (int i = 0; i < count; i++)
        DrawLeader(play, Hud_CutTop(&rect, row_height), &rows[i]);
}

void Boards_Draw(play_t *play) {
    rect_t view = Play_WorldRect(play);
    rect_t room = Rect_Inset(Hud_CutRight(&view, view.width * WIDEST_SHARE), HUD_MARGIN);
    DrawTimers(play, &room);
    DrawMultiboard(play, &room);
    DrawLeaderboard(play, &room);
}
