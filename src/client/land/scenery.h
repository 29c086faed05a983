// The destructables as the viewer last saw them, and the props that stand for them.
#pragma once

#include "client/land/fog.h"
#include "client/land/props.h"

typedef LIST(wgDestructable_t) destructableList_t;

typedef struct {
    destructableList_t known;
    destructableList_t spare;
    propList_t props;
    layer_t shade; // under the trees
} scenery_t;

scenery_t Scenery_Create(const wgTerrain_t *terrain);
void Scenery_Free(scenery_t *scenery);

// True if the props have changed. It also lays the bridges' decks on the ground.
bool Scenery_Refresh(scenery_t *scenery, play_t *play, const fog_t *fog, bool forgets);

// Its planks.
void Bridge_Build(propList_t *props, play_t *play, const wgDestructable_t *bridge);
