// Runs the test_* functions of one JASS file, in the TFT schema and then the ROC schema.
// usage: run_scripts FILE.j [PART_OF_A_TEST_NAME]
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/authored.h"
#include "tools/tools.h"

enum {
    TEST_TICKS = 900 * WG_TICKS_PER_SECOND
};

typedef struct {
    const char *filter;
    int passed;
    int failed;
} tally_t;

static bool EndsWith(const char *text, const char *ending) {
    return strlen(text) >= strlen(ending) && strcmp(text + strlen(text) - strlen(ending), ending) == 0;
}

static void RunInMode(const char *path, const char *script, wgMode_t mode, tally_t *tally) {
    const char *mode_name = mode == WG_MODE_ROC ? "roc" : "tft";
    wgError_t error;
    wgGame_t *game = Authored_Load(mode, path, script, &error);
    if (!game) {
        printf("FAIL %s: %s\n", mode_name, error.message);
        tally->failed++;
        return;
    }
    testResult_t result;
    for (int i = 0; Wg_GetTest(game, i, &result.test); i++) {
        if (EndsWith(result.test.name, mode == WG_MODE_ROC ? "_tft" : "_roc") ||
            !strstr(result.test.name, tally->filter))
            continue;
        const bool ran = Tools_RunTest(game, (wgWorldOptions_t){ .seed = 1 }, TEST_TICKS, &result, &error);
        if (ran && result.passed) {
            tally->passed++;
            continue;
        }
        printf("FAIL %s %s: %s\n", mode_name, result.test.name, ran ? result.message : error.message);
        fflush(stdout);
        tally->failed++;
    }
    Wg_FreeGame(game);
}

int main(int argc, char **argv) {
    if (argc < 2) {
        fputs("usage: run_scripts FILE.j [PART_OF_A_TEST_NAME]\n", stderr);
        return 2;
    }
    char *script = Authored_ReadFile(argv[1]);
    tally_t tally = { .filter = argc > 2 ? argv[2] : "" };
    RunInMode(argv[1], script, WG_MODE_TFT, &tally);
    RunInMode(argv[1], script, WG_MODE_ROC, &tally);
    free(script);
    printf("%d passed, %d failed\n", tally.passed, tally.failed);
    return tally.failed || !tally.passed;
}
