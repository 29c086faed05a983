#include "client/figures/kit.h"

#include <string.h>

#define SHOULDER_HEIGHT 62.F

// As far as MAGIC; the other materials are the same for all.
static const uint32_t palettes[FOLK_COUNT][WOOD] = {
    [FOLK_HUMAN] = { 0xB5653C, 0xF2C29B, 0xEDE4CF, 0xC9D2DC, 0xF0E6CE, 0xA9ADB3, 0x6DAA45, 0x8FDCFF },
    [FOLK_ORC] = { 0xA8482C, 0x74AE45, 0x7A5233, 0x7C8088, 0xC9A070, 0x8A7A68, 0x8A9A3C, 0xFF9A3C },
    [FOLK_UNDEAD] = { 0x6B4A8C, 0xCFD6C4, 0x453A5C, 0x76809A, 0xA8A4B4, 0x7C7A8C, 0x5A6B55, 0x7DFF8A },
    [FOLK_ELF] = { 0x4FA08C, 0xB99BE0, 0x3F7F5C, 0xCDE4E0, 0xEADFC4, 0xA5B3B8, 0x58B87A, 0x9CF5F0 },
    [FOLK_WILD] = { 0xB5653C, 0xB08A5C, 0x6B5138, 0x9AA0A6, 0xE3D2AC, 0x9C978C, 0x6DAA45, 0xD79CFF },
};

static const uint32_t wild_skins[] = { 0xB98A55, 0x8FA65A, 0xD9A878, 0x7C9CB8, 0xB8654A, 0x9A948C, 0x5FA39A, 0x8A6B55 };
static const uint32_t wild_colors[] = { 0xC2683C, 0x3F8F9C, 0xD1A23C, 0x8C5AA8, 0xB04848, 0x5C7FC2 };

static folk_t FolkOf(const char *race) {
    static const char *const races[] = { "human", "orc", "undead", "nightelf" };
    folk_t folk = FOLK_HUMAN;
    while (folk < FOLK_WILD && strcmp(race, races[folk]) != 0)
        folk++;
    return folk;
}

int Kit_Choose(model_t *model, int count) {
    model->variety = (model->variety ^ model->variety >> 15) * 0x9E3779B1U + 1;
    return (int)((model->variety >> 16) % (uint32_t)count);
}

void Kit_Begin(model_t *model, uint32_t type, const char *race) {
    *model = (model_t){ .type = type, .variety = type * 0x85EBCA6BU, .folk = FolkOf(race), .scale = 1 };
    for (material_t material = TEAM; material < WOOD; material++)
        model->palette[material] = Color_Opaque(palettes[model->folk][material]);
    model->palette[WOOD] = Color_Opaque(0x8F6238);
    model->palette[DARK] = Color_Opaque(0x2E2622);
    model->palette[EYE] = model->palette[DARK];
    model->palette[BONE] = Color_Opaque(0xF2ECD8);
    model->palette[GOLD] = Color_Opaque(0xFFCB3D);
    model->palette[LAMP] = Color_Opaque(0xFFD970);
    const color_t accent = Color_Opaque(wild_colors[Kit_Choose(model, COUNT_OF(wild_colors))]);
    model->palette[CLOTH] = Color_Mix(model->palette[CLOTH], accent, 0.25F);
    if (model->folk != FOLK_WILD)
        return;
    model->palette[SKIN] = Color_Opaque(wild_skins[Kit_Choose(model, COUNT_OF(wild_skins))]);
    model->palette[TEAM] = accent;
}

// `side` is 1 for the part as it is written, and -1 for its twin.
static void AddPiece(model_t *model, const part_t *part, mat4s frame, float side) {
    const vec3s base = { { part->base[0], part->base[1] * side, part->base[2] } };
    mat4s transform = glms_translate(frame, base);
    transform = glms_rotate_x(transform, glm_rad(part->splay * side));
    transform = glms_rotate_y(transform, glm_rad(part->lean));
    transform = glms_scale(transform, (vec3s){ { part->size[0], part->size[1], part->size[2] } });

    const bool is_arm = part->joint == ARM || part->joint == LEFT_ARM;
    const bool changes_side = side < 0 && (part->joint == ARM || part->joint == LEG || part->joint == WING);
    const vec3s pivot = glms_mat4_mulv3(frame, is_arm ? (vec3s){ { 0, 0, SHOULDER_HEIGHT } } : base, 1);
    LIST_PUSH(&model->pieces, (piece_t){ transform, pivot, part->shape, part->material,
                                         changes_side ? part->joint + 1 : part->joint, part->taper / 100 });
}

void Kit_Place(model_t *model, kit_t kit, vec3s place, float scale) {
    const mat4s frame = glms_scale_uni(glms_translate_make(place), scale);
    for (const part_t *part = kit.parts; part < kit.parts + kit.count; part++) {
        AddPiece(model, part, frame, 1);
        if (part->mirrored)
            AddPiece(model, part, frame, -1);
        for (int copy = 1; copy < part->around; copy++)
            AddPiece(model, part, glms_rotate_z(frame, 2 * GLM_PIf * (float)copy / (float)part->around), 1);
    }
}

void Kit_Add(model_t *model, kit_t kit) {
    Kit_Place(model, kit, glms_vec3_zero(), 1);
}
