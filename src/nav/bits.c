// Whole-grid operations. Heights are rounded up to whole blocks, so that any block can be transposed.
#include "nav/bits.h"

// A line that passes this near a corner touches it, whichever way its arithmetic rounds.
#define CORNER_SLACK 1e-6

navBits_t Bits_Create(arena_t *arena, int width, int height) {
    const int row_words = (width + BITS_WORD - 1) / BITS_WORD + 1;
    const int rows = (height + BITS_WORD - 1) / BITS_WORD * BITS_WORD + 2 * (BITS_MARGIN + 1);
    uint64_t *words = ARENA_ARRAY(arena, uint64_t, (size_t)rows * (size_t)row_words);
    return (navBits_t){ words + (BITS_MARGIN + 1) * row_words, row_words * BITS_WORD };
}

void Bits_TransposeBlock(navBits_t from, navBits_t to, int block_x, int block_y) {
    uint64_t block[BITS_WORD];
    for (int i = 0; i < BITS_WORD; i++)
        block[i] = Bits_Row(from, block_y * BITS_WORD + i)[block_x];
    // Exchange the two off-diagonal quarters of ever smaller squares.
    uint64_t mask = UINT32_MAX;
    for (int half = BITS_WORD / 2; half; half /= 2, mask ^= mask << half) {
        for (int i = 0; i < BITS_WORD; i = (i + half + 1) & ~half) {
            const uint64_t difference = (block[i] >> half ^ block[i + half]) & mask;
            block[i] ^= difference << half;
            block[i + half] ^= difference;
        }
    }
    for (int i = 0; i < BITS_WORD; i++)
        Bits_Row(to, block_x * BITS_WORD + i)[block_y] = block[i];
}

static inline bool AreSet(navBits_t bits, int first, int last) {
    for (; last - first >= BITS_SPAN; first += BITS_SPAN) {
        if (~Bits_Span(bits, first) & Bits_Mask(BITS_SPAN))
            return false;
    }
    return Bits_Lowest(~Bits_Span(bits, first) | (uint64_t)1 << BITS_SPAN) > last - first;
}

bool Bits_LineIsSet(navBits_t bits, vec2_t from, vec2_t to) {
    const vec2_t left = from.x < to.x ? from : to;
    const vec2_t right = from.x < to.x ? to : from;
    const int crossings = Int_Max((int)left.y - (int)right.y, (int)right.y - (int)left.y);
    int row = Bits_Index(bits, 0, (int)left.y);
    int first = (int)left.x;
    if (crossings) {
        const bool rising = right.y > left.y;
        const int row_step = rising ? bits.stride : -bits.stride;
        const double run = ((double)right.x - left.x) / fabs((double)right.y - left.y);
        double x = left.x + run * fabs((double)((int)left.y + rising) - left.y);
        for (int i = 0; i < crossings; i++) {
            if (!AreSet(bits, row + first, row + Int_Min((int)(x + CORNER_SLACK), (int)right.x)))
                return false;
            first = Int_Max((int)(x - CORNER_SLACK), (int)left.x);
            row += row_step;
            x += run;
        }
    }
    return AreSet(bits, row + first, row + (int)right.x);
}
