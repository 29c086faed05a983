// Benchmarks on the built-in data. Each is a script under bench/, run through the public API like any other.
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "api/api.h"
#include "tools/tools.h"

enum {
    RUNS = 3,
    ROLLBACKS = 100,
    TICKS_BEFORE_ROLLBACKS = 5 * WG_TICKS_PER_SECOND,
};

extern const memoryFile_t bench_files[];
extern const size_t bench_file_count;

typedef struct {
    const char *name;
    const char *description;
    const char *script;
    int game_seconds;
} bench_t;

static const bench_t benches[] = {
    { "brawl", "1,000 units fighting in pairs", "armies.j", 30 },
    { "clash", "two blocks of 500 meeting", "armies.j", 30 },
    { "march", "1,000 units walking to one point", "armies.j", 15 },
    { "script", "arithmetic, calls, arrays and a hashtable", "script.j", 0 },
};

double Tools_CpuSeconds(void) {
    struct timespec now = { 0 };
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

const char *Tools_BenchName(int index) {
    return (size_t)index < COUNT_OF(benches) ? benches[index].name : NULL;
}

static wgGame_t *LoadBench(const bench_t *bench, wgError_t *error) {
    const memoryFile_t *file = bench_files;
    while (strcmp(file->name, bench->script) != 0)
        file++;
    assert(file < bench_files + bench_file_count);
    char layout[100];
    snprintf(layout, sizeof layout, "globals\nconstant string LAYOUT = \"%s\"\nendglobals\n", bench->name);
    const wgFile_t scripts[] = { { "layout.j", layout, strlen(layout) }, { file->name, file->bytes, file->size } };
    return Wg_LoadGame(&(wgGameOptions_t){ .scripts = scripts, .script_count = (int)COUNT_OF(scripts) }, error);
}

static bool TimeRun(const wgGame_t *game, benchResult_t *result, wgError_t *error) {
    const double started = Tools_CpuSeconds();
    wgWorld_t *match = Wg_CreateWorld(game, &(wgWorldOptions_t){ .seed = 1, .op_limit = WG_NO_OP_LIMIT }, error);
    if (!match)
        return false;
    result->units = Wg_GetSummary(match).units;
    const bool ran = Wg_Step(match, result->game_seconds * WG_TICKS_PER_SECOND, error) == WG_OK;
    const double spent = Tools_CpuSeconds() - started;
    if (spent < result->cpu_seconds)
        result->cpu_seconds = spent;
    Wg_FreeWorld(match);
    return ran;
}

bool Tools_RunBench(const char *name, benchResult_t *result, wgError_t *error) {
    const bench_t *bench = benches;
    while (bench < benches + COUNT_OF(benches) && strcmp(bench->name, name) != 0)
        bench++;
    if (bench == benches + COUNT_OF(benches))
        return Api_Reject(error, "there is no benchmark named '%s'", name);
    *result = (benchResult_t){ bench->name, bench->description, bench->game_seconds, 0, INFINITY };
    wgGame_t *game = LoadBench(bench, error);
    bool ran = game;
    for (int i = 0; i < RUNS && ran; i++)
        ran = TimeRun(game, result, error);
    Wg_FreeGame(game);
    return ran;
}

// Each round looks one tick ahead, goes back, and then moves on, as a search would.
static bool TimeRollbacks(wgWorld_t *match, wgSnapshot_t *snapshot, snapshotResult_t *result, wgError_t *error) {
    if (Wg_Step(match, TICKS_BEFORE_ROLLBACKS, error) || Wg_TakeSnapshot(match, snapshot, error))
        return false;
    *result = (snapshotResult_t){ 0 };
    for (int i = 0; i < ROLLBACKS; i++) {
        double started = Tools_CpuSeconds();
        if (Wg_TakeSnapshot(match, snapshot, error))
            return false;
        result->snapshot_seconds += (Tools_CpuSeconds() - started) / ROLLBACKS;
        if (Wg_Step(match, 1, error))
            return false;
        started = Tools_CpuSeconds();
        if (Wg_RestoreSnapshot(match, snapshot, error))
            return false;
        result->restore_seconds += (Tools_CpuSeconds() - started) / ROLLBACKS;
        if (Wg_Step(match, 1, error))
            return false;
    }
    result->units = Wg_GetSummary(match).units;
    result->bytes = Wg_SnapshotSize(snapshot);
    return true;
}

bool Tools_BenchSnapshot(snapshotResult_t *result, wgError_t *error) {
    wgSnapshot_t *snapshot = Wg_CreateSnapshot();
    if (!snapshot)
        return Api_Reject(error, "there is not enough memory for a snapshot");
    wgGame_t *game = LoadBench(&benches[0], error);
    wgWorld_t *match = game ? Wg_CreateWorld(game, &(wgWorldOptions_t){ .seed = 1 }, error) : NULL;
    const bool ran = match && TimeRollbacks(match, snapshot, result, error);
    Wg_FreeSnapshot(snapshot);
    Wg_FreeWorld(match);
    Wg_FreeGame(game);
    return ran;
}
