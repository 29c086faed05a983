// How good a buy each type of soldier is against the enemies that a bot has seen.
#pragma once

#include "bot/b_turn.h"

// Adds the enemy soldiers in sight to the economy's mix, in which older sightings fade.
void B_StudyEnemies(const turn_t *turn);

// Fighting strength for the price. Only ratios between types mean anything.
float B_Merit(const enemyMix_t *enemies, const unitType_t *type);
