// The timeline and the score table of `run`.
#include <string.h>
#include <sys/stat.h>

#include "cli/shell.h"

#define RUN "run story.j --data story --seconds 90"

static const char units[] = "[hall]\nName=Hall\nisbldg=1\ntype=townhall\nHP=100\nbldtm=1\nfmade=20\nTrains=Hero\n"
                            "Upgrade=keep\npathTex=PathTextures\\4x4Default.tga\n"
                            "[keep]\nName=Keep\nisbldg=1\ntype=townhall\nHP=100\nbldtm=1\nfmade=20\n"
                            "pathTex=PathTextures\\4x4Default.tga\n"
                            "[Hero]\nName=Champion\nHP=100\nSTR=10\nbldtm=1\nspd=300\ncollision=16\n"
                            "[hand]\nName=Hand\nrace=orc\ntype=peon\nHP=10\nspd=300\ncollision=16\nBuilds=hall\n";

static const char story[] =
    "globals\nunit slayer\nendglobals\n"
    "function Slay takes unit victim returns nothing\n"
    "call UnitDamageTarget(slayer, victim, 1000., false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)\n"
    "endfunction\n"
    "function Fight takes integer deaths, real x, real y returns nothing\n"
    "loop\nexitwhen deaths == 0\ncall Slay(CreateUnit(Player(1), 'hand', x, y, 0.))\nset deaths = deaths - 1\nendloop\n"
    "endfunction\n"
    "function scenario takes nothing returns nothing\n"
    "local unit home = CreateUnit(Player(0), 'hall', -6000., -6000., 0.)\n"
    "local unit away = CreateUnit(Player(1), 'hall', 6000., 6000., 0.)\n"
    "call SetPlayerName(Player(0), \"Ash\")\ncall SetPlayerName(Player(1), \"Birch\")\n"
    "call FogEnable(false)\ncall FogMaskEnable(false)\n"
    "set slayer = CreateUnit(Player(0), 'hand', -6000., 6000., 0.)\n"
    "call WgWait(1.)\ncall IssueImmediateOrderById(home, 'Hero')\n"
    "call WgWait(2.)\ncall IssueImmediateOrderById(home, 'Hero')\n"
    "call WgWait(2.)\ncall IssueImmediateOrderById(home, 'keep')\n"
    "call WgWait(2.)\ncall IssueBuildOrderById(slayer, 'hall', -5760., 6016.)\n"
    "call WgWait(5.)\ncall Fight(4, 0., 0.)\ncall Fight(5, 6000., -6000.)\n"
    "call WgWait(5.)\ncall Fight(3, 300., 0.)\n"
    "call WgWait(25.)\ncall Fight(2, 6000., -6000.)\ncall Fight(5, 5500., 6000.)\n"
    "call WgWait(1.)\ncall Slay(away)\n"
    "call RemovePlayer(Player(1), PLAYER_GAME_RESULT_DEFEAT)\n"
    "call RemovePlayer(Player(0), PLAYER_GAME_RESULT_VICTORY)\n"
    "endfunction\n";

static int SetUp(void **state) {
    if (Shell_Enter(state) || mkdir("story", 0700) || mkdir("story/Units", 0700))
        return 1;
    Shell_Write("story/Units/Units.txt", units);
    Shell_Write("story.j", story);
    return 0;
}

TEST(the_timeline_tells_the_match_in_order) {
    static const char *const texts[] = {
        "Ash has a first hero: Champion",
        "Ash upgrades its hall: Keep",
        "Ash expands in the north-west",
        "A fight in the middle: Birch loses 7",
        "A fight at the base of Birch: Birch loses 6",
        "Birch loses its hall in the north-east",
        "Birch is defeated",
        "Ash wins",
    };
    json_t *run = Shell_RunJson(RUN " --json --timeline", 0);
    const json_t *timeline = json_object_get(run, "timeline");
    assert_int_equal(json_array_size(timeline), sizeof texts / sizeof texts[0]);
    for (size_t i = 0; i < json_array_size(timeline); i++)
        assert_string_equal(json_string_value(json_object_get(json_array_get(timeline, i), "text")), texts[i]);

    json_t *plain = Shell_RunJson(RUN " --json", 0);
    assert_null(json_object_get(plain, "timeline"));
    assert_true(json_equal(json_object_get(plain, "hash"), json_object_get(run, "hash")));
    json_t *busy = Shell_RunJson(RUN " --json --timeline --events events.jsonl --reload-every 500", 0);
    assert_true(json_equal(json_object_get(busy, "timeline"), timeline));
    json_decref(busy);
    json_decref(plain);
    json_decref(run);
}

TEST(the_summary_has_the_timeline_the_scores_and_the_picture) {
    const char *out = Shell_Run(RUN " --picture story.png")->out;
    assert_non_null(strstr(out, "  0:12  A fight in the middle: Birch loses 7\n"));
    assert_non_null(strstr(out, "victory     5       2     1    20      0      2,2 "));
    assert_non_null(strstr(out, "defeat      0       0     0     0     20        - "));
    assert_non_null(strstr(out, "is in story.png\n"));
}

TEST(a_side_that_the_script_plays_is_told_by_its_name) {
    Shell_Write(
        "lanes.j",
        "function scenario takes nothing returns nothing\n"
        "local unit hall = CreateUnit(Player(6), 'hall', 0., 0., 0.)\n"
        "local unit slayer = CreateUnit(Player(0), 'hand', 6000., 0., 0.)\n"
        "call SetPlayerName(Player(6), \"The Horde\")\ncall WgWait(1.)\n"
        "call UnitDamageTarget(slayer, hall, 999., false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)\n"
        "endfunction\n");
    assert_non_null(
        strstr(Shell_Run("run lanes.j --data story --seconds 2")->out, "The Horde loses its hall in the middle"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_timeline_tells_the_match_in_order),
        cmocka_unit_test(the_summary_has_the_timeline_the_scores_and_the_picture),
        cmocka_unit_test(a_side_that_the_script_plays_is_told_by_its_name),
    };
    return cmocka_run_group_tests(tests, SetUp, Shell_Leave);
}
