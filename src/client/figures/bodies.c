// Whatever is not a building: a body is chosen by how the type moves, and its gear by how it fights.
#include <string.h>

#include "client/figures/kit.h"

#define LONGEST_REACH 200.F // a weapon with more range is ranged

static const part_t torso[] = {
    { BOX, TEAM, { 0, 0, 30 }, { 22, 26, 38 }, .taper = -30 },
    { BALL, SKIN, { 3, 0, 65 }, .size = { 28, 28, 29 } },
    { BOX, EYE, { 14, -5, 75 }, { 4, 3, 5 }, .mirrored = true },
    { BOX, SKIN, { 0, -22, 62 }, { 11, 11, 30 }, ARM, .lean = 145, .mirrored = true },
};
static const part_t legs[] = { { BOX, CLOTH, { 0, -8, 33 }, { 13, 12, 33 }, LEG, .lean = 180, .mirrored = true } };
static const part_t robe[] = { { PRISM, CLOTH, { 0, 0, 0 }, { 46, 46, 44 }, .taper = 45 } };
static const part_t pauldrons[] = { { SPIKE, METAL, { 0, -22, 58 }, { 24, 22, 17 }, .splay = 20, .mirrored = true } };
static const part_t regalia[] = {
    { BOX, TEAM, { -30, 0, 12 }, { 4, 52, 60 }, .taper = 40, .lean = 16 },
    { BALL, GOLD, { 0, -24, 55 }, { 26, 24, 20 }, .mirrored = true },
};

static const part_t helmet[] = {
    { PRISM, METAL, { 1, 0, 82 }, { 31, 31, 14 }, .taper = 45 },
    { ROOF, TEAM, { -2, 0, 94 }, .size = { 24, 9, 11 } },
};
static const part_t horns[] = { { SPIKE, BONE, { 2, -10, 84 }, { 9, 9, 26 }, .splay = 45, .mirrored = true } };
static const part_t hood[] = { { PRISM, CLOTH, { -1, 0, 76 }, { 34, 34, 30 }, .taper = 85, .lean = -22 } };
static const part_t ears[] = {
    { SPIKE, SKIN, { 0, -10, 80 }, { 8, 8, 24 }, .lean = -25, .splay = 55, .mirrored = true },
    { BALL, LEAF, { -4, 0, 76 }, .size = { 30, 26, 23 } },
};
static const part_t straw_hat[] = { { PRISM, WALL, { 1, 0, 86 }, { 40, 40, 13 }, .taper = 90 } };
static const part_t pointed_hat[] = { { PRISM, TEAM, { 1, 0, 85 }, { 40, 40, 36 }, .taper = 100, .lean = -10 } };
static const part_t crown[] = { { PRISM, GOLD, { 2, 0, 88 }, { 21, 21, 12 }, .taper = -35 } };

static const part_t sword[] = { { BOX, METAL, { 14, -24, 36 }, { 11, 5, 56 }, ARM, .taper = 55, .lean = 42 } };
static const part_t axe[] = {
    { BOX, WOOD, { 10, -24, 30 }, { 5, 5, 56 }, ARM, .lean = 38 },
    { BOX, METAL, { 34, -24, 70 }, { 14, 6, 22 }, ARM, .taper = -80, .lean = 128 },
};
static const part_t spear[] = {
    { BOX, WOOD, { -10, -24, 20 }, { 5, 5, 84 }, ARM, .lean = 52 },
    { SPIKE, METAL, { 55, -24, 71 }, { 11, 9, 24 }, ARM, .lean = 52 },
};
static const part_t club[] = { { PRISM, WOOD, { 12, -24, 34 }, { 8, 8, 54 }, ARM, .taper = -160, .lean = 42 } };
static const part_t shield[] = { { PRISM, TEAM, { 17, 22, 44 }, { 38, 30, 7 }, LEFT_ARM, .taper = 30, .lean = 70 } };
static const part_t bow[] = {
    { BOX, WOOD, { 32, 8, 48 }, { 6, 6, 38 }, LEFT_ARM, .taper = 40, .lean = -30, .splay = -40 },
    { BOX, WOOD, { 32, 8, 48 }, { 6, 6, 38 }, LEFT_ARM, .taper = 40, .lean = 210, .splay = -40 },
    { BOX, BONE, { -18, 6, 42 }, { 9, 9, 40 }, .splay = 25 },
};
static const part_t gun[] = { { PRISM, DARK, { 2, -18, 42 }, { 8, 8, 54 }, ARM, .taper = -60, .lean = 88 } };
static const part_t staff[] = {
    { BOX, WOOD, { 16, -26, 4 }, { 5, 5, 90 }, ARM, .lean = 6 },
    { BALL, MAGIC, { 26, -26, 90 }, { 19, 19, 22 }, .joint = ARM },
};

