// The state hash. A value is flattened to a stream of bytes that holds its contents and nothing of its layout.
// The stream is cut into blocks of one fixed size, and each block's XXH3 seeds the next.
#include "save/schema.h"

#include <string.h>
#include <xxhash.h>

#include "base/rawcode.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "scalars enter the stream as they lie in memory");

enum {
    BLOCK_SIZE = 16384
};

typedef struct {
    uint64_t hash;
    size_t used;
    char block[BLOCK_SIZE];
} stream_t;

static void AddValue(stream_t *stream, const schemaType_t *type, const char *value);

static void AddAcrossBlocks(stream_t *stream, const char *bytes, size_t size) {
    while (size >= BLOCK_SIZE - stream->used) {
        const size_t room = BLOCK_SIZE - stream->used;
        memcpy(stream->block + stream->used, bytes, room);
        stream->hash = XXH3_64bits_withSeed(stream->block, BLOCK_SIZE, stream->hash);
        stream->used = 0;
        bytes += room;
        size -= room;
    }
    memcpy(stream->block + stream->used, bytes, size);
    stream->used += size;
}

static inline void AddBytes(stream_t *stream, const void *bytes, size_t size) {
    if (size >= BLOCK_SIZE - stream->used) {
        AddAcrossBlocks(stream, bytes, size);
        return;
    }
    memcpy(stream->block + stream->used, bytes, size);
    stream->used += size;
}

static void AddItems(stream_t *stream, const schemaType_t *type, const char *items, size_t count) {
    if (type->packed && count) {
        AddBytes(stream, items, count * type->size);
        return;
    }
    for (size_t i = 0; i < count; i++)
        AddValue(stream, type, items + i * type->size);
}

// Packed fields that touch are copied as one run.
static void AddFields(stream_t *stream, const schemaType_t *type, const char *value) {
    for (int i = 0; i < type->count;) {
        const schemaField_t *first = &type->fields[i++];
        if (!first->type->packed) {
            AddValue(stream, first->type, value + first->offset);
            continue;
        }
        size_t end = first->offset + first->type->size;
        for (; i < type->count && type->fields[i].offset == end && type->fields[i].type->packed; i++)
            end += type->fields[i].type->size;
        AddBytes(stream, value + first->offset, end - first->offset);
    }
}

static void AddVector(stream_t *stream, const schemaType_t *type, const char *value) {
    schemaVector_t vector;
    memcpy(&vector, value, sizeof vector);
    AddBytes(stream, &vector.count, sizeof vector.count);
    AddItems(stream, type->element, vector.items, (size_t)vector.count);
}

static void AddPointer(stream_t *stream, const schemaType_t *type, const char *value) {
    const char *target;
    memcpy(&target, value, sizeof target);
    const bool present = target != NULL;
    AddBytes(stream, &present, sizeof present);
    if (!present)
        return;
    if (type->kind == SCHEMA_ROW)
        AddBytes(stream, target, sizeof(rawcode_t));
    else if (type->kind == SCHEMA_CALLBACK)
        AddBytes(stream, Schema_CallbackName(target), strlen(Schema_CallbackName(target)) + 1);
    else
        AddValue(stream, type->element, target);
}

static void AddValue(stream_t *stream, const schemaType_t *type, const char *value) {
    if (type->packed)
        AddBytes(stream, value, type->size);
    else if (type->kind == SCHEMA_STRUCT)
        AddFields(stream, type, value);
    else if (type->kind == SCHEMA_ARRAY)
        AddItems(stream, type->element, value, type->size / type->element->size);
    else if (type->kind == SCHEMA_VECTOR)
        AddVector(stream, type, value);
    else
        AddPointer(stream, type, value);
}

uint64_t Schema_Hash(const schemaType_t *type, const void *value) {
    stream_t stream = { 0 };
    AddValue(&stream, type, value);
    return XXH3_64bits_withSeed(stream.block, stream.used, stream.hash);
}
