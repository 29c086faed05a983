// Keeps one model for each type.
#include "client/figures/kit.h"

#include <string.h>

#include "client/figures/element.h"

struct models_s {
    const wgGame_t *game;
    LIST(model_t *) made; // in order of type
};

models_t *Models_Create(const wgGame_t *game) {
    models_t *models = Client_Alloc(sizeof *models);
    models->game = game;
    return models;
}

void Models_Destroy(models_t *models) {
    for (int i = 0; i < models->made.count; i++) {
        LIST_FREE(&models->made.items[i]->pieces);
        free(models->made.items[i]);
    }
    LIST_FREE(&models->made);
    free(models);
}

// The radius is the kit's to say, since a spear or a wing is no part of it.
static void Measure(model_t *model) {
    LIST_EACH (const piece_t, piece, &model->pieces)
        if (piece->joint != ARM)
            model->size.height =
                fmaxf(model->size.height, piece->transform.col[3].z + fmaxf(piece->transform.col[2].z, 0));
    model->size.height *= model->scale;
    model->size.radius *= model->scale;
}

// Maps give a unit that should not be seen a path that leads to nothing, or a model that is made to be empty.
static bool IsBlank(const char *path) {
    const bool has_no_folder = *path && !strchr(path, '\\') && !strchr(path, '/');
    return has_no_folder || Name_Mentions(path, "dummy") || Name_Mentions(path, "invisible");
}

static model_t *Make(const wgGame_t *game, uint32_t id) {
    model_t *model = Client_Alloc(sizeof *model);
    wgUnitType_t type;
    const bool is_unit = Wg_GetUnitType(game, id, &type);
    Kit_Begin(model, id, is_unit ? type.race : "");
    model->is_blank = is_unit && IsBlank(type.model);
    if (!is_unit)
        Kit_MakeItem(model);
    else if (type.roles & WG_ROLE_STRUCTURE)
        Kit_MakeBuilding(model, &type);
    else
        Kit_MakeBody(model, &type);
    Measure(model);
    return model;
}

const model_t *Models_Get(models_t *models, uint32_t type) {
    int low = 0;
    for (int high = models->made.count; low < high;) {
        const int middle = (low + high) / 2;
        if (models->made.items[middle]->type == type)
            return models->made.items[middle];
        if (models->made.items[middle]->type < type)
            low = middle + 1;
        else
            high = middle;
    }
    LIST_RESERVE(&models->made, models->made.count + 1);
    model_t **place = &models->made.items[low];
    memmove(place + 1, place, (size_t)(models->made.count++ - low) * sizeof *place);
    *place = Make(models->game, type);
    return *place;
}

bool Model_IsBlank(const model_t *model) {
    return model->is_blank;
}

modelSize_t Model_Size(const model_t *model) {
    return model->size;
}
