// What single soldiers do in a fight.
#pragma once

#include "bot/b_force.h"

// Spells, items, autocasts and toggles, as the abilities advise. A soldier is left alone while it casts.
void B_Cast(const force_t *force);

// Takes the dying out of harm's way.
void B_SaveWounded(const force_t *force);

// Sets each soldier on the foe in its reach whose death is the best bargain.
void B_FocusFire(const force_t *force);
