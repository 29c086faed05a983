// The types that a document describes, and the plans that say how to read each as one of today's.
#pragma once

#include "save/document.h"

enum {
    DEEPEST_NESTING = 64
};

typedef struct storedType_s storedType_t;
typedef struct plan_s plan_t;

typedef struct {
    const char *name;
    storedType_t *type; // of a field
    int32_t value;      // of an enumerator
} storedMember_t;

struct storedType_s {
    const char *name;
    schemaKind_t kind;
    size_t least_size; // the fewest bytes that a value takes; a scalar's exact size
    int count;         // of an array's items, or of the members
    storedType_t *element;
    storedMember_t *members;
    plan_t *plans; // made so far
};

// Reads one field, or with no plan copies a run of them.
typedef struct {
    const plan_t *plan;
    size_t offset;
    size_t size;
} planStep_t;

struct plan_s {
    const storedType_t *from;
    const schemaType_t *to; // NULL: the value is skipped
    bool verbatim;          // the stored bytes are the value as it lies in memory
    const plan_t *element;
    const plan_t *surplus; // for the items that no longer fit an array
    VECTOR(planStep_t) steps;
    VECTOR(const migration_t *) migrations;
    plan_t *next;
};

// Returns the root.
storedType_t *Description_Read(input_t *input);

const plan_t *Plan_Make(job_t *job, const readOptions_t *options, storedType_t *from, const schemaType_t *to);

// Today's name for a field, an enumerator or a callback of `type`.
const char *Plan_PresentName(const readOptions_t *options, const schemaType_t *type, const char *name);
