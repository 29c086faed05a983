// Looking for the enemy.
#pragma once

#include "bot/b_force.h"

// Now and then sends one soldier round the start locations and the mines.
void B_Scout(const force_t *force);

// Spreads the soldiers over the places that have been out of sight for longest.
void B_Hunt(const force_t *force);
