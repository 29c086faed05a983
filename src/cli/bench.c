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

static json_t *ResultAsJson(const benchResult_t *result) {
    json_t *object = json_pack("{ss}", "name", result->name);
    for (int i = 0; i < result->figure_count; i++) {
        const benchFigure_t *figure = &result->figures[i];
        json_object_set_new(object, figure->key,
                            figure->is_count ? json_integer((json_int_t)figure->value) : json_real(figure->value));
    }
    return object;
}

static void PrintResult(const benchResult_t *result) {
    printf("%-9s %s\n", result->name, result->summary);
    fflush(stdout);
}

static exitStatus_t BenchOne(const char *name, bool as_json) {
    wgError_t error;
    benchResult_t result;
    if (!Tools_RunBench(name, 1, &result, &error))
        return Cli_Fail(&error);
    if (as_json)
        Cli_PrintJson(stdout, ResultAsJson(&result));
    else
        PrintResult(&result);
    return EXIT_OK;
}

static exitStatus_t BenchAll(bool as_json) {
    wgError_t error;
    json_t *results = json_array();
    bool ran = true;
    for (int i = 0; ran && Tools_BenchName(i); i++) {
        benchResult_t result;
        ran = Tools_RunBench(Tools_BenchName(i), 1, &result, &error);
        if (ran && as_json)
            json_array_append_new(results, ResultAsJson(&result));
        else if (ran)
            PrintResult(&result);
    }
    if (ran && as_json)
        Cli_PrintJson(stdout, json_pack("{sO}", "benchmarks", results));
    json_decref(results);
    return ran ? EXIT_OK : Cli_Fail(&error);
}

exitStatus_t Cli_Bench(const arguments_t *arguments) {
    const wordList_t *operands = &arguments->operands;
    if (!operands->count)
        return BenchAll(arguments->json);
    if (operands->count == 1)
        return BenchOne(operands->words[0], arguments->json);
    if (operands->count == 2 && strcmp(operands->words[0], "paths") == 0)
        return BenchPaths(operands->words[1], arguments->json);
    Cli_Complain("bench takes one name, or `paths` and a folder");
    return EXIT_BAD_INPUT;
}
