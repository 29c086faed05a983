// Moves a model's joints, and draws it.
#include "client/figures/kit.h"

#define STRIDE_RATE 11.F // in radians a second
#define WORK_PERIOD 1.F
#define FALL_SECONDS 0.5F
#define COLLAPSE_SECONDS 1.6F
#define MOST_FLAMES 6
#define SINK_SECONDS 3.F
#define UNDYED 0x707888 // a team's pure colour would glare

// Angles are in radians. A positive one swings a hanging limb back, and leans the body forward.
typedef struct {
    float joints[JOINT_COUNT];
    float lean;
    float roll;
    float lunge;
    float lift;
    float squash; // the share of its height that it has lost
} stance_t;

// -1 when the blow is drawn back, 1 as it lands, and 0 at rest.
static float Blow(float seconds) {
    if (seconds < 0.26F)
        return -glm_smoothstep(0, 0.26F, seconds);
    if (seconds < 0.4F)
        return 2 * glm_smoothstep(0.26F, 0.4F, seconds) - 1;
    return 1 - glm_smoothstep(0.45F, 0.8F, seconds);
}

static void Walk(stance_t *stance, const model_t *model, float clock) {
    const float step = sinf(clock * STRIDE_RATE);
    stance->joints[LEG] = 0.75F * step;
    stance->joints[LEFT_LEG] = -0.75F * step;
    stance->joints[ARM] = -0.35F * step;
    stance->joints[LEFT_ARM] = 0.35F * step;
    stance->lift += fabsf(step) * (model->carriage <= CARRIAGE_BEAST ? 4.F : 1.F);
    stance->lean = model->carriage == CARRIAGE_WALKER ? 0.1F : 0;
}

static void Strike(stance_t *stance, const model_t *model, float blow) {
    stance->joints[LEVER] = blow > 0 ? 1.4F * blow : 0.2F * blow;
    if (model->carriage == CARRIAGE_BUILDING)
        return;
    stance->joints[ARM] = model->shoots ? -0.5F + 0.4F * blow : blow * (blow < 0 ? 1.7F : 0.7F);
    stance->joints[LEFT_ARM] = model->shoots ? -0.4F : -0.2F * blow;
    stance->lean = model->carriage == CARRIAGE_ENGINE ? 0 : blow * (model->shoots ? -0.06F : 0.2F);
    stance->lunge = blow * (model->shoots ? -3.F : 9.F);
}

static void Cast(stance_t *stance, const pose_t *pose) {
    const float raised = glm_smoothstep(0, 0.2F, pose->animation_time);
    stance->joints[ARM] = raised * (-1.1F + 0.15F * sinf(pose->clock * 9));
    stance->joints[LEFT_ARM] = raised * -2.2F;
}

// `sunk` runs from 0 to 1 as the body goes into the ground.
static stance_t Fall(const model_t *model, float seconds, float sunk) {
    if (model->carriage >= CARRIAGE_ENGINE) {
        const float gone = glm_smoothstep(0, COLLAPSE_SECONDS, seconds);
        return (stance_t){ .squash = 0.88F * gone + 0.1F * sunk, .roll = 0.04F * sinf(seconds * 30) * (1 - gone) };
    }
    const float fallen = glm_smoothstep(0, FALL_SECONDS, seconds);
    stance_t stance = { .lift = 12 * fallen - 40 * sunk, .joints = { [ARM] = -1.5F * fallen, [LEG] = -0.4F * fallen } };
    *(model->size.is_upright ? &stance.lean : &stance.roll) = -GLM_PI_2f * fallen;
    return stance;
}

static stance_t StanceOf(const model_t *model, const pose_t *pose) {
    if (pose->animation == WG_ANIMATION_DEATH)
        return Fall(model, pose->animation_time, 0);
    if (pose->animation == WG_ANIMATION_DECAY)
        return Fall(model, COLLAPSE_SECONDS, fminf(pose->animation_time / SINK_SECONDS, 1));
    const float breath = sinf(pose->clock * 2);
    const float flap = 0.55F * sinf(pose->clock * 8);
    stance_t stance = {
        .joints = { [ARM] = 0.06F * breath, [WING] = flap, [LEFT_WING] = -flap, [SPINNER] = pose->clock * 1.5F },
        .lift = model->carriage == CARRIAGE_FLOATER ? 4 * breath : 0,
        .squash = 0.85F * (1 - pose->construction),
    };
    const bool is_building = model->carriage == CARRIAGE_BUILDING;
    if (pose->animation == WG_ANIMATION_WALK)
        Walk(&stance, model, pose->clock);
    else if (pose->animation == WG_ANIMATION_ATTACK)
        Strike(&stance, model, Blow(pose->animation_time));
    else if (pose->animation == WG_ANIMATION_WORK && !is_building)
        Strike(&stance, model, Blow(fmodf(pose->clock, WORK_PERIOD)));
    else if (pose->animation != WG_ANIMATION_STAND && !is_building)
        Cast(&stance, pose);
    return stance;
}

static mat4s Root(const model_t *model, const pose_t *pose, const stance_t *stance) {
    mat4s root = glms_rotate_z(glms_translate_make(pose->place), pose->facing);
    root = glms_scale_uni(root, model->scale * pose->scale);
    root = glms_translate(root, (vec3s){ { stance->lunge, 0, stance->lift } });
    root = glms_rotate_x(glms_rotate_y(root, stance->lean), stance->roll);
    return glms_scale(root, (vec3s){ { 1, 1, 1 - stance->squash } });
}

