// What the files of this part share. Motion is worked out from the world and its clock, so a pause or a seek needs no
// care.
#pragma once

#include "client/figures/figures.h"
#include "client/figures/model.h"
#include "client/figures/portraits.h"
#include "client/figures/sparks.h"

// A unit, a remembered building or an item, as this frame draws it.
typedef struct {
    wgEntity_t id;
    wgUnit_t unit; // zero for an item
    const model_t *model;
    pose_t pose;
    modelSize_t size; // at the pose's scale
    bool can_be_picked;
    bool is_remembered;
    bool is_item;
} figure_t;

typedef struct {
    vec3s place;
    double time; // by the session's clock; 0 for none
} blow_t;

struct figures_s {
    models_t *models;
    batch_t *batch;
    sprites_t *sprites;
    portraits_t *portraits;
    LIST(figure_t) shown; // those near enough to be on the screen
    LIST(wgItem_t) items;
    LIST(wgMissile_t) missiles;
    LIST(wgFloatingText_t) texts;
    LIST(wgEffect_t) effects;
    blow_t blows[48]; // a ring
    int next_blow;
};

void Roster_Gather(play_t *play);
pose_t Roster_BuildingPose(const play_t *play, float x, float y);
const figure_t *Roster_Find(const figures_t *figures, wgEntity_t id); // NULL if it is not shown

void Marks_AddShadow(const play_t *play, const figure_t *figure);
void Marks_AddSelection(const play_t *play);
void Marks_Add(const play_t *play, const mark_t *mark);

void Auras_AddUnderfoot(const play_t *play, const figure_t *figure);
void Auras_AddOverhead(const play_t *play, const figure_t *figure);
void Auras_AddBlows(const play_t *play);
void Missiles_Add(const play_t *play);
void Effects_Add(const play_t *play);

void Overlay_PaintBars(const play_t *play);
void Overlay_PaintTags(const play_t *play); // the map's floating texts
void Overlay_PaintText(const play_t *play, vec3s place, float size, color_t color, const char *text);

static inline vec3s Place_Above(vec3s place, float height) {
    return (vec3s){ { place.x, place.y, place.z + height } };
}

static inline vec3s Place_OnGround(const play_t *play, float x, float y) {
    return (vec3s){ { x, y, Ground_Footing(&play->ground, x, y) } };
}
