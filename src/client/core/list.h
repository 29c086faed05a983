// Growable arrays. The client cannot go on without memory, so running out ends it.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

// A zeroed list is empty.
#define LIST(type)    \
    struct {          \
        type *items;  \
        int count;    \
        int capacity; \
    }

#define LIST_RESERVE(list, wanted) \
    ((list)->items = List_Reserve((list)->items, &(list)->capacity, (wanted), sizeof *(list)->items))
#define LIST_PUSH(list, ...) (LIST_RESERVE(list, (list)->count + 1), (list)->items[(list)->count++] = (__VA_ARGS__))
#define LIST_FREE(list) (free((list)->items), (list)->items = NULL, (list)->count = (list)->capacity = 0)
// Fills it from one of the library's calls that end in an array and its capacity.
#define LIST_FETCH(list, Get, ...)                                                                 \
    while (((list)->count = Get(__VA_ARGS__, (list)->items, (list)->capacity)) > (list)->capacity) \
    LIST_RESERVE(list, (list)->count)
// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be bracketed
#define LIST_EACH(type, item, list) \
    for (type *item = (list)->items; item && item < (list)->items + (list)->count; item++)
// NOLINTEND(bugprone-macro-parentheses)

void *List_Reserve(void *items, int *capacity, int wanted, size_t item_size);

// Zeroed, and released with free.
void *Client_Alloc(size_t size);
