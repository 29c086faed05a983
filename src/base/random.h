// The generator behind every random choice: PCG-XSH-RR with 64 bits of state (M. O'Neill, 2014).
#pragma once

#include "base/base_state.h"

random_t Random_FromSeed(uint64_t seed);
uint32_t Random_Next(random_t *random);

// Both ends are included; `high` below `low` gives `low`.
int Random_Int(random_t *random, int low, int high);

// At least 0 and below 1.
float Random_Fraction(random_t *random);
