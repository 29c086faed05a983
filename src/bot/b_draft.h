// Workers in a base's defence.
#pragma once

#include "bot/b_mission.h"

// Borrows the workers near a threat that the soldiers there cannot meet, and gives them back when it has passed.
void B_Draft(const force_t *force, threat_t threat);
