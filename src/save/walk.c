#include "save/walk.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/rawcode.h"

typedef struct {
    bool (*visit)(void *context, const schemaPlace_t *place);
    void *context;
} visitor_t;

static char *Target(const schemaPlace_t *place) {
    char *target;
    memcpy(&target, place->value, sizeof target);
    return target;
}

static int CountParts(const schemaPlace_t *place) {
    switch (place->type->kind) {
    case SCHEMA_STRUCT:
        return place->type->count;
    case SCHEMA_ARRAY:
        return (int)Schema_ArrayLength(place->type);
    case SCHEMA_VECTOR: {
        schemaVector_t vector;
        memcpy(&vector, place->value, sizeof vector);
        return vector.count;
    }
    case SCHEMA_OWNED:
    case SCHEMA_POOLED:
        return Target(place) != NULL;
    default:
        return 0;
    }
}

static inline schemaPlace_t Part(const schemaPlace_t *place, int index) {
    const schemaType_t *type = place->type;
    if (type->kind == SCHEMA_STRUCT) {
        const schemaField_t *field = &type->fields[index];
        return (schemaPlace_t){ place, field->name, -1, field->type, (char *)place->value + field->offset };
    }
    char *items = type->kind == SCHEMA_ARRAY ? place->value : Target(place);
    const bool is_list = type->kind == SCHEMA_ARRAY || type->kind == SCHEMA_VECTOR;
    return (schemaPlace_t){ place, NULL, is_list ? index : -1, type->element,
                            items + (size_t)index * type->element->size };
}

schemaText_t Schema_PathText(const schemaPlace_t *place, const schemaPlace_t *top) {
    if (place == top || !place->parent)
        return (schemaText_t){ "" };
    schemaText_t path = Schema_PathText(place->parent, top);
    const size_t length = strlen(path.text);
    if (place->field)
        snprintf(path.text + length, sizeof path.text - length, "%s%s", length ? "." : "", place->field);
    else if (place->index >= 0)
        snprintf(path.text + length, sizeof path.text - length, "[%d]", place->index);
    return path;
}

static void Walk(const visitor_t *visitor, const schemaPlace_t *place) {
    if (!visitor->visit(visitor->context, place))
        return;
    const int count = CountParts(place);
    for (int i = 0; i < count; i++) {
        const schemaPlace_t part = Part(place, i);
        Walk(visitor, &part);
    }
}

void Schema_Walk(const schemaType_t *type, void *value, bool (*visit)(void *context, const schemaPlace_t *place),
                 void *context) {
    Walk(&(visitor_t){ visit, context }, &(schemaPlace_t){ NULL, NULL, -1, type, value });
}

static bool IsText(const schemaType_t *type) {
    return (type->kind == SCHEMA_ARRAY || type->kind == SCHEMA_VECTOR) && type->element->kind == SCHEMA_CHAR;
}

static const char *EnumeratorName(const schemaType_t *type, int64_t value) {
    for (int i = 0; i < type->count; i++)
        if (type->enumerators[i].value == value)
            return type->enumerators[i].name;
    return NULL;
}

static schemaText_t ScalarText(const schemaType_t *type, const void *value) {
    schemaText_t shown;
    const int64_t number = Schema_Integer(type, value);
    if (type->kind == SCHEMA_FLOAT)
        snprintf(shown.text, sizeof shown.text, "%.9g", Schema_Real(type, value));
    else if (type->kind == SCHEMA_ENUM && EnumeratorName(type, number))
        snprintf(shown.text, sizeof shown.text, "%s", EnumeratorName(type, number));
    else if (type->kind == SCHEMA_BOOL && number <= 1)
        snprintf(shown.text, sizeof shown.text, "%s", number ? "true" : "false");
    else if (number && strcmp(type->name, "rawcode_t") == 0)
        snprintf(shown.text, sizeof shown.text, "'%s'", Rawcode_Text((rawcode_t)number).text);
    else
        snprintf(shown.text, sizeof shown.text, type->kind == SCHEMA_UNSIGNED ? "%" PRIu64 : "%" PRId64, number);
    return shown;
}

