// The Moving AI files of `waygate bench paths`. The bytes are a grid, a '#' and then its queries.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "targets.h"
#include "tools/tools.h"

static bool AnswerIn(const char *folder, text_t bytes, const char *mark) {
    char grid[FUZZ_PATH_SIZE];
    char queries[FUZZ_PATH_SIZE];
    snprintf(grid, sizeof grid, "%s/a.map", folder);
    snprintf(queries, sizeof queries, "%s/a.map.scen", folder);
    const size_t grid_length = (size_t)(mark - bytes.start);
    Fuzz_WriteFile(grid, (text_t){ bytes.start, grid_length });
    Fuzz_WriteFile(queries, (text_t){ mark + 1, bytes.length - grid_length - 1 });
    pathsResult_t result;
    wgError_t error = { 0 };
    const bool answered = Tools_BenchPaths(folder, &result, &error);
    assert(answered || error.message[0]);
    free(result.lengths);
    unlink(grid);
    unlink(queries);
    return answered;
}

bool Fuzz_Paths(UNUSED const fuzzTarget_t *target, text_t bytes) {
    const char *mark = memchr(bytes.start, '#', bytes.length);
    if (!mark)
        return false;
    char folder[FUZZ_PATH_SIZE / 2];
    snprintf(folder, sizeof folder, "%s/waygate-fuzz-XXXXXX", Fuzz_TemporaryFolder());
    if (!mkdtemp(folder)) {
        perror(folder);
        exit(1);
    }
    const bool answered = AnswerIn(folder, bytes, mark);
    rmdir(folder);
    return answered;
}
