// Going through values by their schema: to visit, to check and to compare them.
#pragma once

#include "base/problem.h"
#include "save/schema.h"

// A value, and the way to it. What a pointer owns is a step of its own, with neither a field nor an index.
typedef struct schemaPlace_s {
    const struct schemaPlace_s *parent;
    const char *field; // or NULL
    int index;         // in a list, or negative
    const schemaType_t *type;
    void *value;
} schemaPlace_t;

typedef struct {
    char text[256];
} schemaText_t;

// Such as "players[0].tech[2].id". It starts below `top`, which is NULL for the root.
schemaText_t Schema_PathText(const schemaPlace_t *place, const schemaPlace_t *top);

// Visits a value, then its parts if `visit` returned true. `visit` may change the value.
void Schema_Walk(const schemaType_t *type, void *value, bool (*visit)(void *context, const schemaPlace_t *place),
                 void *context);

// What an integer type may hold. `special` may lie outside the range.
typedef struct {
    const schemaType_t *type;
    int64_t least;
    int64_t most;
    int64_t special;
} schemaRange_t;

// Every bool is 0 or 1, every enum is 0 or an enumerator other than a count, no real is not-a-number, every char
// array has a terminator, and the ranges hold. Otherwise the problem names the first field at fault.
bool Schema_Check(const schemaType_t *type, void *value, const schemaRange_t *ranges, int range_count,
                  problem_t *problem);

// Gets the place on each side of a difference.
typedef void (*schemaDifference_t)(void *context, const schemaPlace_t *first, const schemaPlace_t *second);

// Two lists of different lengths are a difference, and their common items are compared too.
void Schema_Compare(const schemaType_t *type, void *first, void *second, schemaDifference_t report, void *context);

// A value at which Schema_Compare stops.
schemaText_t Schema_ValueText(const schemaPlace_t *place);
