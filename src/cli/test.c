// waygate test
#include "cli/cli.h"

enum {
    DEFAULT_TICKS = 600 * WG_TICKS_PER_SECOND
};

static json_t *ResultJson(const testResult_t *result) {
    return json_pack("{ss so si ss so}", "name", result->test.name, "file", Cli_JsonText(result->test.file), "line",
                     result->test.line, "status", result->passed ? "passed" : "failed", "message",
                     Cli_JsonText(result->message));
}

static void PrintResult(const testResult_t *result) {
    printf("%s %s%s", result->passed ? "ok  " : "FAIL", result->test.name, result->passed ? "" : ": ");
    Cli_PrintText(stdout, result->message);
    putchar('\n');
    fflush(stdout);
}

static exitStatus_t RunTests(const wgGame_t *game, const arguments_t *arguments, json_t *results) {
    int passed = 0;
    int count = 0;
    for (testResult_t result; Wg_GetTest(game, count, &result.test); count++) {
        wgError_t error;
        if (!Tools_RunTest(game, Cli_WorldOptions(arguments), arguments->ticks < 0 ? DEFAULT_TICKS : arguments->ticks,
                           &result, &error))
            return Cli_Fail(&error);
        passed += result.passed;
        if (arguments->json)
            json_array_append_new(results, ResultJson(&result));
        else
            PrintResult(&result);
    }
    if (!count) {
        Cli_Complain("the scripts have no function named test_*");
        return EXIT_BAD_INPUT;
    }
    if (arguments->json)
        Cli_PrintJson(stdout, json_pack("{sO}", "tests", results));
    else
        printf("%d passed, %d failed\n", passed, count - passed);
    return passed == count ? EXIT_OK : EXIT_FINDING;
}

exitStatus_t Cli_Test(const arguments_t *arguments) {
    if (!arguments->operands.count) {
        Cli_Complain("test needs at least one script file");
        return EXIT_BAD_INPUT;
    }
    wgError_t error;
    wgGame_t *game = Cli_LoadGame(arguments, &error);
    if (!game)
        return Cli_Fail(&error);
    json_t *results = json_array();
    const exitStatus_t status = RunTests(game, arguments, results);
    json_decref(results);
    Wg_FreeGame(game);
    return status;
}
