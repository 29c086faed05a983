// Items and shops.
#pragma once

#include "game/common_state.h"

// Present from spawn.
typedef struct {
    NAMED const itemType_t *type;
    int charges;
    entityId_t carrier; // none while it lies in the world
    rawcode_t dropped_by;
    int user_data;
    bool invulnerable;
} item_t;

enum {
    STOCK_SIZE = 24
};

typedef struct {
    rawcode_t code;
    int count;
    int maximum;
} stockEntry_t;

typedef struct {
    stockEntry_t entries[STOCK_SIZE];
    int count;
} stock_t;
