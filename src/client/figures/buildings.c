// Buildings. Each folk has its own house and turret, and a building's role says how they are laid out.
#include "client/figures/kit.h"

#define SMALL_PLOT 130.F // in the world's units
#define SMALLEST_PLOT 110.F

static const part_t human_house[] = {
    { BOX, STONE, { 0, 0, -14 }, .size = { 74, 60, 24 } },
    { BOX, WALL, { 0, 0, 10 }, .size = { 68, 54, 28 } },
    { ROOF, WALL, { 0, 0, 38 }, .size = { 68, 54, 24 } },
    { BOX, TEAM, { 0, -35, 33 }, { 76, 4, 47 }, .splay = -48, .mirrored = true },
    { BOX, WOOD, { 0, 0, 62 }, .size = { 80, 6, 5 } },
    { BOX, WOOD, { 0, 0, 35 }, .size = { 70, 56, 3 } },
    { BOX, WOOD, { 33, -26, 10 }, { 4, 4, 26 }, .mirrored = true },
    { BOX, DARK, { 36, 0, 0 }, .size = { 4, 16, 28 } },
    { BOX, LAMP, { 0, 0, 42 }, .size = { 70, 8, 8 } },
    { BOX, LAMP, { 10, 0, 18 }, .size = { 10, 56, 10 } },
    { BOX, STONE, { -18, 16, 44 }, .size = { 10, 10, 28 } },
};
static const part_t human_turret[] = {
    { DRUM, STONE, { 0, 0, -14 }, { 56, 56, 104 }, .taper = 18 },
    { DRUM, WALL, { 0, 0, 88 }, { 54, 54, 24 }, .taper = -12 },
    { BOX, LAMP, { 0, 0, 94 }, .size = { 60, 11, 12 } },
    { DRUM, TEAM, { 0, 0, 112 }, { 70, 70, 50 }, .taper = 100 },
    { BALL, GOLD, { 0, 0, 156 }, .size = { 9, 9, 12 } },
};
static const part_t orc_house[] = {
    { DRUM, WOOD, { 0, 0, -14 }, { 74, 74, 42 }, .taper = 8 },
    { DRUM, WALL, { 0, 0, 26 }, { 86, 86, 16 }, .taper = 35 },
    { DRUM, TEAM, { 0, 0, 42 }, { 60, 60, 22 }, .taper = 80 },
    { SPIKE, BONE, { -34, 0, 26 }, { 8, 8, 32 }, .lean = -30, .around = 5 },
    { SPIKE, WOOD, { 0, 0, 56 }, { 6, 6, 26 }, .lean = 25, .around = 3 },
    { BOX, DARK, { 36, 0, 0 }, { 12, 22, 26 }, .taper = 25 },
};
static const part_t orc_turret[] = {
    { BOX, WOOD, { 30, 0, -10 }, { 9, 9, 130 }, .lean = -5, .around = 4 },
    { PRISM, WALL, { 0, 0, 70 }, { 54, 54, 24 }, .taper = -22 },
    { BALL, MAGIC, { 0, 0, 92 }, .size = { 22, 22, 22 } },
    { PRISM, TEAM, { 0, 0, 118 }, { 72, 72, 28 }, .taper = 100 },
    { SPIKE, BONE, { 28, 0, 86 }, { 8, 8, 30 }, .lean = 55, .around = 4 },
};
static const part_t undead_house[] = {
    { BOX, STONE, { 0, 0, -14 }, { 82, 82, 32 }, .taper = 16 },
    { BOX, TEAM, { 0, 0, 18 }, { 60, 60, 8 }, .taper = 6 },
    { BOX, WALL, { 0, 0, 26 }, { 52, 52, 24 }, .taper = 40 },
    { BALL, MAGIC, { 0, 0, 54 }, { 18, 18, 28 }, .joint = SPINNER },
    { SPIKE, BONE, { 30, 30, 14 }, { 9, 9, 38 }, .lean = -10, .splay = 10, .around = 4 },
    { BOX, MAGIC, { 36, 0, 0 }, { 8, 16, 17 }, .taper = 30 },
};
static const part_t undead_turret[] = {
    { PRISM, STONE, { 0, 0, -14 }, { 66, 66, 36 }, .taper = 25 },
    { BOX, WALL, { 0, 0, 22 }, { 36, 36, 80 }, .taper = 45 },
    { BOX, TEAM, { 0, 0, 92 }, { 26, 26, 16 }, .taper = -50 },
    { SPIKE, BONE, { 16, 0, 104 }, { 8, 8, 34 }, .lean = 16, .around = 4 },
    { BALL, MAGIC, { 0, 0, 116 }, { 20, 20, 36 }, .joint = SPINNER },
};
static const part_t elf_house[] = {
    { DRUM, WALL, { 0, 0, -14 }, { 64, 64, 50 }, .taper = 25 },
    { DRUM, LEAF, { 0, 0, 32 }, { 84, 84, 13 }, .taper = 28 },
    { DRUM, TEAM, { 0, 0, 45 }, { 58, 58, 16 }, .taper = 65 },
    { BALL, MAGIC, { 0, 0, 59 }, { 13, 13, 18 }, .joint = SPINNER },
    { SPIKE, WOOD, { -38, 0, -4 }, { 13, 11, 44 }, .lean = 14, .around = 5 },
    { BOX, LAMP, { 27, 0, 0 }, { 8, 16, 22 }, .taper = 40 },
};
static const part_t elf_turret[] = {
    { PRISM, WALL, { 0, 0, -14 }, { 38, 38, 104 }, .taper = 45 },
    { DRUM, TEAM, { 0, 0, 86 }, { 76, 76, 24 }, .taper = 55 },
    { BALL, BONE, { 24, 0, 96 }, { 13, 13, 9 }, .lean = 40, .around = 5 },
    { BALL, MAGIC, { 0, 0, 110 }, { 16, 16, 22 }, .joint = SPINNER },
    { BALL, LEAF, { 20, 0, -6 }, { 30, 30, 28 }, .around = 3 },
};

