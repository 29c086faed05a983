// Takes the soldiers that have no other task to the mission's goal, together.
#pragma once

#include "bot/b_force.h"

void B_March(const force_t *force);
