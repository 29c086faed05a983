// A bot's economy: workers, buildings, training and research.
#pragma once

#include "bot/b_turn.h"

void B_RunEconomy(turn_t *turn);
