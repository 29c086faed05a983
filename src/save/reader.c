// Follows a plan through a document's value. Every step takes at least one byte, and no list is allocated before
// the bytes for it are known to be there, so time and memory are bounded by the document's size.
#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "save/plan.h"

typedef struct {
    input_t input;
    const readOptions_t *options;
    int depth;
} reader_t;

// `value` is NULL exactly when the plan skips.
static void ReadValue(reader_t *reader, const plan_t *plan, char *value);

static int64_t MapEnumerator(const reader_t *reader, const plan_t *plan, int64_t number) {
    for (int i = 0; i < plan->from->count; i++) {
        if (plan->from->members[i].value != number)
            continue;
        const char *name = Plan_PresentName(reader->options, plan->to, plan->from->members[i].name);
        const schemaEnumerator_t *present = Schema_FindEnumerator(plan->to, name);
        if (!present)
            Job_Fail(reader->input.job, "this release has no %s named %.100s", plan->to->name, name);
        return present->value;
    }
    if (number)
        Job_Fail(reader->input.job, "%" PRId64 " is no %s", number, plan->to->name);
    return 0;
}

static void StoreReal(const schemaType_t *type, char *value, double real) {
    const float narrow = fabs(real) > FLT_MAX ? (float)copysign(INFINITY, real) : (float)real;
    memcpy(value, type->size == sizeof narrow ? (const void *)&narrow : &real, type->size);
}

static void ConvertScalar(reader_t *reader, const plan_t *plan, char *value) {
    const schemaType_t stored = { .kind = plan->from->kind, .size = plan->from->least_size };
    const char *bytes = Input_Take(&reader->input, stored.size);
    if (!value)
        return;
    if (plan->to->kind == SCHEMA_FLOAT) {
        StoreReal(plan->to, value,
                  stored.kind == SCHEMA_FLOAT ? Schema_Real(&stored, bytes) : (double)Schema_Integer(&stored, bytes));
        return;
    }
    int64_t number = Schema_Integer(&stored, bytes);
    if (stored.kind == SCHEMA_ENUM && plan->to->kind == SCHEMA_ENUM)
        number = MapEnumerator(reader, plan, number);
    memcpy(value, &number, plan->to->size);
    if (Schema_Integer(plan->to, value) != number)
        Job_Fail(reader->input.job, "%" PRId64 " does not fit a field that is now a %s", number, plan->to->name);
}

static void ReadStruct(reader_t *reader, const plan_t *plan, char *value) {
    VECTOR_EACH (const planStep_t, step, &plan->steps) {
        if (step->plan)
            ReadValue(reader, step->plan, step->plan->to ? value + step->offset : NULL);
        else if (value)
            memcpy(value + step->offset, Input_Take(&reader->input, step->size), step->size);
    }
    for (int i = 0; i < plan->migrations.count; i++)
        plan->migrations.items[i]->apply(value);
}

static void ReadItems(reader_t *reader, const plan_t *plan, char *items, size_t count) {
    const size_t size = plan->from->least_size;
    if (!count || !size)
        return;
    if (plan->verbatim && items)
        memcpy(items, Input_Take(&reader->input, count * size), count * size);
    else
        for (size_t i = 0; i < count; i++)
            ReadValue(reader, plan, items ? items + i * plan->to->size : NULL);
}

static void ReadList(reader_t *reader, const plan_t *plan, char *value) {
    const size_t item_size = plan->element->from->least_size;
    const size_t most = reader->input.rest.length / (item_size ? item_size : 1);
    const int count = plan->from->kind == SCHEMA_ARRAY ? plan->from->count : Input_TakeCount(&reader->input, most);
    size_t kept = (size_t)count;
    if (value && count && plan->to->kind == SCHEMA_VECTOR) {
        const schemaVector_t vector = { Arena_AllocArray(reader->options->arena, kept, plan->to->element->size), count,
                                        count };
        memcpy(value, &vector, sizeof vector);
        value = vector.items;
    } else if (value && plan->surplus && kept > Schema_ArrayLength(plan->to)) {
        kept = Schema_ArrayLength(plan->to);
    }
    ReadItems(reader, plan->element, value, kept);
    if (plan->surplus)
        ReadItems(reader, plan->surplus, NULL, (size_t)count - kept);
}

static const void *ReadRow(reader_t *reader, const schemaType_t *type) {
    rawcode_t id;
    memcpy(&id, Input_Take(&reader->input, sizeof id), sizeof id);
    if (!type)
        return NULL;
    if (!reader->options->find_row)
        return memcpy(ARENA_NEW(reader->options->arena, rawcode_t), &id, sizeof id);
    const void *row = reader->options->find_row(type, id);
    if (!row)
        Job_Fail(reader->input.job, "the game data has no %s '%s'", type->name, Rawcode_Text(id).text);
    return row;
}

static const void *ReadCallback(reader_t *reader, const schemaType_t *type) {
    const char *name = Input_TakeName(&reader->input);
    if (!type)
        return NULL;
    const void *callback = Schema_FindCallback(type, Plan_PresentName(reader->options, type, name));
    if (!callback)
        Job_Fail(reader->input.job, "this release has no %s named '%.100s'", type->name, name);
    return callback;
}

static const void *ReadOwned(reader_t *reader, const plan_t *plan) {
    char *owned = NULL;
    if (plan->to)
        owned = Arena_Alloc(plan->to->kind == SCHEMA_POOLED ? reader->input.job->arena : reader->options->arena,
                            plan->to->element->size);
    ReadValue(reader, plan->element, owned);
    return owned;
}

static void ReadPointer(reader_t *reader, const plan_t *plan, char *value) {
    const char present = *Input_Take(&reader->input, 1);
    if (!present)
        return;
    if (present != 1)
        Job_Fail(reader->input.job, "a record is neither present nor absent");
    const void *target;
    if (plan->from->kind == SCHEMA_ROW)
        target = ReadRow(reader, plan->to);
    else if (plan->from->kind == SCHEMA_CALLBACK)
        target = ReadCallback(reader, plan->to);
    else
        target = ReadOwned(reader, plan);
    if (value)
        memcpy(value, &target, sizeof target);
}

static void ReadValue(reader_t *reader, const plan_t *plan, char *value) {
    const schemaKind_t kind = plan->from->kind;
    if (++reader->depth > DEEPEST_NESTING)
        Job_Fail(reader->input.job, "its values nest too deeply");
    if (Schema_IsScalar(kind))
        ConvertScalar(reader, plan, value);
    else if (kind == SCHEMA_STRUCT)
        ReadStruct(reader, plan, value);
    else if (kind == SCHEMA_ARRAY || kind == SCHEMA_VECTOR)
        ReadList(reader, plan, value);
    else
        ReadPointer(reader, plan, value);
    reader->depth--;
}

void Document_Read(input_t *input, const schema_t *schema, void *value, const readOptions_t *options) {
    const plan_t *plan = Plan_Make(input->job, options, Description_Read(input), schema->root);
    reader_t reader = { *input, options, 0 };
    ReadValue(&reader, plan, value);
    *input = reader.input;
}
