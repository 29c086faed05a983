#include "testing.h"

#include "save/save.h"

TEST(CallbackNamesAreUnique) {
    int checked = 0;
    for (int i = 0; i < world_schema.type_count; i++) {
        const schemaType_t *type = &world_schema.types[i];
        for (int j = 0; type->kind == SCHEMA_CALLBACK && j < type->count; j++, checked++) {
            const char *name = Schema_CallbackName(type->instances[j]);
            if (Schema_FindCallback(type, name) != type->instances[j])
                fail_msg("two of %s are named '%s'", type->name, name);
        }
    }
    assert_true(checked > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = { cmocka_unit_test(CallbackNamesAreUnique) };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
