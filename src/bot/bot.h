// Computer players. They see through their own fog and act only by commands.
#pragma once

#include "game/common_state.h"

// Leads a ready-made army: learns skills, marches on the enemy and casts whatever is accepted. It keeps no
// state, so it carries on unchanged in a loaded world. Call it between ticks.
void Bot_LeadArmy(playerId_t player);
