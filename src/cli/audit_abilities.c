// waygate audit abilities
#include <string.h>

#include "cli/cli.h"

static const char *const status_names[] = {
    [CODE_ACTIVE] = "active", [CODE_TODO] = "todo", [CODE_ABSTRACT] = "abstract"
};

static void NoteCode(void *codes, const codeCoverage_t *coverage) {
    json_array_append_new(codes, json_pack("{so ss ss? ss?}", "code", Cli_JsonText(coverage->code), "status",
                                           status_names[coverage->status], "procedure", coverage->procedure, "visual",
                                           coverage->visual));
}

static bool HasStatus(const json_t *code, codeStatus_t status) {
    return strcmp(Cli_TextOf(code, "status"), status_names[status]) == 0;
}

static void PrintTotals(const json_t *codes) {
    int counts[CODE_ABSTRACT + 1] = { 0 };
    int visual = 0;
    for (size_t i = 0; i < json_array_size(codes); i++) {
        const json_t *code = json_array_get(codes, i);
        for (codeStatus_t status = CODE_ACTIVE; status <= CODE_ABSTRACT; status++)
            counts[status] += HasStatus(code, status);
        visual += *Cli_TextOf(code, "visual") != '\0';
    }
    printf("%d codes are active, %d of them purely visual; %d are still to do; %d are abstract.\n", counts[CODE_ACTIVE],
           visual, counts[CODE_TODO], counts[CODE_ABSTRACT]);
}

static void PrintCode(const json_t *code, auditFormat_t format) {
    const char *procedure = Cli_TextOf(code, "procedure");
    const char *visual = Cli_TextOf(code, "visual");
    char line[512] = "";
    if (format == FORMAT_COVERAGE)
        snprintf(line, sizeof line, "%-4s  %-8s  %s%s%s", Cli_TextOf(code, "code"), Cli_TextOf(code, "status"),
                 procedure, *visual ? ": " : "", visual);
    else if (format == FORMAT_MARKDOWN)
        snprintf(line, sizeof line, "| `%s` | %s | %s | %s |", Cli_TextOf(code, "code"), Cli_TextOf(code, "status"),
                 procedure, visual);
    else if (HasStatus(code, CODE_TODO))
        snprintf(line, sizeof line, "    // TODO { \"%s\" },", Cli_TextOf(code, "code"));
    if (!*line)
        return;
    Cli_PrintInline(stdout, line);
    putchar('\n');
}

static void PrintCodes(const json_t *codes, auditFormat_t format) {
    if (format == FORMAT_MARKDOWN) {
        puts(
            "# Ability coverage\n\n`scripts/update-coverage` generates this page. An active code has a row in the "
            "registry and a test of its effect.\nAn abstract code is a helper class of the retail game, and never has a row.\n");
        PrintTotals(codes);
        puts("\n| Code | Status | Procedure | If purely visual, why |\n|---|---|---|---|");
    }
    for (size_t i = 0; i < json_array_size(codes); i++)
        PrintCode(json_array_get(codes, i), format);
    if (format == FORMAT_COVERAGE)
        PrintTotals(codes);
}

exitStatus_t Cli_AuditAbilities(const arguments_t *arguments) {
    wgError_t error;
    wgGame_t *game = Cli_LoadData(arguments, &error);
    json_t *codes = json_array();
    const bool audited = game && Tools_AuditAbilities(game, NoteCode, codes, &error);
    if (audited && arguments->json)
        Cli_PrintJson(stdout, json_pack("{sO}", "codes", codes));
    else if (audited)
        PrintCodes(codes, arguments->format);
    json_decref(codes);
    Wg_FreeGame(game);
    return audited ? EXIT_OK : Cli_Fail(&error);
}
