#include "client/figures/figures_internal.h"

#define DAYLIGHT_KEPT 0.55F
#define LEAST_PICKING_RADIUS 10.F // in points
#define BUILDING_HANDICAP 1.F     // so that whoever stands before or behind a building is picked first

figures_t *Figures_Create(play_t *play) {
    figures_t *figures = Client_Alloc(sizeof *figures);
    figures->models = Models_Create(play->session.game);
    figures->batch = Batch_Create();
    figures->sprites = Sprites_Create(&play->camera, &play->ground);
    figures->portraits = Portraits_Create();
    return figures;
}

void Figures_Destroy(figures_t *figures) {
    if (!figures)
        return;
    Portraits_Destroy(figures->portraits);
    Sprites_Destroy(figures->sprites);
    Batch_Destroy(figures->batch);
    Models_Destroy(figures->models);
    LIST_FREE(&figures->shown);
    LIST_FREE(&figures->items);
    LIST_FREE(&figures->missiles);
    LIST_FREE(&figures->texts);
    LIST_FREE(&figures->effects);
    free(figures);
}

// Figures keep some of the day's light by night, so that they stand out from the land.
static light_t LightOnFigures(const play_t *play) {
    light_t light = Land_Light(play);
    light.direct = glms_vec3_lerp(light.direct, (vec3s){ { 0.58F, 0.54F, 0.46F } }, DAYLIGHT_KEPT);
    light.ambient = glms_vec3_lerp(light.ambient, (vec3s){ { 0.56F, 0.56F, 0.6F } }, DAYLIGHT_KEPT);
    return light;
}

void Figures_Draw(play_t *play) {
    figures_t *figures = play->figures;
    Roster_Gather(play);
    LIST_EACH (const figure_t, figure, &figures->shown) {
        Marks_AddShadow(play, figure);
        Auras_AddUnderfoot(play, figure);
        Model_Draw(figure->model, &figure->pose, figures->batch);
    }
    Marks_AddSelection(play);
    LIST_EACH (const mark_t, mark, &play->marks)
        Marks_Add(play, mark);
    Sprites_Flush(figures->sprites);
    Batch_Flush(figures->batch, play->camera.transform, LightOnFigures(play));
}

void Figures_DrawEffects(play_t *play) {
    Overlay_PaintBars(play);
    LIST_EACH (const figure_t, figure, &play->figures->shown)
        Auras_AddOverhead(play, figure);
    Auras_AddBlows(play);
    Missiles_Add(play);
    Effects_Add(play);
    Sprites_Flush(play->figures->sprites);
    Overlay_PaintTags(play);
}

// How far a point is from the line up a figure's middle, in its radii on the screen. Up to 1 is on the figure.
static float Miss(const camera_t *camera, const figure_t *figure, point_t point) {
    const modelSize_t size = figure->size;
    const float spine = fmaxf(size.height * fmaxf(figure->pose.construction, 0.3F) - size.radius / 2, 1);
    point_t foot;
    point_t head;
    point_t side;
    if (!Camera_Project(camera, figure->pose.place, &foot) ||
        !Camera_Project(camera, Place_Above(figure->pose.place, spine), &head) ||
        !Camera_Project(camera, glms_vec3_muladds(GLMS_XUP, size.radius, figure->pose.place), &side))
        return INFINITY;
    const vec2s up = { { head.x - foot.x, head.y - foot.y } };
    const vec2s offset = { { point.x - foot.x, point.y - foot.y } };
    const float share = glm_clamp_zo(glms_vec2_dot(offset, up) / fmaxf(glms_vec2_norm2(up), 1e-3F));
    return glms_vec2_distance(offset, glms_vec2_scale(up, share)) / fmaxf(side.x - foot.x, LEAST_PICKING_RADIUS);
}

wgEntity_t Figures_Pick(const play_t *play, point_t point) {
    wgEntity_t picked = 0;
    float best = INFINITY;
    LIST_EACH (const figure_t, figure, &play->figures->shown) {
        const float miss = figure->can_be_picked ? Miss(&play->camera, figure, point) : INFINITY;
        const float score = miss + (figure->unit.is_structure ? BUILDING_HANDICAP : 0);
        if (miss <= 1 && score < best) {
            picked = figure->id;
            best = score;
        }
    }
    return picked;
}

void Figures_PaintPortrait(play_t *play, rect_t rect, uint32_t type, uint32_t team_color) {
    figures_t *figures = play->figures;
    Portraits_Paint(figures->portraits, figures->batch, play->paint, rect, Models_Get(figures->models, type),
                    team_color);
}
