#include "client/core/list.h"

#include <stdio.h>

static void *Require(void *memory) {
    if (memory)
        return memory;
    fputs("waygate: the client has run out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

void *List_Reserve(void *items, int *capacity, int wanted, size_t item_size) {
    if (wanted <= *capacity)
        return items;
    *capacity = wanted + wanted / 2 + 16;
    return Require(realloc(items, (size_t)*capacity * item_size));
}

void *Client_Alloc(size_t size) {
    return Require(calloc(1, size ? size : 1));
}
