// How a piece of magic looks, guessed from its name.
#pragma once

#include <stdbool.h>

#include "client/core/color.h"

typedef enum {
    DRIFT_UP,
    DRIFT_DOWN,
    DRIFT_OUT,
} drift_t;

typedef struct {
    color_t color;
    drift_t drift;
    bool is_electric;
} element_t;

// By the words in the name of an ability, a buff or a model. Any name has one, and always the same.
element_t Element_Of(const char *name);

// In any case, and anywhere in the name.
bool Name_Mentions(const char *name, const char *word);