static const part_t beast[] = {
    { BALL, SKIN, { -40, 0, 40 }, { 40, 40, 78 }, .lean = 88 },
    { BOX, SKIN, { 26, 0, 52 }, { 26, 26, 34 }, .taper = 45, .lean = 100 },
    { BOX, EYE, { 44, -9, 52 }, { 5, 4, 5 }, .mirrored = true },
    { BOX, CLOTH, { 19, -12, 32 }, { 11, 10, 32 }, LEG, .lean = 180, .mirrored = true },
    { BOX, CLOTH, { -21, 12, 32 }, { 11, 10, 32 }, LEG, .lean = 180, .mirrored = true },
    { SPIKE, SKIN, { -34, 0, 44 }, { 10, 10, 30 }, .lean = -65 },
};
static const part_t quills[] = {
    { SPIKE, TEAM, { 12, 0, 50 }, { 30, 32, 30 }, .lean = -25 },
    { SPIKE, TEAM, { -12, 0, 48 }, { 28, 30, 26 }, .lean = -35 },
};
static const part_t tusks[] = {
    { SPIKE, BONE, { 36, -9, 58 }, { 7, 7, 24 }, .lean = 25, .splay = 25, .mirrored = true }
};
static const part_t horse[] = {
    { BOX, TEAM, { -4, 0, 26 }, { 66, 36, 30 }, .taper = 15 },
    { BOX, WOOD, { 22, 0, 44 }, { 22, 16, 38 }, .taper = 25, .lean = 30 },
    { BOX, WOOD, { 34, 0, 78 }, { 17, 16, 30 }, .taper = 35, .lean = 115 },
    { BOX, WOOD, { 20, -11, 32 }, { 10, 9, 32 }, LEG, .lean = 180, .mirrored = true },
    { BOX, WOOD, { -27, 11, 32 }, { 10, 9, 32 }, LEG, .lean = 180, .mirrored = true },
    { SPIKE, DARK, { -34, 0, 50 }, { 11, 11, 32 }, .lean = -125 },
};
static const part_t flyer[] = {
    { BALL, SKIN, { -36, 0, 22 }, { 32, 34, 72 }, .lean = 90 },
    { BALL, SKIN, { 38, 0, 20 }, .size = { 28, 22, 22 } },
    { SPIKE, GOLD, { 48, 0, 30 }, { 10, 10, 20 }, .lean = 100 },
    { SPIKE, CLOTH, { -26, 0, 22 }, { 12, 22, 48 }, .lean = -90 },
    { BOX, TEAM, { 4, -10, 28 }, { 52, 4, 72 }, WING, .taper = 72, .lean = -14, .splay = 80, .mirrored = true },
};
static const part_t airship[] = {
    { BALL, TEAM, { -50, 0, 62 }, { 60, 62, 100 }, .lean = 90 },
    { BOX, WOOD, { 0, 0, 0 }, { 38, 22, 18 }, .taper = -30 },
    { BOX, LAMP, { 0, 0, 18 }, .size = { 14, 14, 18 } },
    { BOX, WALL, { 0, 0, 92 }, { 76, 8, 3 }, .joint = SPINNER },
};
static const part_t wagon[] = {
    { BOX, WOOD, { 0, 0, 14 }, .size = { 76, 42, 14 } },
    { PRISM, DARK, { 25, -21, 16 }, { 32, 32, 9 }, .splay = 90, .mirrored = true },
    { PRISM, DARK, { -25, -21, 16 }, { 32, 32, 9 }, .splay = 90, .mirrored = true },
    { ROOF, TEAM, { 14, 0, 28 }, .size = { 42, 46, 26 } },
};
static const part_t catapult[] = { { BOX, WALL, { 4, 0, 34 }, { 8, 9, 66 }, LEVER, .taper = -130, .lean = -62 } };
static const part_t cannon[] = { { PRISM, METAL, { -20, 0, 42 }, { 26, 26, 76 }, .taper = 25, .lean = 80 } };
static const part_t ship[] = {
    { PRISM, WOOD, { 0, 0, -6 }, { 110, 40, 30 }, .taper = -35 },
    { BOX, WALL, { -38, 0, 24 }, .size = { 28, 32, 15 } },
    { BOX, DARK, { 4, 0, 24 }, .size = { 5, 5, 84 } },
    { BOX, TEAM, { 18, 0, 40 }, { 5, 68, 60 }, .taper = 35, .lean = -12 },
};
static const part_t ward[] = {
    { PRISM, WOOD, { 0, 0, 0 }, { 16, 16, 56 }, .taper = 35 },
    { BOX, TEAM, { 0, 0, 38 }, .size = { 10, 38, 12 } },
    { BALL, MAGIC, { 0, 0, 56 }, { 24, 24, 26 }, .joint = SPINNER },
};
static const part_t sprite[] = {
    { BALL, MAGIC, { 0, 0, 34 }, { 32, 32, 34 }, .joint = SPINNER },
    { BOX, TEAM, { -4, -10, 52 }, { 12, 4, 30 }, WING, .taper = -120, .splay = 65, .mirrored = true },
};

