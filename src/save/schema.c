#include "save/schema.h"

#include <string.h>

const schemaType_t *Schema_FindType(const schema_t *schema, const char *name) {
    for (int i = 0; i < schema->type_count; i++)
        if (strcmp(schema->types[i].name, name) == 0)
            return &schema->types[i];
    return NULL;
}

const schemaField_t *Schema_FindField(const schemaType_t *type, const char *name) {
    assert(type->kind == SCHEMA_STRUCT);
    for (int i = 0; i < type->count; i++)
        if (strcmp(type->fields[i].name, name) == 0)
            return &type->fields[i];
    return NULL;
}

const schemaEnumerator_t *Schema_FindEnumerator(const schemaType_t *type, const char *name) {
    assert(type->kind == SCHEMA_ENUM);
    for (int i = 0; i < type->count; i++)
        if (strcmp(type->enumerators[i].name, name) == 0)
            return &type->enumerators[i];
    return NULL;
}

const void *Schema_FindCallback(const schemaType_t *type, const char *name) {
    assert(type->kind == SCHEMA_CALLBACK);
    for (int i = 0; i < type->count; i++)
        if (strcmp(Schema_CallbackName(type->instances[i]), name) == 0)
            return type->instances[i];
    return NULL;
}

const char *Schema_CallbackName(const void *callback) {
    return *(const char *const *)callback;
}

int64_t Schema_Integer(const schemaType_t *type, const void *value) {
    uint64_t bits = 0;
    memcpy(&bits, value, type->size);
    const bool is_signed = type->kind == SCHEMA_SIGNED || type->kind == SCHEMA_ENUM;
    const uint64_t sign = is_signed ? UINT64_C(1) << (type->size * 8 - 1) : 0;
    return (int64_t)((bits ^ sign) - sign);
}

double Schema_Real(const schemaType_t *type, const void *value) {
    float narrow;
    double wide;
    if (type->size == sizeof narrow) {
        memcpy(&narrow, value, sizeof narrow);
        return narrow;
    }
    memcpy(&wide, value, sizeof wide);
    return wide;
}
