// An exact count for each cell, in about two bits a cell.
//
// Few cells are ever counted twice. So one grid marks the cells counted at all and one those counted more than
// once; the surplus is a binary number with a grid for each digit, made when a carry first reaches it.
#pragma once

#include "nav/bits.h"

typedef struct {
    navBits_t any;
    navBits_t shared;
    arena_t *arena;
    int width;
    int height;
    int digit_count;
    navBits_t digits[32];
} navTally_t;

void Tally_Init(navTally_t *tally, arena_t *arena, int width, int height);

void Tally_AddSurplus(navTally_t *tally, int index, uint64_t mask);
void Tally_RemoveSurplus(navTally_t *tally, int index, uint64_t mask);

// `mask` picks among the BITS_SHORT_SPAN cells from `index` on.
static inline void Tally_Add(navTally_t *tally, int index, uint64_t mask) {
    const uint64_t counted = Bits_ShortSpan(tally->any, index) & mask;
    Bits_Flip(tally->any, index, mask ^ counted);
    if (counted)
        Tally_AddSurplus(tally, index, counted);
}

// A count of zero stays zero.
static inline void Tally_Remove(navTally_t *tally, int index, uint64_t mask) {
    const uint64_t shared = Bits_ShortSpan(tally->shared, index) & mask;
    Bits_Flip(tally->any, index, Bits_ShortSpan(tally->any, index) & (mask ^ shared));
    if (shared)
        Tally_RemoveSurplus(tally, index, shared);
}
