// The lobby.
#pragma once

#include "natives/natives.h"

void N_InitSetup(void);

// Turns the slots that `config` defined into players.
void N_FillSlots(const lobby_t *lobby);
