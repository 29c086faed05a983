// Units, buildings, items, missiles and effects.
#pragma once

#include "client/play.h"

typedef struct figures_s figures_t;

figures_t *Figures_Create(play_t *play);
void Figures_Destroy(figures_t *figures);

// The solid ones, with the marks and the selection's rings.
void Figures_Draw(play_t *play);

// What glows or floats over them: effects, life bars and floating text.
void Figures_DrawEffects(play_t *play);

// The unit or item that is drawn at a point of the screen; 0 for none.
wgEntity_t Figures_Pick(const play_t *play, point_t point);

// Paints a picture of a type of unit, as for a button or a portrait.
void Figures_PaintPortrait(play_t *play, rect_t rect, uint32_t type, uint32_t team_color);