static const part_t ancient[] = {
    { PRISM, WOOD, { 0, 0, 0 }, { 46, 46, 72 }, .taper = 35 },
    { SPIKE, WOOD, { -10, 0, 16 }, { 22, 18, 44 }, .lean = -112, .around = 5 },
    { BOX, WOOD, { 4, -14, 46 }, { 11, 11, 36 }, ARM, .taper = 40, .lean = 25, .splay = 75, .mirrored = true },
    { BOX, LAMP, { 18, -7, 34 }, { 5, 6, 5 }, .mirrored = true },
    { PRISM, TEAM, { 0, 0, 16 }, { 46, 46, 10 }, .taper = 6 },
    { BALL, LEAF, { -12, 0, 66 }, .size = { 56, 60, 46 } },
    { BALL, LEAF, { -8, -27, 56 }, { 40, 38, 34 }, .mirrored = true },
    { BALL, TEAM, { 8, -22, 78 }, { 15, 15, 15 }, .mirrored = true },
    { BALL, TEAM, { -8, 0, 102 }, .size = { 17, 17, 17 } },
};
static const part_t well[] = {
    { DRUM, STONE, { 0, 0, -14 }, { 84, 84, 34 }, .taper = 10 },
    { DRUM, MAGIC, { 0, 0, 20 }, .size = { 56, 56, 2 } },
    { SPIKE, TEAM, { -34, 0, 18 }, { 16, 20, 50 }, .lean = 10, .around = 3 },
    { BALL, LEAF, { 40, 0, -4 }, { 28, 30, 28 }, .around = 3 },
};
static const part_t altar[] = {
    { DRUM, STONE, { 0, 0, -14 }, { 92, 92, 21 }, .taper = 6 },
    { DRUM, TEAM, { 0, 0, 7 }, { 58, 58, 5 }, .taper = 8 },
    { BOX, WALL, { -35, 0, 7 }, { 10, 11, 42 }, .taper = 25, .around = 5 },
    { SPIKE, GOLD, { -35, 0, 49 }, { 11, 11, 12 }, .around = 5 },
    { PRISM, WALL, { 0, 0, 12 }, { 24, 24, 18 }, .taper = 35 },
    { BALL, MAGIC, { 0, 0, 36 }, { 20, 20, 32 }, .joint = SPINNER },
};
static const part_t stall[] = {
    { BOX, WOOD, { 0, 0, -14 }, .size = { 52, 66, 32 } },
    { BOX, WOOD, { 22, 29, 18 }, { 4, 4, 26 }, .mirrored = true },
    { BOX, WALL, { -16, 0, 18 }, .size = { 20, 62, 32 } },
    { BOX, BONE, { -32, 0, 56 }, { 3, 74, 60 }, .lean = 103 },
    { BOX, TEAM, { -32, -30, 57 }, { 4, 15, 62 }, .lean = 103, .mirrored = true },
    { BOX, TEAM, { -32, 0, 57 }, { 4, 15, 62 }, .lean = 103 },
    { PRISM, WOOD, { 38, -26, 0 }, .size = { 16, 16, 18 } },
    { BALL, GOLD, { 38, 20, 0 }, .size = { 16, 16, 14 } },
    { BALL, MAGIC, { 36, 2, 0 }, .size = { 10, 10, 13 } },
};
static const part_t mine[] = {
    { BALL, STONE, { -8, 0, -26 }, .size = { 84, 92, 88 } },
    { BALL, STONE, { 8, -34, -12 }, { 44, 40, 46 }, .lean = 20, .mirrored = true },
    { BOX, DARK, { 28, 0, 0 }, .size = { 22, 24, 26 } },
    { BOX, WOOD, { 38, -14, 0 }, { 6, 6, 28 }, .mirrored = true },
    { BOX, WOOD, { 33, 0, 26 }, .size = { 18, 40, 6 } },
    { SPIKE, LAMP, { 6, 0, 44 }, { 15, 15, 26 }, .lean = 35, .around = 3 },
    { BALL, GOLD, { 12, -34, 24 }, { 18, 18, 16 }, .mirrored = true },
    { BALL, GOLD, { 46, 25, -2 }, .size = { 16, 16, 13 } },
};
static const part_t gate[] = {
    { DRUM, STONE, { 0, 0, -14 }, .size = { 96, 96, 19 } },
    { BOX, WALL, { 0, -36, 5 }, { 18, 16, 76 }, .taper = 20, .mirrored = true },
    { BOX, STONE, { 0, 0, 80 }, .size = { 20, 96, 14 } },
    { DRUM, MAGIC, { -2, 0, 42 }, { 70, 56, 4 }, .lean = 90 },
};
static const part_t banner[] = {
    { BOX, WOOD, { 0, 0, 0 }, .size = { 2, 2, 56 } },
    { BOX, TEAM, { 0, 0, 48 }, { 2, 14, 20 }, .taper = 70, .splay = -90 },
};
static const part_t stores[] = {
    { BOX, WOOD, { 0, 0, -4 }, .size = { 14, 14, 17 } },
    { PRISM, METAL, { 2, -16, -4 }, .size = { 12, 12, 18 } },
};

