// What lies at the figures' feet: shadows, the selection's rings and the other parts' marks.
#include "client/figures/figures_internal.h"

#define RING_THICKNESS 8.F
#define GHOST_OPACITY 0.6F

void Marks_AddShadow(const play_t *play, const figure_t *figure) {
    if (figure->unit.is_dead)
        return;
    const vec3s sun = Land_Light(play).direction;
    const float length = 0.22F * fminf(figure->size.height, 2 * figure->size.radius) * figure->pose.construction;
    const sprite_t shadow = { .radius = 1.25F * figure->size.radius,
                              .color = Color_Faded(Color_Opaque(0x080C14), 0.42F * figure->pose.opacity),
                              .blur = 0.45F };
    Sprites_Lay(play->figures->sprites, figure->pose.place.x - sun.x * length, figure->pose.place.y - sun.y * length,
                shadow);
}

static color_t AllegianceColor(const wgUnit_t *unit) {
    return Color_Opaque(unit->is_controlled ? 0x48F060 : unit->is_enemy ? 0xFF4038 : 0xFFE048);
}

static void AddRing(const play_t *play, wgEntity_t id, float opacity) {
    const figure_t *figure = Roster_Find(play->figures, id);
    if (!figure)
        return;
    const sprite_t ring = { .radius = 1.15F * figure->size.radius + RING_THICKNESS,
                            .color = Color_Faded(AllegianceColor(&figure->unit), opacity),
                            .thickness = RING_THICKNESS };
    Sprites_Lay(play->figures->sprites, figure->pose.place.x, figure->pose.place.y, ring);
}

void Marks_AddSelection(const play_t *play) {
    for (int i = 0; i < play->selection.count; i++)
        AddRing(play, play->selection.units[i], 1);
    AddRing(play, play->selection.hovered, 0.55F);
}

static void AddFlag(const play_t *play, const mark_t *mark) {
    const mat4s foot = glms_translate_make(Place_OnGround(play, mark->x, mark->y));
    const float wave = 0.25F * (float)sin(play->uptime * 4);
    const mat4s fly = glms_rotate_y(glms_rotate_z(glms_translate_z(foot, 112), wave), GLM_PI_2f);
    color_t color = mark->color;
    color.alpha = UINT8_MAX;
    Batch_Add(play->figures->batch, PRISM,
              &(solid_t){ glms_scale(foot, (vec3s){ { 7, 7, 140 } }), .color = Color_Opaque(0xE8DCC0) });
    Batch_Add(play->figures->batch, SPIKE,
              &(solid_t){ glms_scale(fly, (vec3s){ { 50, 8, 70 } }), .glow = 0.6F, .color = color });
    Sprites_Lay(play->figures->sprites, mark->x, mark->y, (sprite_t){ 26, color, .thickness = RING_THICKNESS });
}

static void AddGhost(const play_t *play, const mark_t *mark) {
    pose_t pose = Roster_BuildingPose(play, mark->x, mark->y);
    pose.team = mark->color;
    pose.tint = Color_Faded(mark->color, 0.35F);
    pose.opacity = GHOST_OPACITY;
    Model_Draw(Models_Get(play->figures->models, mark->type), &pose, play->figures->batch);
}

void Marks_Add(const play_t *play, const mark_t *mark) {
    const sprite_t flat = { mark->radius, mark->color, .thickness = mark->kind == MARK_RING ? RING_THICKNESS : 0,
                            .is_square = mark->kind == MARK_SQUARE };
    if (mark->kind == MARK_FLAG)
        AddFlag(play, mark);
    else if (mark->kind == MARK_GHOST)
        AddGhost(play, mark);
    else
        Sprites_Lay(play->figures->sprites, mark->x, mark->y, flat);
}
