// A unit's numbers, in columns of three.
#include "client/hud/hud_internal.h"

#define LABEL_WIDTH 62.F
#define ROW_HEIGHT 22.F

// Draws the label at the head of a column, and returns the place for its value.
static rect_t NextRow(play_t *play, rect_t *column, float label_width, const char *label) {
    rect_t row = Hud_CutTop(column, ROW_HEIGHT);
    Hud_Print(play, Hud_CutLeft(&row, label_width), Hud_Style(HUD_SMALL_TEXT, THEME_DIM, ALIGN_LEFT), "%s", label);
    return row;
}

static textStyle_t ValueStyle(void) {
    return Hud_Style(13, THEME_TEXT, ALIGN_LEFT);
}

// The bonus holds a hero's primary attribute as well as its items and auras, so it is not shown apart.
static void DrawDamage(play_t *play, rect_t rect, const wgUnitDetails_t *details) {
    const double bonus = details->bonus_damage;
    Hud_Print(play, rect, ValueStyle(), "%.0f–%.0f |cff9A9484%s", fmax(details->least_damage + bonus, 0),
              fmax(details->most_damage + bonus, 0), details->attack_type);
}

static void DrawCombat(play_t *play, rect_t column, const wgUnit_t *unit, const wgUnitDetails_t *details) {
    if (details->has_weapon)
        DrawDamage(play, NextRow(play, &column, LABEL_WIDTH, "Damage"), details);
    const rect_t armor = NextRow(play, &column, LABEL_WIDTH, "Armour");
    if (unit->conditions & WG_CONDITION_INVULNERABLE)
        Hud_Print(play, armor, ValueStyle(), "Invulnerable");
    else
        Hud_Print(play, armor, ValueStyle(), "%g |cff9A9484%s", round(details->armor * 10.) / 10,
                  details->defense_type);
    if (unit->gold)
        Hud_Print(play, NextRow(play, &column, LABEL_WIDTH, "Gold"), ValueStyle(), "%d", unit->gold);
    else if (unit->carried_gold || unit->carried_lumber)
        Hud_Print(play, NextRow(play, &column, LABEL_WIDTH, "Carries"), ValueStyle(), "%d %s",
                  unit->carried_gold ? unit->carried_gold : unit->carried_lumber,
                  unit->carried_gold ? "gold" : "lumber");
}

static void DrawPace(play_t *play, rect_t column, const wgUnitDetails_t *details) {
    if (details->has_weapon) {
        Hud_Print(play, NextRow(play, &column, LABEL_WIDTH, "Attack"), ValueStyle(), "%.2f s",
                  (double)details->attack_period);
        Hud_Print(play, NextRow(play, &column, LABEL_WIDTH, "Range"), ValueStyle(), "%.0f", (double)details->range);
    }
    if (details->speed > 0)
        Hud_Print(play, NextRow(play, &column, LABEL_WIDTH, "Speed"), ValueStyle(), "%.0f", (double)details->speed);
}

static void DrawAttributes(play_t *play, rect_t column, const wgUnitDetails_t *details) {
    const float label_width = column.width * 0.68F;
    Hud_Print(play, NextRow(play, &column, label_width, "Strength"), ValueStyle(), "%d", details->strength);
    Hud_Print(play, NextRow(play, &column, label_width, "Agility"), ValueStyle(), "%d", details->agility);
    Hud_Print(play, NextRow(play, &column, label_width, "Intelligence"), ValueStyle(), "%d", details->intelligence);
}

void Stats_Draw(play_t *play, rect_t rect, const wgUnit_t *unit, const wgUnitDetails_t *details) {
    DrawCombat(play, Hud_CutLeft(&rect, rect.width * 0.44F), unit, details);
    DrawPace(play, Hud_CutLeft(&rect, rect.width / 2), details);
    if (unit->hero_level)
        DrawAttributes(play, rect, details);
}