static mat4s Turn(mat4s root, const piece_t *piece, float angle) {
    root = glms_translate(root, piece->pivot);
    if (piece->joint == SPINNER)
        root = glms_rotate_z(root, angle);
    else if (piece->joint == WING || piece->joint == LEFT_WING)
        root = glms_rotate_x(root, angle);
    else
        root = glms_rotate_y(root, angle);
    return glms_translate(root, glms_vec3_negate(piece->pivot));
}

static color_t ColorOf(const model_t *model, const pose_t *pose, material_t material) {
    const bool is_dyed = material == TEAM && pose->team.alpha;
    color_t color = is_dyed ? Color_Mix(pose->team, Color_Opaque(UNDYED), 0.24F) : model->palette[material];
    color = Color_Mix(color, pose->tint, (float)pose->tint.alpha / UINT8_MAX);
    color.alpha = UINT8_MAX;
    return Color_Faded(color, pose->opacity);
}

static void DrawLoad(const pose_t *pose, mat4s root, const color_t *colors, batch_t *batch) {
    if (pose->carries_gold) {
        const mat4s sack = glms_scale_uni(glms_translate(root, (vec3s){ { -22, 0, 48 } }), 38);
        Batch_Add(batch, BALL, &(solid_t){ sack, .glow = 0.5F, .color = colors[GOLD] });
    } else if (pose->carries_lumber) {
        const mat4s across = glms_rotate_x(glms_translate(root, (vec3s){ { -20, 40, 70 } }), GLM_PI_2f);
        Batch_Add(batch, PRISM, &(solid_t){ glms_scale(across, (vec3s){ { 22, 22, 80 } }), .color = colors[WOOD] });
    }
}

static void DrawFlames(const model_t *model, const pose_t *pose, mat4s root, batch_t *batch) {
    for (int i = 0; (float)i < pose->fire * MOST_FLAMES; i++) {
        const piece_t *piece = &model->pieces.items[(3 + 7 * i) % model->pieces.count];
        const mat4s seat = glms_translate(root, glms_mat4_mulv3(piece->transform, (vec3s){ { 0.3F, 0, 0.6F } }, 1));
        for (int tongue = 0; tongue < 3; tongue++) {
            const float flicker = sinf(pose->clock * (float)(9 + tongue) + (float)i);
            const mat4s turned = glms_translate_x(glms_rotate_z(seat, pose->clock + 2.1F * (float)tongue), 4);
            const mat4s flame = glms_scale(turned, (vec3s){ { 11, 11, 26 + 8 * flicker } });
            const color_t color = Color_Mix(Color_Opaque(0xFF5A14), Color_Opaque(0xFFD040), (float)tongue / 2);
            Batch_Add(batch, SPIKE, &(solid_t){ flame, .glow = 1, .color = color });
        }
    }
}

static void DrawScaffold(const model_t *model, const pose_t *pose, color_t color, batch_t *batch) {
    const mat4s plot = Root(model, pose, &(stance_t){ 0 });
    const float height = model->size.height / model->scale * (0.2F + 0.4F * pose->construction);
    for (int side = 0; side < 4; side++) {
        const mat4s frame = glms_rotate_z(plot, (float)side * GLM_PI_2f);
        const mat4s post = glms_translate(frame, (vec3s){ { 42, 42, 0 } });
        const mat4s beam = glms_translate(frame, (vec3s){ { 42, 0, height * 0.8F } });
        Batch_Add(batch, BOX, &(solid_t){ glms_scale(post, (vec3s){ { 4, 4, height } }), .color = color });
        Batch_Add(batch, BOX, &(solid_t){ glms_scale(beam, (vec3s){ { 3, 94, 3 } }), .color = color });
    }
}

// What is left once the body has sunk: a corpse can still be raised or eaten.
static void DrawBones(const model_t *model, const pose_t *pose, batch_t *batch) {
    const mat4s root = Root(model, pose, &(stance_t){ 0 });
    const color_t color = ColorOf(model, pose, BONE);
    Batch_Add(batch, BALL, &(solid_t){ glms_scale_uni(glms_translate_x(root, -26), 16), .color = color });
    for (int bone = -1; bone <= 1; bone += 2) {
        const mat4s crossed = glms_rotate_z(root, (float)bone * 0.9F);
        Batch_Add(batch, BOX, &(solid_t){ glms_scale(crossed, (vec3s){ { 36, 5, 5 } }), .color = color });
    }
}

void Model_Draw(const model_t *model, const pose_t *pose, batch_t *batch) {
    if (pose->animation == WG_ANIMATION_DECAY && pose->animation_time > SINK_SECONDS) {
        if (model->carriage < CARRIAGE_ENGINE)
            DrawBones(model, pose, batch);
        return;
    }
    color_t colors[MATERIAL_COUNT];
    for (material_t material = TEAM; material < MATERIAL_COUNT; material++)
        colors[material] = ColorOf(model, pose, material);
    const stance_t stance = StanceOf(model, pose);
    const mat4s root = Root(model, pose, &stance);
    LIST_EACH (const piece_t, piece, &model->pieces) {
        if (piece->material == EYE && !pose->is_close_up)
            continue;
        const float angle = stance.joints[piece->joint];
        const bool glows = piece->material == MAGIC || piece->material == LAMP;
        const solid_t solid = { glms_mat4_mul(angle != 0 ? Turn(root, piece, angle) : root, piece->transform),
                                piece->taper, glows, colors[piece->material] };
        Batch_Add(batch, piece->shape, &solid);
    }
    DrawLoad(pose, root, colors, batch);
    DrawFlames(model, pose, root, batch);
    if (pose->construction < 1)
        DrawScaffold(model, pose, colors[WOOD], batch);
}
