// waygate bench
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"

static exitStatus_t BenchPaths(const char *folder, bool as_json) {
    wgError_t error;
    pathsResult_t result;
    const bool answered = Tools_BenchPaths(folder, &result, &error);
    if (answered && as_json) {
        json_t *lengths = json_array();
        for (int i = 0; i < result.count; i++)
            json_array_append_new(lengths, json_real(result.lengths[i]));
        Cli_PrintJson(stdout, json_pack("{so sf}", "lengths", lengths, "seconds", result.cpu_seconds));
    } else if (answered) {
        printf("%d queries in %.3f s\n", result.count, result.cpu_seconds);
    }
    free(result.lengths);
    return answered ? EXIT_OK : Cli_Fail(&error);
}

static exitStatus_t BenchSnapshot(bool as_json) {
    wgError_t error;
    snapshotResult_t result;
    if (!Tools_BenchSnapshot(&result, &error))
        return Cli_Fail(&error);
    if (as_json)
        Cli_PrintJson(stdout, json_pack("{si sI sf sf}", "units", result.units, "bytes", (json_int_t)result.bytes,
                                        "snapshot_seconds", result.snapshot_seconds, "restore_seconds",
                                        result.restore_seconds));
    else
        printf("%d fighting units in %zu bytes: %.3f ms to snapshot, %.3f ms to restore\n", result.units, result.bytes,
               result.snapshot_seconds * 1000, result.restore_seconds * 1000);
    return EXIT_OK;
}

static void PrintResult(const benchResult_t *result) {
    printf("%-7s %-42s %7.1f ms", result->name, result->description, result->cpu_seconds * 1000);
    if (result->game_seconds)
        printf(" for %d game seconds, %.0f times real time", result->game_seconds,
               result->game_seconds / result->cpu_seconds);
    putchar('\n');
    fflush(stdout);
}

static bool RunBench(const char *name, json_t *results, wgError_t *error) {
    benchResult_t result;
    if (!Tools_RunBench(name, &result, error))
        return false;
    if (results)
        json_array_append_new(results, json_pack("{ss si si sf}", "name", result.name, "units", result.units,
                                                 "game_seconds", result.game_seconds, "seconds", result.cpu_seconds));
    else
        PrintResult(&result);
    return true;
}

exitStatus_t Cli_Bench(const arguments_t *arguments) {
    const wordList_t *operands = &arguments->operands;
    const bool paths = operands->count && strcmp(operands->words[0], "paths") == 0;
    if (paths ? operands->count != 2 : operands->count > 1) {
        Cli_Complain("bench takes one name, or `paths` and a folder");
        return EXIT_BAD_INPUT;
    }
    if (paths)
        return BenchPaths(operands->words[1], arguments->json);
    if (operands->count && strcmp(operands->words[0], "snapshot") == 0)
        return BenchSnapshot(arguments->json);

    wgError_t error;
    json_t *results = arguments->json ? json_array() : NULL;
    bool ran = !operands->count || RunBench(operands->words[0], results, &error);
    for (int i = 0; ran && !operands->count && Tools_BenchName(i); i++)
        ran = RunBench(Tools_BenchName(i), results, &error);
    if (ran && results)
        Cli_PrintJson(stdout, json_pack("{sO}", "benchmarks", results));
    json_decref(results);
    return ran ? EXIT_OK : Cli_Fail(&error);
}