static const part_t chest[] = {
    { BOX, WOOD, { 0, 0, 0 }, .size = { 30, 44, 20 } },
    { BOX, TEAM, { 0, 0, 20 }, { 32, 46, 11 }, .taper = 25 },
    { BOX, GOLD, { 0, 0, 0 }, .size = { 35, 9, 33 } },
};
static const part_t flask[] = {
    { BALL, TEAM, { 0, 0, 0 }, .size = { 34, 34, 32 } },
    { PRISM, BONE, { 0, 0, 28 }, { 11, 11, 15 }, .taper = -40 },
};
static const part_t gem[] = {
    { PRISM, GOLD, { 0, 0, 0 }, { 34, 34, 8 }, .taper = 25 },
    { BALL, TEAM, { 0, 0, 8 }, { 26, 26, 36 }, .joint = SPINNER },
};
static const part_t tome[] = {
    { BOX, BONE, { 0, 0, 2 }, { 32, 30, 12 }, .lean = 25 },
    { BOX, TEAM, { 5, 0, 13 }, { 37, 34, 4 }, .lean = 25 },
    { SPIKE, GOLD, { 7, 0, 16 }, { 14, 14, 8 }, .lean = 25 },
};

static bool IsCaster(const wgUnitType_t *type) {
    return type->roles & (WG_ROLE_CASTER | WG_ROLE_HERO) && type->range > LONGEST_REACH;
}

static kit_t Headgear(model_t *model, const wgUnitType_t *type) {
    const kit_t native[FOLK_COUNT] = { KIT(helmet), KIT(horns), KIT(hood), KIT(ears), KIT(horns) };
    if (type->roles & WG_ROLE_HERO)
        return (kit_t[]){ KIT(crown), native[model->folk],
                          IsCaster(type) ? KIT(pointed_hat) : KIT(horns) }[Kit_Choose(model, 3)];
    if (type->roles & WG_ROLE_WORKER && model->folk != FOLK_UNDEAD)
        return KIT(straw_hat);
    if (IsCaster(type))
        return Kit_Choose(model, 3) ? KIT(pointed_hat) : KIT(hood);
    return model->shoots && model->folk == FOLK_HUMAN ? KIT(hood) : native[model->folk];
}

static kit_t Weapon(model_t *model, const wgUnitType_t *type) {
    if (type->weapon == WG_WEAPON_NONE)
        return (kit_t){ 0 };
    if (type->roles & WG_ROLE_WORKER)
        return KIT(axe);
    if (IsCaster(type))
        return KIT(staff);
    if (model->shoots)
        return type->weapon == WG_WEAPON_MISSILE ? KIT(bow) : KIT(gun);
    const kit_t native[FOLK_COUNT] = { KIT(sword), KIT(axe), KIT(axe), KIT(sword), KIT(club) };
    return (kit_t[]){ native[model->folk], native[model->folk], KIT(spear), KIT(sword) }[Kit_Choose(model, 4)];
}

// From the waist up.
static void AddPerson(model_t *model, const wgUnitType_t *type, vec3s place, float scale) {
    Kit_Place(model, KIT(torso), place, scale);
    Kit_Place(model, Headgear(model, type), place, scale);
    Kit_Place(model, Weapon(model, type), place, scale);
    if (type->roles & WG_ROLE_HERO)
        Kit_Place(model, KIT(regalia), place, scale);
    else if (type->weapon == WG_WEAPON_MELEE && !(type->roles & WG_ROLE_WORKER))
        Kit_Place(model, model->folk == FOLK_HUMAN ? KIT(shield) : KIT(pauldrons), place, scale);
}

static void MakeWalker(model_t *model, const wgUnitType_t *type) {
    const bool hovers = type->movement == WG_MOVE_HOVER;
    const vec3s place = { { 0, 0, hovers ? 14.F : 0 } };
    model->scale *= 0.9F + 0.05F * (float)Kit_Choose(model, 4);
    model->carriage = hovers ? CARRIAGE_FLOATER : CARRIAGE_WALKER;
    model->size = (modelSize_t){ .radius = 30, .is_upright = true };
    Kit_Place(model, hovers || IsCaster(type) ? KIT(robe) : KIT(legs), place, 1);
    AddPerson(model, type, place, 1);
}

