// Flags, layers and line tests against the model.
#include "testing.h"

#include "nav/field.h"

static bool IsOpen(const void *layer, navCell_t cell) {
    return Nav_IsOpen(layer, cell);
}

static void CheckLayer(field_t *field, navMobility_t mobility, int size) {
    const navLayer_t *layer = Nav_Layer(field->map, mobility, size);
    for (int y = -2; y < field->height + 2; y++) {
        for (int x = -2; x < field->width + 2; x++)
            assert_int_equal(Nav_IsOpen(layer, (navCell_t){ x, y }),
                             Field_Fits(field, mobility, size, (navCell_t){ x, y }));
    }
}

TEST(LayersAndFlagsFollowChanges) {
    for (int seed = 0; seed < 32; seed++) {
        field_t *field = Field_Create(seed);
        for (int round = 0; round < 3; round++) {
            for (int i = 0; i < 30; i++)
                Field_Change(field);
            CheckLayer(field, (navMobility_t)(seed % NAV_MOBILITY_COUNT), 1 + seed / 4 % NAV_LARGEST_BODY);
            CheckLayer(field, NAV_GROUND, 1 + round);
        }
        for (int i = 0; i < field->width * field->height; i++) {
            const navCell_t cell = { i % field->width, i / field->width };
            assert_int_equal(Nav_Flags(field->map, cell), field->terrain[i] | field->stamped[i]);
            assert_int_equal(Nav_TerrainFlags(field->map, cell), field->terrain[i]);
        }
        Field_Destroy(field);
    }
}

TEST(TypicalTerrainAdmitsTheRightBodies) {
    static const uint8_t terrain[] = { 0x40, 0x08, 0x0A, 0xCA, 0xCE };
    static const char *const open[NAV_MOBILITY_COUNT] = { "++---", "++++-", "-++--", "+++--" };
    arena_t *arena = Arena_Create(MEBIBYTE, NULL, NULL);
    navMap_t *map = Nav_CreateMap(arena, arena, 5, 1, terrain);
    for (int mobility = 0; mobility < NAV_MOBILITY_COUNT; mobility++) {
        const navLayer_t *layer = Nav_Layer(map, (navMobility_t)mobility, 1);
        for (int x = 0; x < 5; x++)
            assert_int_equal(Nav_IsOpen(layer, (navCell_t){ x, 0 }), open[mobility][x] == '+');
    }
    Arena_Destroy(arena);
}

TEST(AnyNumberOfFootprintsMayOverlap) {
    static const uint8_t terrain[1] = { 0 };
    static const uint8_t flags[1] = { NAV_NO_WALK };
    const navFootprint_t footprint = { { 0, 0 }, 1, 1, flags };
    arena_t *arena = Arena_Create(MEBIBYTE, NULL, NULL);
    navMap_t *map = Nav_CreateMap(arena, arena, 1, 1, terrain);
    for (int i = 0; i < 70000; i++)
        Nav_AddFootprint(map, &footprint);
    for (int i = 0; i < 70000; i++) {
        assert_int_equal(Nav_Flags(map, footprint.corner), NAV_NO_WALK);
        Nav_RemoveFootprint(map, &footprint);
    }
    Nav_AddFootprint(map, &(navFootprint_t){ { INT32_MAX, INT32_MIN }, 1, 1, flags });
    assert_int_equal(Nav_Flags(map, footprint.corner), 0);
    assert_int_equal(Nav_Flags(map, (navCell_t){ INT32_MIN, 0 }), 0xCE);
    Arena_Destroy(arena);
}

// Odd eighths never lie on a border, and lines between them often pass exactly through corners.
static vec2_t RandomPoint(field_t *field, navCell_t cell) {
    const int eighths = Random_Int(&field->random, 0, 15);
    return (vec2_t){ (float)cell.x + (float)(eighths % 4 * 2 + 1) / 8,
                     (float)cell.y + (float)(eighths >> 2 << 1 | 1) / 8 };
}

TEST(LinesTouchOpenAnchorsOnly) {
    int open_lines = 0;
    for (int seed = 0; seed < 35; seed++) {
        field_t *field = Field_Create(seed);
        const navLayer_t *layer = Nav_Layer(field->map, NAV_GROUND, 1);
        for (int i = 0; i < 1000; i++) {
            if (i % 100 == 0)
                Field_Change(field);
            const navCell_t cell = Field_RandomCell(field, 1);
            const navCell_t near = { cell.x + i % 9 - 4, cell.y + i / 9 % 9 - 4 };
            const vec2_t from = RandomPoint(field, cell);
            const vec2_t to = RandomPoint(field, i % 4 ? near : Field_RandomCell(field, 1));
            const bool expected = Field_LineIsPassable(IsOpen, layer, from, to);
            assert_int_equal(Nav_LineIsOpen(layer, from, to), expected);
            assert_int_equal(Nav_LineIsOpen(layer, to, from), expected);
            open_lines += expected;
        }
        Field_Destroy(field);
    }
    assert_in_range(open_lines, 5000, 30000);
}

TEST(LinesAcceptAnyNumbers) {
    static const uint8_t terrain[] = { NAV_NO_WALK, 0, 0, NAV_NO_WALK, 0, 0 };
    static const float wild[] = { NAN, INFINITY, -INFINITY, 1e30F, -1e-30F, 3 };
    arena_t *arena = Arena_Create(MEBIBYTE, NULL, NULL);
    const navLayer_t *layer = Nav_Layer(Nav_CreateMap(arena, arena, 3, 2, terrain), NAV_GROUND, 1);
    for (size_t i = 0; i < COUNT_OF(wild); i++) {
        assert_false(Nav_LineIsOpen(layer, (vec2_t){ 1, 1 }, (vec2_t){ wild[i], 1 }));
        assert_false(Nav_LineIsOpen(layer, (vec2_t){ 1, wild[i] }, (vec2_t){ 1, 1 }));
    }
    // A border belongs to the cell above it or to its right.
    assert_true(Nav_LineIsOpen(layer, (vec2_t){ 1, 0 }, (vec2_t){ 1, 1.5F }));
    assert_true(Nav_LineIsOpen(layer, (vec2_t){ 1, 1 }, (vec2_t){ 1, 1 }));
    assert_true(Nav_LineIsOpen(layer, (vec2_t){ 1, 1 }, (vec2_t){ 2.5F, 0.99999994F }));
    Arena_Destroy(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(LayersAndFlagsFollowChanges),     cmocka_unit_test(TypicalTerrainAdmitsTheRightBodies),
        cmocka_unit_test(AnyNumberOfFootprintsMayOverlap), cmocka_unit_test(LinesTouchOpenAnchorsOnly),
        cmocka_unit_test(LinesAcceptAnyNumbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