schemaText_t Schema_ValueText(const schemaPlace_t *place) {
    const schemaType_t *type = place->type;
    if (Schema_IsScalar(type->kind))
        return ScalarText(type, place->value);
    schemaText_t shown = { "none" };
    if (IsText(type))
        snprintf(shown.text, sizeof shown.text, "\"%.*s\"", Int_Min(CountParts(place), 200),
                 CountParts(place) ? (const char *)Part(place, 0).value : "");
    else if (type->kind == SCHEMA_VECTOR)
        snprintf(shown.text, sizeof shown.text, "%d items", CountParts(place));
    else if (type->kind == SCHEMA_ROW && Target(place))
        snprintf(shown.text, sizeof shown.text, "'%s'", Rawcode_Text(*(const rawcode_t *)Target(place)).text);
    else if (Target(place))
        snprintf(shown.text, sizeof shown.text, "%s",
                 type->kind == SCHEMA_CALLBACK ? Schema_CallbackName(Target(place)) : "present");
    return shown;
}

typedef struct {
    const schemaRange_t *ranges;
    int range_count;
    problem_t *problem;
    bool failed;
} checker_t;

static const schemaRange_t *FindRange(const checker_t *checker, const schemaType_t *type) {
    for (int i = 0; i < checker->range_count; i++)
        if (checker->ranges[i].type == type)
            return &checker->ranges[i];
    return NULL;
}

static bool IsEnumerator(const schemaType_t *type, int64_t value) {
    static const char ending[] = "_COUNT";
    const schemaEnumerator_t *last = &type->enumerators[type->count - 1];
    const char *name = EnumeratorName(type, value);
    if (name != last->name || strlen(name) < strlen(ending))
        return name;
    return strcmp(name + strlen(name) - strlen(ending), ending) != 0;
}

static bool IsSound(const checker_t *checker, const schemaPlace_t *place) {
    const schemaType_t *type = place->type;
    switch (type->kind) {
    case SCHEMA_BOOL:
        return *(const uint8_t *)place->value <= 1;
    case SCHEMA_FLOAT:
        return !isnan(Schema_Real(type, place->value));
    case SCHEMA_ENUM:
        return !Schema_Integer(type, place->value) || IsEnumerator(type, Schema_Integer(type, place->value));
    case SCHEMA_ARRAY:
        return !IsText(type) || memchr(place->value, 0, type->size);
    case SCHEMA_SIGNED:
    case SCHEMA_UNSIGNED: {
        const schemaRange_t *range = FindRange(checker, type);
        const int64_t number = range ? Schema_Integer(type, place->value) : 0;
        return !range || number == range->special || (number >= range->least && number <= range->most);
    }
    default:
        return true;
    }
}

static bool IsUnconstrained(const checker_t *checker, const schemaType_t *type) {
    return (type->kind == SCHEMA_CHAR || type->kind == SCHEMA_SIGNED || type->kind == SCHEMA_UNSIGNED) &&
           !FindRange(checker, type);
}

static bool CheckPlace(void *context, const schemaPlace_t *place) {
    checker_t *checker = context;
    if (checker->failed)
        return false;
    if (IsSound(checker, place))
        return !Schema_IsScalar(place->type->kind) &&
               !(place->type->element && IsUnconstrained(checker, place->type->element));
    checker->failed = true;
    return Problem_Set(checker->problem, "%s is %s, which no %s may be", Schema_PathText(place, NULL).text,
                       Schema_ValueText(place).text, *place->type->name ? place->type->name : "terminated text");
}

bool Schema_Check(const schemaType_t *type, void *value, const schemaRange_t *ranges, int range_count,
                  problem_t *problem) {
    checker_t checker = { ranges, range_count, problem, false };
    Schema_Walk(type, value, CheckPlace, &checker);
    return !checker.failed;
}

typedef struct {
    schemaDifference_t report;
    void *context;
} comparison_t;

static void Compare(const comparison_t *comparison, const schemaPlace_t *first, const schemaPlace_t *second) {
    const schemaType_t *type = first->type;
    if (type->packed && memcmp(first->value, second->value, type->size) == 0)
        return;
    if (Schema_IsScalar(type->kind) || IsText(type) || type->kind == SCHEMA_ROW || type->kind == SCHEMA_CALLBACK) {
        if (type->packed || Schema_Hash(type, first->value) != Schema_Hash(type, second->value))
            comparison->report(comparison->context, first, second);
        return;
    }
    if (CountParts(first) != CountParts(second))
        comparison->report(comparison->context, first, second);
    const int count = Int_Min(CountParts(first), CountParts(second));
    for (int i = 0; i < count; i++) {
        const schemaPlace_t parts[] = { Part(first, i), Part(second, i) };
        Compare(comparison, &parts[0], &parts[1]);
    }
}

void Schema_Compare(const schemaType_t *type, void *first, void *second, schemaDifference_t report, void *context) {
    Compare(&(comparison_t){ report, context }, &(schemaPlace_t){ NULL, NULL, -1, type, first },
            &(schemaPlace_t){ NULL, NULL, -1, type, second });
}
