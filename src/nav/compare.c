// Counts are compared as none, one or several.
#include "nav/compare.h"

#include "nav/crowd_internal.h"

static size_t ByteCount(const navTally_t *tally) {
    return (size_t)tally->height * (size_t)tally->any.stride / 8;
}

static bool IsEmpty(const navTally_t *tally) {
    if (!tally)
        return true;
    const char *bytes = (const char *)tally->any.words;
    return !*bytes && memcmp(bytes, bytes + 1, ByteCount(tally) - 1) == 0;
}

static bool AreSame(const navTally_t *first, const navTally_t *second) {
    if (!first || !second)
        return IsEmpty(first) && IsEmpty(second);
    return memcmp(first->any.words, second->any.words, ByteCount(first)) == 0 &&
           memcmp(first->shared.words, second->shared.words, ByteCount(first)) == 0;
}

bool Nav_HaveSameFootprints(const navMap_t *first, const navMap_t *second) {
    for (int bit = 0; bit < NAV_FLAG_BITS; bit++)
        if (!AreSame(first->footprints[bit], second->footprints[bit]))
            return false;
    return true;
}

bool Nav_HaveSameBodies(const navCrowd_t *first, const navCrowd_t *second) {
    return AreSame(&first->bodies, &second->bodies) &&
           AreSame(&first->standing[NAV_SETTLED], &second->standing[NAV_SETTLED]) &&
           AreSame(&first->standing[NAV_WAITING], &second->standing[NAV_WAITING]);
}
