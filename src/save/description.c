// A description lists types, which refer to one another by index. A type comes after those that it holds by value,
// so no description can make one contain itself.
#include <string.h>
#include <xxhash.h>

#include "save/plan.h"

enum {
    MOST_TYPES = 1 << 14,
    MOST_MEMBERS = 1 << 10,
    LARGEST_VALUE = 1 << 30,
};

static void WriteType(output_t *output, const schema_t *schema, const schemaType_t *type) {
    Output_AddCount(output, type->kind);
    Output_AddName(output, type->name);
    if (Schema_IsScalar(type->kind))
        Output_AddCount(output, type->size);
    if (type->element)
        Output_AddCount(output, (size_t)(type->element - schema->types));
    if (type->element && type->kind == SCHEMA_ARRAY)
        Output_AddCount(output, Schema_ArrayLength(type));
    if (type->kind != SCHEMA_STRUCT && type->kind != SCHEMA_ENUM)
        return;
    Output_AddCount(output, (size_t)type->count);
    for (int i = 0; i < type->count; i++) {
        const bool is_field = type->kind == SCHEMA_STRUCT;
        Output_AddName(output, is_field ? type->fields[i].name : type->enumerators[i].name);
        Output_AddCount(output, (size_t)(is_field ? type->fields[i].type - schema->types : type->enumerators[i].value));
    }
}

static void WriteDescription(output_t *output, const schema_t *schema) {
    Output_AddCount(output, (size_t)schema->type_count);
    for (int i = 0; i < schema->type_count; i++)
        WriteType(output, schema, &schema->types[i]);
    Output_AddCount(output, (size_t)(schema->root - schema->types));
}

static void Append(void *output, const char *bytes, size_t size) {
    Output_Add(output, bytes, size);
}

void Document_Write(output_t *output, const schema_t *schema, const void *value) {
    WriteDescription(output, schema);
    Schema_Flatten(schema->root, value, Append, output);
}

uint64_t Document_Fingerprint(job_t *job, const schema_t *schema) {
    output_t output = { .job = job };
    WriteDescription(&output, schema);
    return XXH3_64bits(output.bytes.items, (size_t)output.bytes.count);
}

// One of the first `count`.
static storedType_t *TakeType(input_t *input, storedType_t *types, int count) {
    const int index = Input_TakeCount(input, MOST_TYPES);
    if (index >= count)
        Job_Fail(input->job, "its description refers to type %d where only %d are known", index, count);
    return &types[index];
}

static bool IsScalarSize(schemaKind_t kind, size_t size) {
    if (kind == SCHEMA_BOOL || kind == SCHEMA_CHAR)
        return size == 1;
    if (kind == SCHEMA_ENUM || kind == SCHEMA_FLOAT)
        return size == 4 || (size == 8 && kind == SCHEMA_FLOAT);
    return size == 1 || size == 2 || size == 4 || size == 8;
}

static void ReadMembers(input_t *input, storedType_t *types, storedType_t *type) {
    type->count = Input_TakeCount(input, MOST_MEMBERS);
    type->members = ARENA_ARRAY(input->job->arena, storedMember_t, (size_t)type->count);
    for (storedMember_t *member = type->members; member < type->members + type->count; member++) {
        member->name = Input_TakeName(input);
        if (type->kind == SCHEMA_ENUM) {
            memcpy(&member->value, Input_Take(input, sizeof member->value), sizeof member->value);
            continue;
        }
        member->type = TakeType(input, types, (int)(type - types));
        type->least_size += member->type->least_size;
    }
}

static void ReadType(input_t *input, storedType_t *types, int index, int count) {
    storedType_t *type = &types[index];
    type->kind = (schemaKind_t)Input_TakeCount(input, SCHEMA_CALLBACK);
    type->name = Input_TakeName(input);
    if (Schema_IsScalar(type->kind)) {
        type->least_size = (size_t)Input_TakeCount(input, sizeof(uint64_t));
    } else if (type->kind == SCHEMA_ARRAY) {
        type->element = TakeType(input, types, index);
        type->count = Input_TakeCount(input, LARGEST_VALUE);
        type->least_size = (size_t)type->count * type->element->least_size;
    } else if (type->kind != SCHEMA_STRUCT) {
        type->least_size = type->kind == SCHEMA_VECTOR ? sizeof(uint32_t) : 1;
        if (type->kind != SCHEMA_ROW && type->kind != SCHEMA_CALLBACK)
            type->element = TakeType(input, types, count);
    }
    if (type->kind == SCHEMA_STRUCT || type->kind == SCHEMA_ENUM)
        ReadMembers(input, types, type);
    if (type->least_size > LARGEST_VALUE ||
        (Schema_IsScalar(type->kind) && !IsScalarSize(type->kind, type->least_size)))
        Job_Fail(input->job, "its description gives type %d an impossible size", index);
}

storedType_t *Description_Read(input_t *input) {
    const int count = Input_TakeCount(input, MOST_TYPES);
    storedType_t *types = ARENA_ARRAY(input->job->arena, storedType_t, (size_t)count);
    for (int i = 0; i < count; i++)
        ReadType(input, types, i, count);
    return TakeType(input, types, count);
}
