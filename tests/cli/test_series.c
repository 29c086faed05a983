// run --matches, --jobs, --swap-seats and --validate
#include <stdlib.h>
#include <string.h>

#include "cli/shell.h"

#define SCENARIO(body) "function scenario takes nothing returns nothing\n" body "\nendfunction\n"
#define WIN(who)                                                       \
    "call RemovePlayer(Player(" who "), PLAYER_GAME_RESULT_VICTORY)\n" \
    "call RemovePlayer(Player(1 - " who "), PLAYER_GAME_RESULT_DEFEAT)\n"

static const json_t *Entry(const json_t *object, const char *list, size_t index) {
    return json_array_get(json_object_get(object, list), index);
}

static double Number(const json_t *object, const char *key) {
    assert_true(json_is_number(json_object_get(object, key)));
    return json_number_value(json_object_get(object, key));
}

static const char *Text(const json_t *object, const char *key) {
    assert_true(json_is_string(json_object_get(object, key)));
    return json_string_value(json_object_get(object, key));
}

TEST(lines_come_in_seed_order_whatever_the_jobs) {
    Shell_Write("toss.j", SCENARIO("local integer winner = GetRandomInt(0, 1)\n"
                                   "call WgWait(GetRandomReal(1., 60.))\n" WIN("winner")));
    char *alone = strdup(Shell_Run("run toss.j --matches 70 --seed 5 --jobs 1")->out);
    assert_string_equal(Shell_Run("run toss.j --matches 70 --seed 5 --jobs 2")->out, alone);
    assert_non_null(strstr(alone, "70 decided, 0 undecided, 0 failed."));
    char *rest = NULL;
    for (int seed = 5; seed < 75; seed++) {
        json_t *line = json_loads(strtok_r(seed == 5 ? alone : NULL, "\n", &rest), 0, NULL);
        assert_int_equal(Number(line, "seed"), seed);
        json_decref(line);
    }
    free(alone);
}

TEST(a_match_of_a_series_is_the_same_played_alone) {
    json_t *series =
        Shell_RunJson("run --bots human,nightelf --swap-seats --seconds 20 --matches 3 --validate --json", 0);
    json_t *alone = Shell_RunJson("run --bots human,nightelf --swap-seats --seconds 20 --seed 3 --json", 0);
    assert_string_equal(Text(Entry(series, "matches", 2), "hash"), Text(alone, "hash"));
    assert_string_equal(Text(Entry(alone, "players", 0), "race"), "nightelf");
    assert_int_equal(Number(series, "undecided"), 3);
    assert_true(json_is_null(json_object_get(series, "seconds")));
    json_decref(series);
    json_decref(alone);
}

TEST(rates_follow_the_seat_as_given) {
    Shell_Write("first.j", SCENARIO("call WgWait(2.)\n" WIN("0")));
    json_t *series = Shell_RunJson("run first.j --bots human,orc:hard --matches 10 --json", 0);
    assert_int_equal(Number(Entry(series, "rates", 0), "wins"), 10);
    assert_float_equal(Number(Entry(series, "rates", 0), "low"), 0.7225, 1e-4);
    assert_float_equal(Number(Entry(series, "rates", 1), "high"), 0.2775, 1e-4);
    assert_string_equal(Text(Entry(series, "rates", 1), "bot"), "orc:hard");
    assert_float_equal(Number(json_object_get(series, "seconds"), "mean"), 2, 1e-6);
    json_decref(series);

    series = Shell_RunJson("run first.j --bots human,orc --matches 5 --swap-seats --json", 0);
    assert_int_equal(Number(Entry(series, "rates", 1), "wins"), 3);
    assert_float_equal(Number(Entry(series, "rates", 1), "low"), 0.2307, 1e-4);
    const json_t *winner = Entry(Entry(series, "matches", 0), "players", 0);
    assert_string_equal(Text(winner, "race"), "orc");
    assert_int_equal(Number(winner, "seat"), 1);
    json_decref(series);
}

TEST(a_match_that_fails_does_not_stop_the_rest) {
    Shell_Write("flood.j", SCENARIO("local boolean floods = GetRandomInt(0, 1) == 0\ncall WgWait(1.)\n"
                                    "loop\nexitwhen not floods\ncall CreateItem('ikee', 0., 0.)\nendloop\n" WIN("0")));
    json_t *series = Shell_RunJson("run flood.j --matches 12 --json", 3);
    int failed = 0;
    for (size_t i = 0; i < 12; i++)
        if (strcmp(Text(Entry(series, "matches", i), "result"), "failed") == 0) {
            assert_non_null(strstr(Text(Entry(series, "matches", i), "failure"), "item pool"));
            failed++;
        }
    assert_in_range(failed, 1, 11);
    assert_int_equal(Number(series, "failed"), failed);
    assert_float_equal(Number(Entry(series, "rates", 0), "rate"), 1, 1e-6);
    json_decref(series);
}

TEST(strict_objects_to_a_script_error_in_any_match) {
    Shell_Write("abort.j", SCENARIO("local integer unset\ncall I2S(unset)"));
    assert_non_null(strstr(Shell_Run("run abort.j --seconds 1 --matches 2")->out, "first_script_error"));
    assert_int_equal(Shell_Run("run abort.j --seconds 1 --matches 2 --strict")->status, 1);
}

TEST(validation_fails_a_world_with_the_cause) {
    Shell_Write("food.j", SCENARIO("call WgWait(1.)\n"
                                   "call SetPlayerState(Player(1), PLAYER_STATE_RESOURCE_FOOD_USED, 7)"));
    assert_int_equal(Shell_Run("run food.j --seconds 40")->status, 0);
    Shell_ExpectFailure("run food.j --validate --seconds 40", 3, "at tick 960: player 1 counts 7");
    Shell_ExpectFailure("run food.j --validate=1000 --seconds 40", 3, "at tick 1000: ");
    Shell_ExpectFailure("run food.j --validate --seconds 2 --matches 2", 3, "seed 2: the world failed: at tick 64: ");
}

TEST(senseless_options_are_refused) {
    Shell_ExpectFailure("run --matches 0", 2, "--matches takes");
    Shell_ExpectFailure("run --matches 2 --jobs 0", 2, "--jobs takes");
    Shell_ExpectFailure("run --validate=0", 2, "--validate takes");
    Shell_ExpectFailure("run --jobs 2", 2, "--jobs needs --matches");
    Shell_ExpectFailure("run --swap-seats --matches 2", 2, "--swap-seats needs --bots");
    Shell_ExpectFailure("run --matches 2 --picture a.png", 2, "--picture is for one match");
    Shell_ExpectFailure("run --matches 2 --load a.sav", 2, "--load is for one match");
    Shell_ExpectFailure("run --matches 2 --seed 9223372036854775807", 2, "the last seed");
    Shell_ExpectFailure("run --matches 500 --bots human,gnome", 2, "gnome");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_come_in_seed_order_whatever_the_jobs),
        cmocka_unit_test(a_match_of_a_series_is_the_same_played_alone),
        cmocka_unit_test(rates_follow_the_seat_as_given),
        cmocka_unit_test(a_match_that_fails_does_not_stop_the_rest),
        cmocka_unit_test(strict_objects_to_a_script_error_in_any_match),
        cmocka_unit_test(validation_fails_a_world_with_the_cause),
        cmocka_unit_test(senseless_options_are_refused),
    };
    return cmocka_run_group_tests(tests, Shell_Enter, Shell_Leave);
}
