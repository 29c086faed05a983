// The HUD's buttons and keys, judged by what happens in the world.
#include "client/user.h"

static void OpenCouncil(void) {
    User_Launch("--script council.j --seconds 600");
    User_Wait(0.25F);
    User_Look();
}

// From the console's top left corner.
static point_t OnConsole(float x, float y) {
    return (point_t){ x, app.window.height - CONSOLE_HEIGHT + y };
}

TEST(ChatReachesTheMapAndKeepsItsKeysFromADialog) {
    OpenCouncil();
    static const char *const keys[] = { "Return", "minus", "a", "x", "BackSpace", "f", "Return" };
    for (int i = 0; i < COUNT_OF(keys); i++)
        User_Press(keys[i]);
    assert_int_equal(World_Player(0).lumber, 7);
    assert_int_equal(World_Player(0).gold, 0);
    User_Press("f");
    assert_int_equal(World_Player(0).gold, 1);
}

TEST(ClicksADialogAHeroAnItemAndTheMinimap) {
    OpenCouncil();
    User_Click((point_t){ app.window.width / 2, (app.window.height - CONSOLE_HEIGHT) / 2 + 35 }, SDL_BUTTON_LEFT);
    assert_int_equal(World_Player(0).gold, 2);

    const wgEntity_t hero = World_Nearest("Lhai", 0, 0).id;
    User_Click((point_t){ 30, TOP_BAR_HEIGHT + 30 }, SDL_BUTTON_LEFT);
    User_Look();
    User_Click(OnConsole(app.window.width - CARD_WIDTH - 90, 30), SDL_BUTTON_LEFT);
    WAIT_UNTIL(World_Unit(hero).life > 250, 3);

    User_Click(OnConsole(CONSOLE_HEIGHT * 0.75F, CONSOLE_HEIGHT * 0.25F), SDL_BUTTON_RIGHT);
    WAIT_UNTIL(World_Unit(hero).x > 200 && World_Unit(hero).y > 200, 5);
}

static int RunTests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(ChatReachesTheMapAndKeepsItsKeysFromADialog, User_Quit),
        cmocka_unit_test_teardown(ClicksADialogAHeroAnItemAndTheMinimap, User_Quit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

int main(void) {
    return Display_Run(RunTests);
}
