#include "mutate.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum {
    WIDEST_WINDOW = 8,
    RESIZING_PERIOD = 16,
    LONG_RUN = 64,
    MOST_PICKS = 8,
    LONGEST_PIECE = 256,
};

typedef struct {
    size_t start;
    size_t end;
} span_t;

static size_t Below(size_t count, unsigned *seed) {
    return (size_t)rand_r(seed) % count;
}

static bool IsInWord(uint8_t byte) {
    return isalnum(byte) || byte == '.';
}

static bool IsInLine(uint8_t byte) {
    return byte != '\n';
}

static span_t PickSpan(const uint8_t *bytes, size_t size, bool (*is_inside)(uint8_t byte), unsigned *seed) {
    const size_t place = Below(size, seed);
    span_t span = { place, place };
    while (span.start > 0 && is_inside(bytes[span.start - 1]))
        span.start--;
    while (span.end < size && is_inside(bytes[span.end]))
        span.end++;
    return span;
}

static size_t Replace(uint8_t *bytes, size_t size, size_t room, span_t span, text_t piece) {
    char copy[LONGEST_PIECE];
    const size_t new_size = size - (span.end - span.start) + piece.length;
    if (piece.length > sizeof copy || new_size > room)
        return size;
    memcpy(copy, piece.start, piece.length);
    memmove(bytes + span.start + piece.length, bytes + span.end, size - span.end);
    memcpy(bytes + span.start, copy, piece.length);
    return new_size;
}

size_t Mutate_Text(uint8_t *bytes, size_t size, size_t room, unsigned seed) {
    static const char *const extremes[] = { "0", "-1", "0.000001", "32768", "2147483647", "-2147483648", "1e30" };
    if (!size || Below(3, &seed) == 0)
        return LLVMFuzzerMutate(bytes, size, room);
    bool (*is_inside)(uint8_t byte) = Below(3, &seed) ? IsInWord : IsInLine;
    const span_t from = PickSpan(bytes, size, is_inside, &seed);
    text_t piece = { (const char *)bytes + from.start, from.end - from.start };
    if (is_inside == IsInWord && Below(3, &seed) == 0)
        piece = Text_FromString(extremes[Below(COUNT_OF(extremes), &seed)]);
    return Replace(bytes, size, room, PickSpan(bytes, size, is_inside, &seed), piece);
}

// Most of a save is grids, in long runs of one byte, where one place is as good as another.
static size_t PickPlace(const uint8_t *bytes, size_t size, unsigned *seed) {
    size_t place = 0;
    for (int i = 0; i < MOST_PICKS; i++) {
        place = Below(size - LONG_RUN, seed);
        if (memcmp(bytes + place, bytes + place + 1, LONG_RUN) != 0)
            break;
    }
    return place;
}

size_t Mutate_Document(uint8_t *bytes, size_t size, size_t room, unsigned seed) {
    if (size <= LONG_RUN || Below(RESIZING_PERIOD, &seed) == 0)
        return LLVMFuzzerMutate(bytes, size, room);
    const size_t width = 1 + Below(WIDEST_WINDOW, &seed);
    LLVMFuzzerMutate(bytes + PickPlace(bytes, size, &seed), width, width);
    return size;
}
