// A bot's army: what it knows of its enemies, where it goes and how it fights.
#pragma once

#include "bot/b_turn.h"

void B_RunArmy(turn_t *turn);
