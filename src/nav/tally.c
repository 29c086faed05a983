// The rare half of a tally. A cell is `shared` exactly when one of its digits is set.
#include "nav/tally.h"

void Tally_Init(navTally_t *tally, arena_t *arena, int width, int height) {
    *tally = (navTally_t){ .arena = arena, .width = width, .height = height };
    tally->any = Bits_Create(arena, width, height);
    tally->shared = Bits_Create(arena, width, height);
}

void Tally_AddSurplus(navTally_t *tally, int index, uint64_t mask) {
    Bits_Flip(tally->shared, index, mask & ~Bits_ShortSpan(tally->shared, index));
    uint64_t carry = mask;
    for (int digit = 0; carry; digit++) {
        assert(digit < (int)COUNT_OF(tally->digits));
        if (digit == tally->digit_count) {
            tally->digits[digit] = Bits_Create(tally->arena, tally->width, tally->height);
            tally->digit_count++;
        }
        Bits_Flip(tally->digits[digit], index, carry);
        carry &= ~Bits_ShortSpan(tally->digits[digit], index);
    }
}

void Tally_RemoveSurplus(navTally_t *tally, int index, uint64_t mask) {
    uint64_t borrow = mask;
    uint64_t remaining = 0;
    for (int digit = 0; digit < tally->digit_count; digit++) {
        Bits_Flip(tally->digits[digit], index, borrow);
        const uint64_t set = Bits_ShortSpan(tally->digits[digit], index);
        borrow &= set;
        remaining |= set;
    }
    Bits_Flip(tally->shared, index, mask & ~remaining);
}
