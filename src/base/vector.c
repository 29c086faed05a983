#include "base/vector.h"

#include <string.h>

void *Vector_Grow(arena_t *arena, void *items, int *capacity, int wanted, size_t item_size) {
    const int grown = Int_Max(wanted, Int_Max(2, Int_SaturatingAdd(*capacity, *capacity)));
    void *moved = Arena_AllocArray(arena, (size_t)grown, item_size);
    if (items) {
        memcpy(moved, items, (size_t)*capacity * item_size);
        Arena_Free(arena, items, (size_t)*capacity * item_size);
    }
    *capacity = grown;
    return moved;
}

void Vector_SetCount(void *items, int *count, int wanted, size_t item_size) {
    assert(wanted >= 0);
    if (wanted > *count)
        memset((char *)items + (size_t)*count * item_size, 0, (size_t)(wanted - *count) * item_size);
    *count = wanted;
}

void Vector_Remove(void *items, int *count, int index, size_t item_size) {
    assert(index >= 0 && index < *count);
    char *item = (char *)items + (size_t)index * item_size;
    *count -= 1;
    memmove(item, item + item_size, (size_t)(*count - index) * item_size);
}

void Vector_OpenGap(void *items, int *count, int index, size_t item_size) {
    assert(index >= 0 && index <= *count);
    char *item = (char *)items + (size_t)index * item_size;
    memmove(item + item_size, item, (size_t)(*count - index) * item_size);
    *count += 1;
}
