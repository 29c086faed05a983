// The clock and the resources: the viewer's along the top and, for a watcher, everybody's below it.
#include "client/hud/hud_internal.h"

#define MENU_WIDTH 90.F // the shell's button
#define DIAL_RADIUS 21.F
#define STANDING_HEIGHT 19.F
#define HOURS_IN_DAY 24.F
#define HIGH_UPKEEP 50

static point_t IconCenter(rect_t *rect) {
    const rect_t icon = Hud_CutLeft(rect, 22);
    return (point_t){ icon.x + 8, icon.y + icon.height / 2 };
}

static void DrawGold(play_t *play, rect_t rect, float size, const wgPlayer_t *player) {
    const point_t at = IconCenter(&rect);
    Paint_Disc(play->paint, at, 7, Color_Opaque(0xA87818));
    Paint_Disc(play->paint, (point_t){ at.x - 0.5F, at.y - 0.5F }, 5.5F, THEME_GOLD);
    Paint_Rect(play->paint, (rect_t){ at.x - 1.5F, at.y - 3.5F, 2, 6 }, Color_Opaque(0xA87818));
    Hud_Print(play, rect, Hud_Style(size, THEME_TEXT, ALIGN_LEFT), "%d", player->gold);
}

static void DrawLumber(play_t *play, rect_t rect, float size, const wgPlayer_t *player) {
    const point_t at = IconCenter(&rect);
    Paint_Rect(play->paint, (rect_t){ at.x - 1.5F, at.y + 3, 3, 5 }, Color_Opaque(0x9A6A38));
    Paint_Triangle(play->paint, (point_t){ at.x, at.y - 5 }, (point_t){ at.x - 7, at.y + 5 },
                   (point_t){ at.x + 7, at.y + 5 }, Color_Opaque(0x4E9440));
    Paint_Triangle(play->paint, (point_t){ at.x, at.y - 8 }, (point_t){ at.x - 5, at.y }, (point_t){ at.x + 5, at.y },
                   Color_Opaque(0x7CC060));
    Hud_Print(play, rect, Hud_Style(size, THEME_TEXT, ALIGN_LEFT), "%d", player->lumber);
}

static void DrawFood(play_t *play, rect_t rect, float size, const wgPlayer_t *player) {
    const point_t at = IconCenter(&rect);
    Paint_Line(play->paint, at, (point_t){ at.x + 5, at.y + 5 }, 3, THEME_TEXT);
    Paint_Disc(play->paint, (point_t){ at.x + 5.5F, at.y + 5.5F }, 2.2F, THEME_TEXT);
    Paint_Disc(play->paint, (point_t){ at.x - 2, at.y - 2 }, 5.5F, Color_Opaque(0xC8703C));
    const bool is_short = player->food_cap > 0 && player->food_used > player->food_cap;
    Hud_Print(play, rect, Hud_Style(size, is_short ? THEME_WARNING : THEME_TEXT, ALIGN_LEFT), "%d/%d",
              player->food_used, player->food_cap);
}

static void DrawUpkeep(play_t *play, rect_t rect, const wgPlayer_t *player) {
    if (!player->upkeep) {
        Hud_Print(play, rect, Hud_Style(THEME_TEXT_SIZE, THEME_GOOD, ALIGN_LEFT), "No upkeep");
        return;
    }
    const color_t color = player->upkeep >= HIGH_UPKEEP ? THEME_WARNING : THEME_GOLD;
    Hud_Print(play, rect, Hud_Style(THEME_TEXT_SIZE, color, ALIGN_LEFT), "Upkeep %d%%", player->upkeep);
}

static rect_t Explained(play_t *play, rect_t rect, const char *title, const char *body) {
    if (Hud_AddSpot(play, (hotspot_t){ .rect = rect }))
        Hud_SetTooltip(play, rect, title, body);
    return rect;
}

// Someone who sees everything is shown the resources of whoever owns the selection.
static void DrawResources(play_t *play, rect_t rect) {
    const actor_t *leader = Session_Find(&play->session, play->selection.leader);
    int id = play->session.viewer;
    if (id == WG_ALL_SEEING && leader && !leader->unit.is_neutral)
        id = leader->unit.owner;
    wgPlayer_t player;
    if (!Wg_GetPlayerById(play->session.world, id, &player))
        return;
    const char *upkeep = "The share of mined gold that is lost. It rises with the food in use.";
    DrawUpkeep(play, Explained(play, Hud_CutRight(&rect, 108), "Upkeep", upkeep), &player);
    DrawFood(play, Explained(play, Hud_CutRight(&rect, 102), "Food", "In use, and provided."), THEME_TEXT_SIZE,
             &player);
    DrawLumber(play, Explained(play, Hud_CutRight(&rect, 92), "Lumber", ""), THEME_TEXT_SIZE, &player);
    DrawGold(play, Explained(play, Hud_CutRight(&rect, 92), "Gold", ""), THEME_TEXT_SIZE, &player);
}

