// Spells, the map's special effects and lightning, new levels and bounties.
#include "client/core/theme.h"
#include "client/figures/figures_internal.h"

#define BURST_SECONDS 0.8F
#define FADE_SECONDS 0.7F
#define BOLT_HEIGHT 70.F
#define BOLT_RATE 14.F    // new shapes in a second
#define SMALL_RADIUS 70.F // of an effect that has no area
#define WIDEST_AREA 900.F // a spell that reaches further is shown as if it had none

// An effect as of this frame.
typedef struct {
    vec3s place;
    float age;
    float strength; // 1 while it lasts, and then less
    element_t element;
    uint32_t seed;
} moment_t;

static moment_t MomentOf(const play_t *play, const wgEffect_t *effect) {
    const figure_t *bearer = effect->unit ? Roster_Find(play->figures, effect->unit) : NULL;
    const float since_tick = play->session.phase / WG_TICKS_PER_SECOND;
    return (moment_t){ bearer ? bearer->pose.place : Place_OnGround(play, effect->x, effect->y),
                       effect->age + since_tick,
                       effect->ended < 0 ? 1 : 1 - (effect->ended + since_tick) / FADE_SECONDS,
                       Element_Of(effect->name), (uint32_t)effect->serial * 977 };
}

static void AddBurst(sprites_t *sprites, const moment_t *moment, float radius) {
    const float progress = moment->age / BURST_SECONDS;
    if (progress >= 1)
        return;
    const color_t color = Color_Faded(moment->element.color, 1.5F * (1 - progress));
    const float reach = radius * (0.2F + 0.8F * glm_ease_cubic_out(progress));
    Sprites_Lay(sprites, moment->place.x, moment->place.y,
                (sprite_t){ reach, color, .thickness = 0.3F * reach, .blur = 0.15F, .glow = 0.4F });
    Sparks_Glow(sprites, Place_Above(moment->place, 60), 90 * (1 - progress), color);
    const sparks_t sparks = { Place_Above(moment->place, 30), radius,      150, 18, 8 + (int)(radius / 30),
                              moment->element.color,          moment->seed };
    Sparks_Burst(sprites, sparks, progress);
}

static void AddBolt(const play_t *play, const wgEffect_t *effect, const moment_t *moment, float strength) {
    if (strength > 0 && (effect->from_x != effect->x || effect->from_y != effect->y))
        Sparks_Bolt(play->figures->sprites,
                    Place_Above(Place_OnGround(play, effect->from_x, effect->from_y), BOLT_HEIGHT),
                    Place_Above(moment->place, BOLT_HEIGHT), Color_Faded(moment->element.color, strength),
                    moment->seed + (uint32_t)(moment->age * BOLT_RATE));
}

static void AddArea(sprites_t *sprites, const moment_t *moment, float radius) {
    const color_t color = Color_Faded(moment->element.color, fminf(moment->strength, 5 * moment->age));
    const bool falls = moment->element.drift == DRIFT_DOWN;
    Sprites_Lay(sprites, moment->place.x, moment->place.y,
                (sprite_t){ radius, Color_Faded(color, 0.7F), .thickness = 22, .blur = 11 / radius, .glow = 0.4F });
    const sparks_t sparks = {
        moment->place, radius, falls ? 520 : 170, 18, 6 + (int)(radius / 14), color, moment->seed
    };
    Sparks_Drift(sprites, sparks, moment->element.drift, 1.4F * moment->age);
}

static void AddSpell(const play_t *play, const wgEffect_t *effect, const moment_t *moment) {
    // The area of a spell that is aimed at another unit is more often a bounce's reach than a blast's.
    const bool is_aimed = effect->unit && (effect->from_x != effect->x || effect->from_y != effect->y);
    const bool has_area = !is_aimed && effect->radius > SMALL_RADIUS && effect->radius <= WIDEST_AREA;
    const float radius = has_area ? effect->radius : SMALL_RADIUS;
    AddBurst(play->figures->sprites, moment, radius);
    if (moment->strength > 0)
        AddArea(play->figures->sprites, moment, radius);
    if (is_aimed && moment->element.is_electric)
        AddBolt(play, effect, moment, 2 - 2 * moment->age / FADE_SECONDS);
}

// Maps leave spent effects about, so what stays must be slight.
static void AddSpecial(sprites_t *sprites, const moment_t *moment) {
    AddBurst(sprites, moment, SMALL_RADIUS);
    const sparks_t sparks = { moment->place, 26, 110, 13, 4, Color_Faded(moment->element.color, moment->strength),
                              moment->seed };
    if (moment->strength > 0)
        Sparks_Drift(sprites, sparks, DRIFT_UP, 0.7F * moment->age);
}

static void AddLevel(sprites_t *sprites, moment_t moment) {
    moment.element.color = THEME_GOLD;
    AddBurst(sprites, &moment, 2 * SMALL_RADIUS);
    const color_t color = Color_Faded(THEME_GOLD, WG_EFFECT_AFTERGLOW - moment.age);
    Sparks_Drift(sprites, (sparks_t){ moment.place, 55, 300, 18, 18, color, moment.seed }, DRIFT_UP, moment.age);
}

static void PaintBounty(const play_t *play, const wgEffect_t *effect, const moment_t *moment) {
    char text[16];
    snprintf(text, sizeof text, "+%d", effect->gold);
    Overlay_PaintText(play, Place_Above(moment->place, 100 + 70 * moment->age), 16,
                      Color_Faded(THEME_GOLD, 2 * (WG_EFFECT_AFTERGLOW - moment->age)), text);
}

static void Add(const play_t *play, const wgEffect_t *effect) {
    const moment_t moment = MomentOf(play, effect);
    switch (effect->kind) {
    case WG_EFFECT_SPECIAL:
        AddSpecial(play->figures->sprites, &moment);
        break;
    case WG_EFFECT_LIGHTNING:
        AddBolt(play, effect, &moment, 4 * moment.strength - 3);
        break;
    case WG_EFFECT_SPELL:
        AddSpell(play, effect, &moment);
        break;
    case WG_EFFECT_LEVEL:
        AddLevel(play->figures->sprites, moment);
        break;
    case WG_EFFECT_BOUNTY:
        PaintBounty(play, effect, &moment);
        break;
    }
}

void Effects_Add(const play_t *play) {
    LIST_FETCH(&play->figures->effects, Wg_GetEffects, play->session.world, play->session.viewer);
    LIST_EACH (const wgEffect_t, effect, &play->figures->effects)
        if (Camera_MaySee(&play->camera, effect->x, effect->y) ||
            Camera_MaySee(&play->camera, effect->from_x, effect->from_y))
            Add(play, effect);
}
