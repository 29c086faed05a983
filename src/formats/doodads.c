#include "formats/doodads.h"

#include "formats/cursor.h"

enum {
    SINCE_ITEM_DROPS = 8,
    SINCE_SUBVERSION = 5,
    SMALLEST_RECORD = 42,
    FLAG_NOT_SCRIPTED = 2,
};

static bool ReadHeader(cursor_t *cursor, int *version, int *count, problem_t *problem) {
    if (!Cursor_ExpectSignature(cursor, "W3do", problem))
        return false;
    *version = Cursor_Int(cursor);
    if (*version >= SINCE_SUBVERSION)
        Cursor_Int(cursor);
    *count = Cursor_Count(cursor, SMALLEST_RECORD);
    return Cursor_Check(cursor, problem);
}

static void SkipItemDrops(cursor_t *cursor) {
    Cursor_Int(cursor); // the map's item table
    for (int sets = Cursor_Count(cursor, 4); sets > 0; sets--) {
        const int items = Cursor_Count(cursor, 8);
        Cursor_Take(cursor, (size_t)items * 8);
    }
}

static void ReadDoodad(cursor_t *cursor, int version, bool has_skins, doodad_t *doodad) {
    doodad->id = Cursor_Code(cursor);
    doodad->variation = Cursor_Int(cursor);
    doodad->origin.x = Cursor_Float(cursor);
    doodad->origin.y = Cursor_Float(cursor);
    Cursor_Float(cursor); // the height
    doodad->facing = Cursor_Float(cursor);
    doodad->scale = Cursor_Float(cursor);
    Cursor_Take(cursor, has_skins ? 12 : 8); // the other two scales, and the skin
    doodad->is_scripted = !(Cursor_Unsigned(cursor, 1) & FLAG_NOT_SCRIPTED);
    doodad->life_percent = (int)Cursor_Unsigned(cursor, 1);
    if (version >= SINCE_ITEM_DROPS)
        SkipItemDrops(cursor);
    Cursor_Int(cursor); // the editor's serial number
}

bool Doodads_Parse(arena_t *arena, text_t bytes, bool has_skins, doodadList_t *list, problem_t *problem) {
    cursor_t cursor = { .bytes = bytes };
    int version;
    if (!ReadHeader(&cursor, &version, &list->count, problem))
        return false;
    list->items = ARENA_ARRAY(arena, doodad_t, (size_t)list->count);
    for (int i = 0; i < list->count; i++)
        ReadDoodad(&cursor, version, has_skins && version >= SINCE_ITEM_DROPS, &list->items[i]);
    return Cursor_Check(&cursor, problem);
}

bool Doodads_Count(text_t bytes, int *count, problem_t *problem) {
    int version;
    return ReadHeader(&(cursor_t){ .bytes = bytes }, &version, count, problem);
}