static void Place(model_t *model, kit_t kit, float x, float y, float scale) {
    Kit_Place(model, kit, (vec3s){ { x, y, 0 } }, scale);
}

static void LayOutHall(model_t *model, kit_t house, kit_t turret) {
    Place(model, house, 6, 0, 0.85F);
    Place(model, turret, -24, 0, 0.62F + 0.06F * (float)Kit_Choose(model, 3));
    Place(model, turret, 26, -36, 0.38F);
    Place(model, turret, 26, 36, 0.38F);
}

static void LayOutWorks(model_t *model, const wgUnitType_t *type, kit_t house, kit_t turret) {
    const float side = Kit_Choose(model, 2) ? 1 : -1;
    Place(model, house, 0, 12 * side, 0.85F);
    if (Kit_Choose(model, 3))
        Place(model, turret, -16, -30 * side, 0.42F + 0.1F * (float)Kit_Choose(model, 3));
    else
        Place(model, house, -6, -32 * side, 0.5F);
    if (type->roles & WG_ROLE_TRAINER) {
        Place(model, KIT(banner), 42, -30, 1);
        Place(model, KIT(banner), 42, 30, 1);
    } else {
        Place(model, KIT(stores), 32, -26 * side, 1);
    }
}

static bool IsWell(const model_t *model, const wgUnitType_t *type) {
    if (model->folk == FOLK_WILD)
        return type->roles & WG_ROLE_CASTER && type->weapon == WG_WEAPON_NONE;
    return model->folk == FOLK_ELF && type->food_made > 0;
}

void Kit_MakeBuilding(model_t *model, const wgUnitType_t *type) {
    const kit_t house =
        (kit_t[]){ KIT(human_house), KIT(orc_house), KIT(undead_house), KIT(elf_house), KIT(orc_house) }[model->folk];
    const kit_t turret = (kit_t[]){ KIT(human_turret), KIT(orc_turret), KIT(undead_turret), KIT(elf_turret),
                                    KIT(human_turret) }[model->folk];
    const float footprint = fminf(type->footprint_width, type->footprint_height);
    const float plot = glm_clamp(footprint > 0 ? footprint : 2 * type->radius, SMALLEST_PLOT, 512);
    model->carriage = CARRIAGE_BUILDING;
    model->scale = (0.85F * plot + 30) / 100;
    model->size.radius = 52;
    if (type->roles & WG_ROLE_MINE) {
        Kit_Add(model, KIT(mine));
        if (model->folk != FOLK_WILD)
            Place(model, turret, -26, 30, 0.55F);
    } else if (type->roles & WG_ROLE_GATE) {
        Kit_Add(model, KIT(gate));
    } else if (type->roles & WG_ROLE_ANCIENT) {
        model->palette[LEAF] =
            Color_Mix(model->palette[LEAF], model->palette[GOLD], 0.2F * (float)Kit_Choose(model, 4));
        Place(model, KIT(ancient), 0, 0, plot > SMALL_PLOT ? 1 : 1.3F);
    } else if (type->roles & WG_ROLE_HALL) {
        LayOutHall(model, house, turret);
    } else if (type->roles & WG_ROLE_ALTAR) {
        Kit_Add(model, KIT(altar));
    } else if (type->roles & WG_ROLE_SHOP) {
        Kit_Add(model, KIT(stall));
    } else if (IsWell(model, type)) {
        Kit_Add(model, KIT(well));
    } else if (type->food_made > 0) {
        Kit_Add(model, house);
    } else if (type->weapon != WG_WEAPON_NONE || plot <= SMALL_PLOT) {
        Place(model, turret, 0, 0, fminf(1.1F, 2 / model->scale));
    } else {
        LayOutWorks(model, type, house, turret);
    }
}
