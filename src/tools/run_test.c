#include <stdio.h>

#include "tools/tools.h"

bool Tools_RunTest(const wgGame_t *game, wgWorldOptions_t options, int ticks, testResult_t *result, wgError_t *error) {
    options.test = result->test.name;
    wgWorld_t *match = Wg_CreateWorld(game, &options, error);
    if (!match && error->status == WG_BAD_INPUT)
        return false;
    if (match && Wg_Step(match, ticks, error) == WG_OK) {
        const wgVerdict_t verdict = Wg_GetVerdict(match);
        result->passed = verdict.passed;
        snprintf(result->message, sizeof result->message, "%s", verdict.message);
    } else {
        result->passed = false;
        snprintf(result->message, sizeof result->message, "the world failed: %s", error->message);
    }
    Wg_FreeWorld(match);
    return true;
}
