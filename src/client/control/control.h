// The player's hand: the camera, the selection, orders and the command card.
#pragma once

#include "client/play.h"

typedef struct control_s control_t;

control_t *Control_Create(play_t *play);
void Control_Destroy(control_t *control);

bool Control_Handle(play_t *play, const SDL_Event *event);
void Control_Update(play_t *play);

// The command card with its tooltip, the selection box and the reason for a refusal.
void Control_Draw(play_t *play);

// What a click on the HUD can mean. The first is false if a left click there was no order, and should move the camera.
bool Control_ClickMap(play_t *play, float x, float y, int mouse_button);
void Control_ClickUnit(play_t *play, wgEntity_t unit, int clicks);
void Control_ClickItem(play_t *play, int inventory_slot, int mouse_button);
void Control_ClickQueue(play_t *play, int position); // from 0
void Control_SelectIdleWorker(play_t *play);