// The bead goes once round the rim in a day, and is at the top at noon.
static void DrawDial(play_t *play, point_t center, const wgSummary_t *summary) {
    const color_t sky = Color_Opaque(summary->is_night ? 0x141C3C : 0x4C94D8);
    Paint_Disc(play->paint, center, DIAL_RADIUS + 1, Color_Opaque(0x08090B));
    Paint_Disc(play->paint, center, DIAL_RADIUS, THEME_EDGE);
    Paint_Disc(play->paint, center, DIAL_RADIUS - 1.5F, Color_Opaque(0x14171C));
    Paint_Disc(play->paint, center, DIAL_RADIUS - 6, sky);
    if (summary->is_night) {
        Paint_Disc(play->paint, center, 9, Color_Opaque(0xDCE4F4));
        Paint_Disc(play->paint, (point_t){ center.x + 4, center.y - 3 }, 8, sky);
    } else {
        Paint_Disc(play->paint, center, 11, Color_Faded(Color_Opaque(0xFFF0B0), 0.4F));
        Paint_Disc(play->paint, center, 7.5F, Color_Opaque(0xFFDC58));
    }
    const float angle = summary->time_of_day / HOURS_IN_DAY * 2 * GLM_PIf;
    const float orbit = DIAL_RADIUS - 3.7F;
    Paint_Disc(play->paint, (point_t){ center.x - orbit * sinf(angle), center.y + orbit * cosf(angle) }, 2.6F,
               THEME_GOLD);
}

static void DrawClock(play_t *play) {
    const wgSummary_t summary = Wg_GetSummary(play->session.world);
    const float middle = play->window->width / 2;
    const int minutes = (int)(summary.time_of_day * 60);
    const rect_t hour = { middle - DIAL_RADIUS - 110, 0, 100, TOP_BAR_HEIGHT };
    Hud_Print(play, hour, Hud_Style(13, THEME_DIM, ALIGN_RIGHT), "%s %02d:%02d", summary.is_night ? "Night" : "Day",
              minutes / 60, minutes % 60);
    const rect_t played = { middle + DIAL_RADIUS + 10, 0, 70, TOP_BAR_HEIGHT };
    Hud_Print(play, Explained(play, played, "Time played", ""), Hud_Style(13, THEME_DIM, ALIGN_LEFT), "%s",
              Clock_OfTicks(summary.tick).text);
    DrawDial(play, (point_t){ middle, DIAL_RADIUS + 2 }, &summary);
}

void TopBar_Draw(play_t *play) {
    rect_t rect = { 0, 0, play->window->width, TOP_BAR_HEIGHT };
    Theme_Panel(play->paint, rect);
    Hud_AddSpot(play, (hotspot_t){ .rect = rect });
    Hud_CutLeft(&rect, MENU_WIDTH);
    Quests_DrawButton(play, Rect_Inset(Hud_CutLeft(&rect, 116), 3));
    DrawResources(play, rect);
    DrawClock(play);
}

static void DrawStanding(play_t *play, rect_t row, const wgPlayer_t *player) {
    Paint_Rect(play->paint, Rect_Inset(Hud_CutLeft(&row, STANDING_HEIGHT), 4), Color_Opaque(player->color));
    DrawFood(play, Hud_CutRight(&row, 76), HUD_SMALL_TEXT, player);
    DrawLumber(play, Hud_CutRight(&row, 66), HUD_SMALL_TEXT, player);
    DrawGold(play, Hud_CutRight(&row, 70), HUD_SMALL_TEXT, player);
    Hud_CutRight(&row, HUD_MARGIN);
    Hud_Print(play, row, Hud_Style(HUD_SMALL_TEXT, THEME_TEXT, ALIGN_LEFT), "%s", player->name);
}

void TopBar_DrawStandings(play_t *play) {
    wgPlayer_t players[WG_MOST_SEATS];
    int count = 0;
    for (int i = 0; count < WG_MOST_SEATS && Wg_GetPlayer(play->session.world, i, &players[count]); i++)
        count += players[count].units > 0;
    if (!count)
        return;
    rect_t rect = { HUD_MARGIN, TOP_BAR_HEIGHT + HUD_MARGIN, 344, (float)count * STANDING_HEIGHT + HUD_MARGIN };
    Hud_Glass(play, rect);
    rect = Rect_Inset(rect, HUD_MARGIN / 2);
    for (int i = 0; i < count; i++)
        DrawStanding(play, Hud_CutTop(&rect, STANDING_HEIGHT), &players[i]);
}
