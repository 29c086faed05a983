// The sparse records that attach to an entity, and the pools that hold them.
// A record owns no other memory, so releasing it is all that its teardown needs.
#pragma once

#include "game/common_state.h"

// Outlives each cast to go on counting them. The count moves on when a cast starts and when it stops.
typedef struct {
    uint32_t serial;
} channel_t;

// Present from spawn.
typedef struct {
    NAMED const destructableType_t *type;
    float scale;
    int variation;
    bool invulnerable;
} destructable_t;

typedef struct {
    int gold;
} goldMine_t;

// Present from spawn.
typedef struct {
    NAMED const itemType_t *type;
    int charges;
    entityId_t carrier; // none while it lies in the world
    rawcode_t dropped_by;
    int user_data;
    bool invulnerable;
} item_t;

// A haunted or entangled mine. The plain mine waits hidden beneath it and keeps the gold.
typedef struct {
    entityId_t mine;
} mineOverlay_t;

typedef enum {
    RAVEN_WALKING,
    RAVEN_CHANGING, // still in the form that it is leaving
    RAVEN_SETTLING, // in its new form, but not yet free to act
    RAVEN_FLYING,
} ravenPhase_t;

typedef struct {
    ravenPhase_t phase;
    rawcode_t ability;
    gameTime_t phase_ends;
} raven_t;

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

// A gate may be off and still know where it leads.
typedef struct {
    vec2_t destination;
    bool active;
} wayGate_t;

// Which slot a record has is not state: records are saved under their entities.
typedef struct {
    int capacity; // slot 0 is reserved, so one less than this can be in use
    int peak;
    TRANSIENT int used;
    TRANSIENT int untouched; // the first slot that has never been given out
    TRANSIENT char *records; // allocated on first use
    TRANSIENT VECTOR(int) released;
} pool_t;

typedef struct {
#define POOL(Name, type, member, capacity) pool_t member;
#include "game/pool_list.inc"
#undef POOL
} pools_t;
