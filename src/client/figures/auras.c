// What shows a unit's state: its auras, buffs and conditions, a hero's halo, the blows it takes, and fire and dust.
#include "client/figures/figures_internal.h"

#define BLOW_SECONDS 0.3F
#define WRECK_SECONDS 1.8F

enum {
    MOST_BUFFS_SHOWN = 3
};

static int ReadBuffs(const play_t *play, const figure_t *figure, wgBuff_t *buffs) {
    if (!figure->unit.buff_count || figure->unit.is_dead)
        return 0;
    const int count = Wg_GetBuffs(play->session.world, play->session.viewer, figure->id, buffs, MOST_BUFFS_SHOWN);
    return SDL_min(count, MOST_BUFFS_SHOWN);
}

void Auras_AddUnderfoot(const play_t *play, const figure_t *figure) {
    const vec3s place = figure->pose.place;
    if (figure->unit.hero_level && !figure->unit.is_dead)
        Sprites_Lay(play->figures->sprites, place.x, place.y,
                    (sprite_t){ 1.9F * figure->size.radius, Color_Faded(Color_Opaque(figure->unit.color), 0.8F),
                                .blur = 0.8F, .glow = 0.5F });
    wgBuff_t buffs[MOST_BUFFS_SHOWN];
    float radius = figure->size.radius * (1.05F + 0.06F * sinf(3 * figure->pose.clock));
    for (int i = ReadBuffs(play, figure, buffs); i-- > 0;) {
        if (!buffs[i].is_aura || figure->unit.is_structure)
            continue;
        const color_t color = Color_Faded(Element_Of(buffs[i].name).color, 0.55F);
        Sprites_Lay(play->figures->sprites, place.x, place.y,
                    (sprite_t){ radius + 8, color, .thickness = 12, .blur = 6 / radius, .glow = 0.6F });
        radius += 8;
    }
}

static sparks_t SparksRound(const figure_t *figure, int count, float size, color_t color) {
    return (sparks_t){ figure->pose.place,  figure->size.radius, figure->size.height, size, count, color,
                       (uint32_t)figure->id };
}

// A boon circles the body, and a bane seeps from it.
static void AddBuffs(const play_t *play, const figure_t *figure) {
    wgBuff_t buffs[MOST_BUFFS_SHOWN];
    for (int i = ReadBuffs(play, figure, buffs); i-- > 0;) {
        if (buffs[i].is_aura || buffs[i].is_timed_life)
            continue;
        sparks_t sparks = SparksRound(figure, 3, 14, Element_Of(buffs[i].name).color);
        sparks.seed += (uint32_t)i * 31;
        if (buffs[i].is_negative) {
            Sparks_Drift(play->figures->sprites, sparks, DRIFT_UP, figure->pose.clock);
        } else {
            sparks.radius += 10;
            sparks.height *= 0.45F + 0.15F * (float)i;
            Sparks_Orbit(play->figures->sprites, sparks, 0.5F * figure->pose.clock + 0.17F * (float)i);
        }
    }
}

static void AddConditions(const play_t *play, const figure_t *figure) {
    sprites_t *sprites = play->figures->sprites;
    const uint32_t conditions = figure->unit.conditions;
    const float clock = figure->pose.clock;
    if (conditions & WG_CONDITION_STUNNED) {
        sparks_t stars = SparksRound(figure, 4, 12, Color_Opaque(0xFFE860));
        stars.radius *= 0.7F;
        stars.height += 10;
        Sparks_Orbit(sprites, stars, 1.3F * clock);
    }
    if (conditions & WG_CONDITION_ASLEEP) {
        const float breath = clock / 2 - floorf(clock / 2);
        Overlay_PaintText(play, Place_Above(figure->pose.place, figure->size.height + 60 * breath), 14,
                          Color_Faded(Color_Opaque(0xC8DCFF), 3 * fminf(breath, 1 - breath)), "z");
    }
    if (conditions & WG_CONDITION_INVULNERABLE && figure->unit.buff_count && !figure->unit.is_structure)
        Sprites_Float(sprites, Place_Above(figure->pose.place, figure->size.height / 2),
                      (sprite_t){ 0.7F * figure->size.height, Color_Faded(Color_Opaque(0xFFE890), 0.6F),
                                  .thickness = 26, .blur = 0.15F, .glow = 0.7F });
}

static void AddEmbers(sprites_t *sprites, const figure_t *figure) {
    sparks_t embers = SparksRound(figure, (int)ceilf(14 * figure->pose.fire), 16, Color_Opaque(0xFF7420));
    embers.place.z += 0.4F * embers.height;
    embers.radius *= 0.6F;
    Sparks_Drift(sprites, embers, DRIFT_UP, 0.7F * figure->pose.clock);
}

static void AddWreck(sprites_t *sprites, const figure_t *figure) {
    const float progress = figure->pose.animation_time / WRECK_SECONDS;
    if (progress >= 1)
        return;
    const float radius = figure->size.radius;
    Sprites_Float(
        sprites, Place_Above(figure->pose.place, radius),
        (sprite_t){ radius * (1.2F + progress), Color_Faded(Color_Opaque(0x8A7C6A), 1 - progress), .blur = 0.7F });
    sparks_t embers = SparksRound(figure, 16, 36, Color_Opaque(0xFF8830));
    embers.radius *= 1.6F;
    Sparks_Burst(sprites, embers, progress);
}

void Auras_AddOverhead(const play_t *play, const figure_t *figure) {
    const wgUnit_t *unit = &figure->unit;
    if (figure->is_remembered)
        return;
    if (figure->is_item)
        Sparks_Drift(play->figures->sprites, SparksRound(figure, 2, 11, Color_Opaque(0xFFE890)), DRIFT_UP,
                     figure->pose.clock / 2);
    if (unit->is_structure && unit->animation == WG_ANIMATION_DEATH)
        AddWreck(play->figures->sprites, figure);
    if (unit->is_dead)
        return;
    AddEmbers(play->figures->sprites, figure);
    AddBuffs(play, figure);
    AddConditions(play, figure);
}

static void NoteBlows(const play_t *play) {
    figures_t *figures = play->figures;
    LIST_EACH (const wgEvent_t, event, &play->session.events) {
        const bool is_blow = event->amount >= 1 && strcmp(event->kind, "damaged") == 0;
        const figure_t *victim = is_blow ? Roster_Find(figures, event->subject) : NULL;
        if (!victim || victim->is_remembered)
            continue;
        figures->blows[figures->next_blow] = (blow_t){ Place_Above(victim->pose.place, 0.7F * victim->size.height),
                                                       (double)event->tick / WG_TICKS_PER_SECOND };
        figures->next_blow = (figures->next_blow + 1) % COUNT_OF(figures->blows);
    }
}

void Auras_AddBlows(const play_t *play) {
    NoteBlows(play);
    for (int i = 0; i < COUNT_OF(play->figures->blows); i++) {
        const blow_t *blow = &play->figures->blows[i];
        const float progress = (float)(play->session.clock - blow->time) / BLOW_SECONDS;
        if (blow->time > 0 && progress >= 0)
            Sparks_Burst(play->figures->sprites,
                         (sparks_t){ blow->place, 52, 50, 11, 4, Color_Opaque(0xFFC860), (uint32_t)i }, progress);
    }
}
