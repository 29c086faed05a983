// A bot's economy: workers, buildings, training and research.
#pragma once

#include "bot/b_turn.h"

void B_RunEconomy(turn_t *turn);

// Whether the economy keeps this soldier for lumber.
bool B_IsLogger(const turn_t *turn, entityId_t unit);
