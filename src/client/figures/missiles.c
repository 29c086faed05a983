// Arrows, stones and bolts of magic in flight.
#include "client/figures/figures_internal.h"

#define FLIGHT_HEIGHT 70.F
#define TRAIL_LENGTH 110.F
#define TRAIL_SPARKS 4

// Where it was so far back along its way. Like the units, it is drawn up to a tick late.
static vec3s PlaceOf(const play_t *play, const wgMissile_t *missile, float back) {
    const vec2s now = { { missile->x, missile->y } };
    const vec2s from = { { missile->from_x, missile->from_y } };
    const vec2s to = { { missile->to_x, missile->to_y } };
    const float flown = glms_vec2_distance(from, now);
    const float whole = fmaxf(flown + glms_vec2_distance(now, to), 1);
    back = fminf(back + missile->speed * (1 - play->session.phase) / WG_TICKS_PER_SECOND, flown);
    const vec2s point = glms_vec2_lerp(now, from, back / fmaxf(flown, 1));
    const float share = (flown - back) / whole;
    const float ground =
        glm_lerp(Ground_Footing(&play->ground, from.x, from.y), Ground_Footing(&play->ground, to.x, to.y), share);
    return (vec3s){ { point.x, point.y, ground + FLIGHT_HEIGHT + 4 * missile->arc * whole * share * (1 - share) } };
}

static void AddArrow(const play_t *play, const wgMissile_t *missile) {
    sprites_t *sprites = play->figures->sprites;
    const vec3s tip = PlaceOf(play, missile, 0);
    const vec3s tail = PlaceOf(play, missile, TRAIL_LENGTH / 2);
    Sprites_Stretch(sprites, tail, PlaceOf(play, missile, TRAIL_LENGTH),
                    (sprite_t){ 4, Color_Faded(Color_Opaque(0xFFFFFF), 0.3F), .blur = 1 });
    Sprites_Stretch(sprites, tip, tail, (sprite_t){ .radius = 3.5F, .color = Color_Opaque(0xFFF0C8) });
    Sprites_Float(sprites, tip, (sprite_t){ .radius = 6, .color = Color_Opaque(0xFFFFFF) });
}

static void AddTrail(const play_t *play, const wgMissile_t *missile, float radius, color_t color) {
    for (int i = TRAIL_SPARKS; i >= 0; i--) {
        const float share = (float)i / (TRAIL_SPARKS + 1);
        Sparks_Glow(play->figures->sprites, PlaceOf(play, missile, share * TRAIL_LENGTH), radius * (1 - 0.7F * share),
                    Color_Faded(color, 1 - share));
    }
}

static void AddStone(const play_t *play, const wgMissile_t *missile) {
    AddTrail(play, missile, 30, Color_Faded(Color_Opaque(0xFF9038), 0.7F));
    Sprites_Float(play->figures->sprites, PlaceOf(play, missile, 0),
                  (sprite_t){ .radius = 15, .color = Color_Opaque(0x4A4038) });
}

static void Add(const play_t *play, const wgMissile_t *missile) {
    wgUnitType_t shooter;
    if (!Wg_GetUnitType(play->session.game, missile->shooter, &shooter))
        AddTrail(play, missile, 38, Element_Of(Wg_GetLabel(play->session.game, missile->ability).name).color);
    else if (shooter.weapon == WG_WEAPON_ARTILLERY || strcmp(shooter.attack_type, "siege") == 0)
        AddStone(play, missile);
    else if (shooter.roles & (WG_ROLE_CASTER | WG_ROLE_HERO) || strcmp(shooter.attack_type, "magic") == 0)
        AddTrail(play, missile, 24, Element_Of(shooter.name).color);
    else
        AddArrow(play, missile);
}

void Missiles_Add(const play_t *play) {
    LIST_FETCH(&play->figures->missiles, Wg_GetMissiles, play->session.world, play->session.viewer);
    LIST_EACH (const wgMissile_t, missile, &play->figures->missiles)
        if (Camera_MaySee(&play->camera, missile->x, missile->y))
            Add(play, missile);
}
