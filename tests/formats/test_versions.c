// Each version of each binary map file, written here field by field.
#include <string.h>

#include "formats/doodads.h"
#include "formats/map_info.h"
#include "formats/objects.h"
#include "formats/terrain.h"
#include "testing.h"

typedef struct {
    char bytes[512];
    size_t length;
} draft_t;

static void PutBytes(draft_t *draft, const char *bytes, size_t length) {
    memcpy(draft->bytes + draft->length, bytes, length);
    draft->length += length;
}

static void PutInt(draft_t *draft, uint32_t value) {
    for (int shift = 0; shift < 32; shift += 8)
        draft->bytes[draft->length++] = (char)(value >> shift);
}

static void PutZeros(draft_t *draft, size_t length) {
    draft->length += length;
}

static text_t Finish(const draft_t *draft) {
    return (text_t){ draft->bytes, draft->length };
}

static void PutInfo(draft_t *draft, int version) {
    PutInt(draft, (uint32_t)version);
    PutZeros(draft, 8);
    if (version >= 27) {
        PutInt(draft, 1);
        PutInt(draft, version >= 31 ? 32 : 31);
        PutZeros(draft, 8);
    }
    PutBytes(draft, "Vale", 5);
    PutZeros(draft, 3 + 56 + 9);              // texts, bounds, flags, tileset and screen
    PutZeros(draft, version >= 25 ? 12 : 10); // the screens' texts and the data set
    PutZeros(draft, version >= 25 ? 30 : 0);  // fog, weather, sound, light and water
    if (version >= 28)
        PutInt(draft, 1); // Lua
    if (version >= 31) {
        PutInt(draft, 3); // graphics
        PutInt(draft, 1); // the expansion's data
    }
    PutZeros(draft, (version >= 32 ? 8U : 0U) + (version >= 33 ? 4U : 0U));
    PutInt(draft, 2);
    PutZeros(draft, 90);        // the players and the forces
    PutBytes(draft, "\xFF", 1); // where a protector cuts it short
}

TEST(every_version_of_the_info_reaches_its_players) {
    static const int versions[] = { 18, 25, 26, 27, 28, 31, 32, 33 };
    for (size_t i = 0; i < COUNT_OF(versions); i++) {
        draft_t draft = { 0 };
        mapInfo_t info;
        problem_t problem;
        PutInfo(&draft, versions[i]);
        assert_true(MapInfo_Parse(Finish(&draft), &info, &problem));
        assert_true(Text_IsNoCase(info.name, "Vale"));
        assert_int_equal(info.players, 2);
        assert_int_equal(info.is_expansion, versions[i] >= 25);
        assert_int_equal(info.uses_lua, versions[i] >= 28);
        assert_int_equal(info.has_skins, versions[i] >= 31);
    }
}

TEST(both_sizes_of_corner_give_the_same_ground) {
    arena_t *arena = Arena_Create(MEBIBYTE, NULL, NULL);
    for (uint32_t version = 11; version <= 12; version++) {
        draft_t draft = { 0 };
        terrain_t terrain = { 0 };
        problem_t problem;
        PutBytes(&draft, "W3E!", 4);
        PutInt(&draft, version);
        PutBytes(&draft, "N", 1);
        PutZeros(&draft, 12);
        PutInt(&draft, 2);
        PutInt(&draft, 2);
        PutZeros(&draft, 8);
        for (int corner = 0; corner < 4; corner++)
            PutBytes(&draft, version == 11 ? "\0\x20\0\x20\x15\0\3" : "\0\x20\0\x20\x45\0\0\3", version - 4);
        assert_true(Terrain_Parse(arena, Finish(&draft), &terrain, &problem));
        const terrainCorner_t last = Terrain_Corner(&terrain, 3);
        assert_int_equal(terrain.tileset, 'N');
        assert_true(last.tile == 5 && last.cliff_level == 3 && last.is_ramp && !last.is_water);
    }
    Arena_Destroy(arena);
}

TEST(doodads_are_read_with_and_without_skins) {
    arena_t *arena = Arena_Create(MEBIBYTE, NULL, NULL);
    for (int has_skins = 0; has_skins <= 1; has_skins++) {
        draft_t draft = { 0 };
        doodadList_t list;
        problem_t problem;
        PutBytes(&draft, "W3do\x08\0\0\0\x0B\0\0\0\2\0\0\0", 16);
        for (int i = 0; i < 2; i++) {
            PutBytes(&draft, "tree", 4);
            PutZeros(&draft, has_skins ? 36 : 32);
            PutBytes(&draft, "\2\x32", 2);
            PutZeros(&draft, 12);
        }
        assert_true(Doodads_Parse(arena, Finish(&draft), has_skins, &list, &problem));
        assert_int_equal(list.items[1].id, RAWCODE('t', 'r', 'e', 'e'));
        assert_int_equal(list.items[1].life_percent, 50);
    }
    Arena_Destroy(arena);
}

TEST(every_version_of_object_data_may_end_before_its_custom_table) {
    arena_t *arena = Arena_Create(MEBIBYTE, NULL, NULL);
    for (uint32_t version = 1; version <= 3; version++) {
        draft_t draft = { 0 };
        objectData_t data = { 0 };
        problem_t problem;
        PutInt(&draft, version);
        PutBytes(&draft, "\1\0\0\0Azap\0\0\0\0", 12);
        if (version == 3)
            PutBytes(&draft, "\1\0\0\0\0\0\0\0", 8); // one set
        PutBytes(&draft, "\1\0\0\0amcs\0\0\0\0\2\0\0\0\0\0\0\0", 20);
        PutInt(&draft, 75);
        PutBytes(&draft, version == 1 ? "\0\0\0\0" : "Azap", 4);
        assert_true(Objects_Parse(arena, Finish(&draft), true, &data, &problem));
        const objectChange_t *change = &data.objects.items[0].changes.items[0];
        assert_true(change->level == 2 && change->number == 75);
    }
    Arena_Destroy(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_version_of_the_info_reaches_its_players),
        cmocka_unit_test(both_sizes_of_corner_give_the_same_ground),
        cmocka_unit_test(doodads_are_read_with_and_without_skins),
        cmocka_unit_test(every_version_of_object_data_may_end_before_its_custom_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
