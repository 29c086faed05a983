// Everything over the world but the command card: resources, minimap, unit panel, chat and what a map shows.
#pragma once

#include "client/play.h"

typedef struct hud_s hud_t;

hud_t *Hud_Create(play_t *play);
void Hud_Destroy(hud_t *hud);

bool Hud_Handle(play_t *play, const SDL_Event *event);
void Hud_Update(play_t *play);
void Hud_Draw(play_t *play);

// The map has hidden the interface, so the command card must not be drawn.
bool Hud_IsCinematic(const play_t *play);
