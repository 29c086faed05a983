// Models. The rest of the client knows nothing of how they are made or moved.
#pragma once

#include "client/figures/batch.h"

typedef struct models_s models_t;
typedef struct model_s model_t;

typedef struct {
    vec3s place; // of its feet
    float facing;
    float scale;
    wgAnimation_t animation;
    float animation_time;
    float clock;        // in seconds, for motion that repeats
    float construction; // from 0 to 1, which is finished
    color_t team;       // transparent leaves the model its own colours
    color_t tint;       // mixed in by its alpha
    float opacity;
    bool carries_gold;
    bool carries_lumber;
    bool is_close_up;
    float fire; // how much of it burns, from 0 to 1
} pose_t;

typedef struct {
    float height;
    float radius;
    bool is_upright; // a portrait shows only its upper part
} modelSize_t;

models_t *Models_Create(const wgGame_t *game);
void Models_Destroy(models_t *models);

// Of a type of unit or item. It is made on first use, and lasts as long as `models`.
const model_t *Models_Get(models_t *models, uint32_t type);

// The data asks for nothing to be seen. It can be drawn all the same.
bool Model_IsBlank(const model_t *model);
modelSize_t Model_Size(const model_t *model);
void Model_Draw(const model_t *model, const pose_t *pose, batch_t *batch);

// Finished, solid and still.
static inline pose_t Pose_Standing(vec3s place, float facing) {
    return (pose_t){ .place = place, .facing = facing, .scale = 1, .construction = 1, .opacity = 1 };
}