// An animal does not share its folk's skin.
static void GrowFur(model_t *model) {
    static const uint32_t furs[] = { 0x9A6A40, 0x7C8088, 0xC49A5C, 0x6A5648, 0xB0B4B0 };
    if (model->folk != FOLK_WILD)
        model->palette[SKIN] = Color_Opaque(furs[Kit_Choose(model, COUNT_OF(furs))]);
    model->palette[CLOTH] = Color_Mix(model->palette[SKIN], model->palette[DARK], 0.45F);
}

static void MakeBeast(model_t *model, const wgUnitType_t *type) {
    GrowFur(model);
    model->carriage = CARRIAGE_BEAST;
    Kit_Add(model, KIT(beast));
    if (type->weapon == WG_WEAPON_NONE) {
        model->palette[SKIN] = Color_Mix(model->palette[SKIN], model->palette[BONE], 0.7F);
        model->scale *= 0.7F;
        return;
    }
    Kit_Add(model, KIT(quills));
    if (Kit_Choose(model, 2))
        Kit_Add(model, KIT(tusks));
}

static bool IsBeast(model_t *model, const wgUnitType_t *type) {
    if (type->roles & (WG_ROLE_HERO | WG_ROLE_WORKER) || IsCaster(type) || type->movement == WG_MOVE_HOVER)
        return false;
    if (strcmp(type->race, "critters") == 0)
        return true;
    if (model->folk == FOLK_WILD)
        return Kit_Choose(model, model->shoots ? 4 : 2) == 0;
    const bool is_heavy = type->radius > 31 && model->folk >= FOLK_UNDEAD;
    return !model->shoots && (type->cost.food == 0 || is_heavy) && Kit_Choose(model, 3);
}

// A model's own scale says little, since the art that it was meant for may be of any size.
static float Stature(const wgUnitType_t *type) {
    const float bulk = 0.72F + glm_clamp(type->radius, 16, 64) / 130 + glm_clamp(type->life, 0, 2000) / 4500;
    const float drawn = sqrtf(glm_clamp(type->scale, 0.5F, 2));
    return type->roles & WG_ROLE_HERO ? 1.42F * sqrtf(drawn) : bulk * drawn;
}

void Kit_MakeBody(model_t *model, const wgUnitType_t *type) {
    const bool is_mechanical = type->roles & WG_ROLE_MECHANICAL;
    model->shoots = type->range > LONGEST_REACH;
    model->scale = Stature(type);
    model->size.radius = 42;
    model->carriage = CARRIAGE_FLOATER;
    if (type->roles & WG_ROLE_WARD || type->speed <= 0) {
        model->carriage = CARRIAGE_ENGINE;
        model->size.radius = 24;
        Kit_Add(model, KIT(ward));
    } else if (type->movement == WG_MOVE_FLY) {
        GrowFur(model);
        Kit_Add(model, is_mechanical ? KIT(airship) : KIT(flyer));
    } else if (type->movement == WG_MOVE_FLOAT) {
        model->size.radius = 64;
        Kit_Add(model, KIT(ship));
    } else if (is_mechanical) {
        model->carriage = CARRIAGE_ENGINE;
        Kit_Add(model, KIT(wagon));
        Kit_Add(model, type->weapon == WG_WEAPON_ARTILLERY ? KIT(catapult) : KIT(cannon));
    } else if (type->roles & WG_ROLE_WORKER && type->weapon == WG_WEAPON_NONE) {
        model->size.radius = 26;
        Kit_Add(model, KIT(sprite));
    } else if (type->movement == WG_MOVE_HORSE) {
        model->carriage = CARRIAGE_BEAST;
        Kit_Add(model, KIT(horse));
        AddPerson(model, type, (vec3s){ { -6, 0, 30 } }, 0.82F);
    } else if (IsBeast(model, type)) {
        MakeBeast(model, type);
    } else {
        MakeWalker(model, type);
    }
}

void Kit_MakeItem(model_t *model) {
    model->carriage = CARRIAGE_ENGINE;
    model->scale = 1.2F;
    model->size.radius = 26;
    model->palette[TEAM] = Color_Mix(model->palette[TEAM], model->palette[BONE], 0.1F);
    Kit_Add(model, (kit_t[]){ KIT(chest), KIT(flask), KIT(gem), KIT(tome) }[Kit_Choose(model, 4)]);
}
