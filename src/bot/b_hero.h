// Heroes' own affairs: skills, loot and shopping.
#pragma once

#include "bot/b_force.h"

void B_LeadHeroes(const force_t *force);
