// waygate audit natives
#include "cli/cli.h"

static const char *const status_names[] = {
    [COVERAGE_IMPLEMENTED] = "implemented", [COVERAGE_PRESENTATION] = "presentation", [COVERAGE_MISSING] = "missing"
};

static void NoteNative(void *natives, const char *name, nativeCoverage_t status) {
    json_array_append_new(natives, json_pack("{so ss}", "name", Cli_JsonText(name), "status", status_names[status]));
}

static void PrintNative(void *counts, const char *name, nativeCoverage_t status) {
    ((int *)counts)[status]++;
    printf("%-12s  %s\n", status_names[status], name);
}

static bool PrintAsJson(const wgGame_t *game, wgError_t *error) {
    json_t *natives = json_array();
    const bool audited = Tools_AuditNatives(game, NoteNative, natives, error);
    if (audited)
        Cli_PrintJson(stdout, json_pack("{sO}", "natives", natives));
    json_decref(natives);
    return audited;
}

static bool PrintAsTable(const wgGame_t *game, wgError_t *error) {
    int counts[COVERAGE_MISSING + 1] = { 0 };
    if (!Tools_AuditNatives(game, PrintNative, counts, error))
        return false;
    printf("%d natives are implemented, %d more are presentation, and %d are missing.\n", counts[COVERAGE_IMPLEMENTED],
           counts[COVERAGE_PRESENTATION], counts[COVERAGE_MISSING]);
    return true;
}

exitStatus_t Cli_AuditNatives(const arguments_t *arguments) {
    wgError_t error;
    wgGame_t *game = Cli_LoadData(arguments, &error);
    const bool audited = game && (arguments->json ? PrintAsJson(game, &error) : PrintAsTable(game, &error));
    Wg_FreeGame(game);
    return audited ? EXIT_OK : Cli_Fail(&error);
}
