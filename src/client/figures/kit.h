// The models that our own code makes: lists of solids on simple joints, put together from kits of parts.
//
// In a kit x runs forward, y left and z up. A person is about 100 high, and a building's plot is 100 across.
#pragma once

#include "client/figures/model.h"

typedef enum {
    TEAM,
    SKIN,
    CLOTH,
    METAL,
    WALL,
    STONE,
    LEAF,
    MAGIC, // glows
    WOOD,
    DARK,
    BONE,
    GOLD,
    LAMP, // glows
    EYE,  // drawn only from close up
    MATERIAL_COUNT,
} material_t;

// A mirrored part takes the joint after its own, where there is one for the left.
typedef enum {
    FIXED,
    ARM,
    LEFT_ARM,
    LEG,
    LEFT_LEG,
    WING,
    LEFT_WING,
    LEVER,   // of a siege engine
    SPINNER, // about the upright axis
    JOINT_COUNT,
} joint_t;

typedef struct {
    shape_t shape;
    material_t material;
    float base[3];
    float size[3];
    joint_t joint; // an arm turns about the shoulder, and the others about the part's base
    float taper;   // in percent
    float lean;    // forwards, in degrees
    float splay;   // to the right, in degrees
    bool mirrored; // it is on the right, and has a twin on the left
    int around;    // so many copies stand in a circle
} part_t;

typedef struct {
    const part_t *parts;
    int count;
} kit_t;

#define KIT(parts) ((kit_t){ parts, COUNT_OF(parts) })

typedef enum {
    FOLK_HUMAN,
    FOLK_ORC,
    FOLK_UNDEAD,
    FOLK_ELF,
    FOLK_WILD,
    FOLK_COUNT,
} folk_t;

typedef enum {
    CARRIAGE_WALKER,
    CARRIAGE_BEAST,
    CARRIAGE_FLOATER,
    CARRIAGE_ENGINE,
    CARRIAGE_BUILDING,
} carriage_t;

typedef struct {
    mat4s transform;
    vec3s pivot;
    shape_t shape;
    material_t material;
    joint_t joint;
    float taper;
} piece_t;

struct model_s {
    uint32_t type;
    uint32_t variety; // a hash of the type, which choices use up
    folk_t folk;
    carriage_t carriage;
    bool shoots;
    bool is_blank;
    float scale; // from the kits' units to the world's
    modelSize_t size;
    color_t palette[MATERIAL_COUNT];
    LIST(piece_t) pieces;
};

// Chooses the folk and the palette.
void Kit_Begin(model_t *model, uint32_t type, const char *race);

// From 0 to count - 1, and always the same for a type.
int Kit_Choose(model_t *model, int count);
void Kit_Add(model_t *model, kit_t kit);
void Kit_Place(model_t *model, kit_t kit, vec3s place, float scale);

void Kit_MakeBody(model_t *model, const wgUnitType_t *type);
void Kit_MakeBuilding(model_t *model, const wgUnitType_t *type);
void Kit_MakeItem(model_t *model);
