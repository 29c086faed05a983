// Playing with mouse and keyboard, judged by what happens in the world.
#include <sys/stat.h>
#include <unistd.h>

#include "client/user.h"

#define QUICK_SAVE "waygate/Three Fords.sav"

static void Select(wgEntity_t id) {
    User_ClickUnit(id, SDL_BUTTON_LEFT);
    User_Wait(0.25F);
    wgEntity_t selected = 0;
    assert_int_equal(Wg_GetSelection(World(), 0, &selected, 1), 1);
    assert_int_equal(selected, id);
}

static wgSite_t FindSiteBeside(const wgUnit_t *hall) {
    wgSite_t site = { 0 };
    for (int offset = -640; offset <= 640 && !site.is_legal; offset += 64)
        Wg_GetSite(World(), 0, WG_RAWCODE('l', 'c', 'o', 't'), hall->x + (float)offset, hall->y + 320, &site);
    assert_true(site.is_legal);
    return site;
}

TEST(HarvestsBuildsAndTrains) {
    User_Launch("");
    User_Press("Return");
    const wgUnit_t hall = World_NearHome("lhal");
    const wgEntity_t worker = World_NearHome("lwic").id;

    Select(worker);
    const wgSite_t site = FindSiteBeside(&hall);
    User_Press("b");
    User_Press("w");
    User_Click(User_PointAt(site.x, site.y), SDL_BUTTON_LEFT);
    WAIT_UNTIL(World_Player(0).built == 1, 60);
    const wgUnit_t cottage = World_NearHome("lcot");
    assert_true(cottage.x == site.x && cottage.y == site.y);

    assert_int_equal(World_Player(0).gold_gathered, 0);
    User_ClickUnit(World_NearHome("wmin").id, SDL_BUTTON_RIGHT);
    WAIT_UNTIL(World_Player(0).gold_gathered > 0, 30);

    Select(hall.id);
    User_Press("q");
    WAIT_UNTIL(World_Count(0, "lwic") == 6, 20);
}

TEST(PausesAndChangesSpeed) {
    User_Launch("--seconds 600");
    User_Wait(1);
    assert_int_equal(World_Tick(), WG_TICKS_PER_SECOND);
    User_Press("Pause");
    User_Wait(1);
    User_Press("Pause");
    User_ClickButton("Menu");
    User_Wait(1);
    assert_int_equal(World_Tick(), WG_TICKS_PER_SECOND);

    User_ClickButton("Faster");
    User_Press("Escape");
    User_Press("KP_Add");
    User_Wait(1);
    assert_int_equal(World_Tick(), 3 * WG_TICKS_PER_SECOND);
}

static void ExpectWarning(const char *words) {
    assert_true(app.notice.is_warning);
    if (!strstr(app.notice.text, words))
        fail_msg("the notice is: %s", app.notice.text);
}

TEST(SavesAndLoads) {
    User_Launch("");
    assert_true(User_FindButton("Load")->is_disabled);
    User_ClickButton("Thornfolk");
    User_ClickButton("Play");
    assert_string_equal(World_Player(0).race, "nightelf");
    User_Press("F7");
    ExpectWarning("no quick save");
    User_Wait(5);
    User_Press("F5");
    const uint64_t saved = Wg_Hash(World());
    User_Wait(5);
    assert_int_not_equal(Wg_Hash(World()), saved);
    User_Press("F7");
    assert_int_equal(Wg_Hash(World()), saved);

    User_Press("F10");
    User_ClickButton("Leave the match");
    User_ClickButton("Load");
    assert_int_equal(Wg_Hash(World()), saved);
    assert_true(app.match.play.session.is_playing);

    User_Wait(1);
    const uint64_t later = Wg_Hash(World());
    assert_int_equal(truncate(QUICK_SAVE, 200), 0);
    User_Press("F7");
    ExpectWarning(QUICK_SAVE);
    assert_int_equal(unlink(QUICK_SAVE) | mkdir(QUICK_SAVE, 0700), 0);
    User_Press("F6");
    ExpectWarning("Not saved");
    assert_int_equal(Wg_Hash(World()), later);
}

static void CastHailstorm(const wgUnit_t *cottage) {
    User_Press("F1");
    User_Press("o");
    User_Press("z");
    User_Wait(1);
    User_Press("z");
    User_Click(User_PointAt(cottage->x, cottage->y), SDL_BUTTON_LEFT);
    WAIT_UNTIL(World_Player(0).spells_cast == 1, 10);
    const float life = World_Unit(cottage->id).life;
    User_Wait(2);
    assert_true(World_Unit(cottage->id).life < life);
}

TEST(WinsAMatchFromTheStartScreen) {
    User_Launch("--script raid.j --record raid.rep");
    User_ClickButton("Play");
    User_Wait(1);
    Select(World_Nearest("lyar", 0, 0).id);
    User_Press("q");
    WAIT_UNTIL(World_Count(0, "lpik") == 1, 40);
    const wgUnit_t cottage = World_Nearest("lcot", 0, 0);
    CastHailstorm(&cottage);

    User_Drag((point_t){ 100, 60 }, (point_t){ app.window.width - 100, app.window.height - CONSOLE_HEIGHT - 10 });
    assert_int_equal(app.match.play.selection.count, 2);
    User_Press("a");
    User_ClickUnit(cottage.id, SDL_BUTTON_LEFT);
    WAIT_UNTIL(app.screen == &result_screen, 120);
    assert_string_equal(World_Player(0).result, "victory");
    const uint64_t won = Wg_Hash(World());
    User_ClickButton("Start screen");
    assert_ptr_equal(app.screen, &start_screen);
    User_ClickButton("Quit");
    assert_true(app.is_over);

    User_Quit(NULL);
    User_Launch("--script raid.j --replay raid.rep");
    WAIT_UNTIL(app.screen == &result_screen, 200);
    assert_int_equal(Wg_Hash(World()), won);
}

TEST(ListsMapsAndSaysWhyOneDoesNotOpen) {
    assert_int_equal(mkdir("install", 0700) | mkdir("install/Maps", 0700) | mkdir("install/Maps/Download", 0700), 0);
    for (int i = 10; i < 30; i++) {
        char path[64];
        snprintf(path, sizeof path, "install/Maps/Download/%d.W3X", i);
        assert_int_equal(mknod(path, S_IFREG | 0600, 0), 0);
    }
    User_Launch("--data install");
    assert_null(User_FindButton("29.W3X"));
    User_Press("Next");
    User_ClickButton("29.W3X");
    User_ClickButton("Orc");
    User_Press("Return");
    assert_ptr_equal(app.screen, &start_screen);
    ExpectWarning("install");

    User_ClickButton("Previous");
    User_ClickButton("Three Fords");
    User_Press("Right");
    User_Press("Return");
    assert_false(World_Player(0).is_user);
}

static int RunTests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(HarvestsBuildsAndTrains, User_Quit),
        cmocka_unit_test_teardown(PausesAndChangesSpeed, User_Quit),
        cmocka_unit_test_teardown(SavesAndLoads, User_Quit),
        cmocka_unit_test_teardown(WinsAMatchFromTheStartScreen, User_Quit),
        cmocka_unit_test_teardown(ListsMapsAndSaysWhyOneDoesNotOpen, User_Quit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

int main(void) {
    return Display_Run(RunTests);
}
