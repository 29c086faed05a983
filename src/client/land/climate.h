// The colours of a tileset, and the light at each hour.
#pragma once

#include "client/land/land.h"

// Colours are 0xRRGGBB.
typedef struct {
    const char *tilesets; // their letters
    uint32_t rock;
    uint32_t dark_leaves;
    uint32_t light_leaves;
    uint32_t shallows;
    uint32_t deeps;
    float conifers; // their share of the trees
} climate_t;

const climate_t *Climate_Find(char tileset);
light_t Climate_Light(float hour);
