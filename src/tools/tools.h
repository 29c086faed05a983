// The tools that the command offers. They take parsed options and return results; they never print.
#pragma once

#include "waygate.h"

// CPU seconds that the process has used.
double Tools_CpuSeconds(void);

// Tests

typedef struct {
    wgTest_t test;
    bool passed;
    char message[1100];
} testResult_t;

// Runs one test in a fresh world, for at most `ticks`. A world that fails fails its test; only options that are
// at fault give false.
bool Tools_RunTest(const wgGame_t *game, wgWorldOptions_t options, int ticks, testResult_t *result, wgError_t *error);

// Benchmarks

typedef struct {
    const char *name;
    const char *description;
    int game_seconds;
    int units;
    double cpu_seconds; // the best of three runs
} benchResult_t;

// The benchmarks that run on the built-in data, then NULL.
const char *Tools_BenchName(int index);
bool Tools_RunBench(const char *name, benchResult_t *result, wgError_t *error);

typedef struct {
    float *lengths; // the caller frees it
    int count;
    double cpu_seconds; // of the searches, with all that is prepared for them
} pathsResult_t;

// Answers the queries of every Moving AI NAME.map and NAME.map.scen in a folder, maps in name order.
bool Tools_BenchPaths(const char *folder, pathsResult_t *result, wgError_t *error);
