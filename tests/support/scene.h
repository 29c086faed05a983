// An empty arena on authored rows, bound so that a C test can call the game directly.
#pragma once

#include "api/api.h"
#include "game/g_edict.h"
#include "testing.h"

#define CODE(text) Rawcode_FromString(text)

// `script` may hold rows, a scenario, or nothing.
wgWorld_t *Scene_Open(wgMode_t mode, const char *script);
void Scene_Close(wgWorld_t *match);

edict_t *Scene_Unit(const char *type, playerId_t owner, float x, float y);
void Scene_Wait(float seconds);

// Defines a cmocka test whose body runs once in each schema, with `match` open.
#define SCENE_TEST(name, script)                                         \
    static void name##_body(wgWorld_t *match);                           \
    TEST(name) {                                                         \
        for (wgMode_t mode = WG_MODE_ROC; mode <= WG_MODE_TFT; mode++) { \
            wgWorld_t *opened = Scene_Open(mode, script);                \
            name##_body(opened);                                         \
            Scene_Close(opened);                                         \
        }                                                                \
    }                                                                    \
    static void name##_body(UNUSED wgWorld_t *match)
