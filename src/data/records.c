#include "data/records.h"

#include <string.h>

record_t *Records_Find(const recordSet_t *set, rawcode_t id) {
    const int index = Lookup_FindCode(&set->lookup, id);
    return index == NOT_FOUND ? NULL : &set->records.items[index];
}

record_t *Records_Add(arena_t *arena, recordSet_t *set, record_t original) {
    record_t record = { .id = original.id, .is_hand_written = original.is_hand_written };
    VECTOR_RESERVE(arena, &record.fields, original.fields.count);
    VECTOR_EACH (field_t, field, &original.fields) {
        VECTOR_PUSH(arena, &record.fields, *field);
    }
    Lookup_SetCode(arena, &set->lookup, record.id, set->records.count);
    VECTOR_PUSH(arena, &set->records, record);
    return &set->records.items[set->records.count - 1];
}

void Record_Set(keys_t *keys, record_t *record, const char *name, text_t value) {
    const field_t field = { .value = value, .key = Keys_Intern(keys, Text_FromString(name)) };
    VECTOR_PUSH(keys->arena, &record->fields, field);
}

text_t Record_Get(keys_t *keys, const record_t *record, const char *name) {
    const int key = Keys_Intern(keys, Text_FromString(name));
    for (int i = record->fields.count - 1; i >= 0; i--)
        if (record->fields.items[i].key == key)
            return record->fields.items[i].value;
    return Text_FromString("");
}

int Keys_Intern(keys_t *keys, text_t name) {
    int key = Lookup_FindName(&keys->names, name);
    if (key != NOT_FOUND)
        return key;
    key = keys->slots.count;
    name.start = Arena_CopyText(keys->arena, name.start, name.length);
    Lookup_SetName(keys->arena, &keys->names, name, key);
    VECTOR_PUSH(keys->arena, &keys->slots, (keySlot_t){ .name = name });
    return key;
}

bool Keys_Exist(const keys_t *keys, const char *name) {
    return Lookup_FindName(&keys->names, Text_FromString(name)) != NOT_FOUND;
}

void Keys_Select(keys_t *keys, const record_t *record) {
    keys->selected = record;
    keys->selection++;
    VECTOR_EACH (const field_t, field, &record->fields) {
        keys->slots.items[field->key].field = field;
        keys->slots.items[field->key].selection = keys->selection;
    }
}

static size_t AppendNumber(char *text, size_t length, int number) {
    if (number >= 10)
        length = AppendNumber(text, length, number / 10);
    text[length] = (char)('0' + number % 10);
    return length + 1;
}

const field_t *Keys_Find(const keys_t *keys, const char *name, int number) {
    char numbered[64];
    text_t text = Text_FromString(name);
    if (number > 0) {
        assert(text.length < sizeof numbered - 12);
        memcpy(numbered, name, text.length + 1);
        text = (text_t){ numbered, AppendNumber(numbered, text.length, number) };
    }
    const int key = Lookup_FindName(&keys->names, text);
    if (key == NOT_FOUND)
        return NULL;
    keySlot_t *slot = &keys->slots.items[key];
    slot->was_sought = true;
    return slot->selection == keys->selection ? slot->field : NULL;
}

text_t Keys_Text(const keys_t *keys, const char *name) {
    const field_t *field = Keys_Find(keys, name, 0);
    return field ? field->value : Text_FromString("");
}
