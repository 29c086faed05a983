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
