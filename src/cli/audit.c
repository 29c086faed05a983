// waygate audit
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

static const char *TextOf(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static bool HasStatus(const json_t *code, codeStatus_t status) {
    return strcmp(TextOf(code, "status"), status_names[status]) == 0;
}

static void PrintTotals(const json_t *codes) {
    int counts[CODE_ABSTRACT + 1] = { 0 };
    int visual = 0;
    for (size_t i = 0; i < json_array_size(codes); i++) {
        const json_t *code = json_array_get(codes, i);
        for (codeStatus_t status = CODE_ACTIVE; status <= CODE_ABSTRACT; status++)
            counts[status] += HasStatus(code, status);
        visual += *TextOf(code, "visual") != '\0';
    }
    printf("%d codes are active, %d of them purely visual; %d are still to do; %d are abstract.\n", counts[CODE_ACTIVE],
           visual, counts[CODE_TODO], counts[CODE_ABSTRACT]);
}

static void PrintCode(const json_t *code, auditFormat_t format) {
    const char *procedure = TextOf(code, "procedure");
    const char *visual = TextOf(code, "visual");
    char line[512] = "";
    if (format == FORMAT_COVERAGE)
        snprintf(line, sizeof line, "%-4s  %-8s  %s%s%s", TextOf(code, "code"), TextOf(code, "status"), procedure,
                 *visual ? ": " : "", visual);
    else if (format == FORMAT_MARKDOWN)
        snprintf(line, sizeof line, "| `%s` | %s | %s | %s |", TextOf(code, "code"), TextOf(code, "status"), procedure,
                 visual);
    else if (HasStatus(code, CODE_TODO))
        snprintf(line, sizeof line, "    // TODO { \"%s\" },", TextOf(code, "code"));
    if (!*line)
        return;
    Cli_PrintText(stdout, line);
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

static exitStatus_t AuditAbilities(const arguments_t *arguments) {
    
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

static void NoteSource(void *report, const char *path, int aliases) {
    json_array_append_new(json_object_get(report, "sources"),
                          json_pack("{so si}", "path", Cli_JsonText(path), "aliases", aliases));
}

static void NoteFault(void *report, const char *classname, const char *fault) {
    json_array_append_new(json_object_get(report, "faults"), json_pack("{ss ss}", "row", classname, "fault", fault));
}

static void PrintRegistry(const json_t *report) {
    const json_t *sources = json_object_get(report, "sources");
    for (size_t i = 0; i < json_array_size(sources); i++) {
        const json_t *source = json_array_get(sources, i);
        printf("%s: %d aliases\n", TextOf(source, "path"), (int)json_integer_value(json_object_get(source, "aliases")));
    }
    const json_t *faults = json_object_get(report, "faults");
    for (size_t i = 0; i < json_array_size(faults); i++)
        printf("%s: %s\n", TextOf(json_array_get(faults, i), "row"), TextOf(json_array_get(faults, i), "fault"));
    printf("Rows at fault: %zu\n", json_array_size(faults));
}

static exitStatus_t AuditRegistry(const arguments_t *arguments) {
    json_t *report = json_pack("{s[] s[]}", "sources", "faults");
    const registryAudit_t audit = { NoteSource, NoteFault, report };
    wgError_t error;
    const bool audited = Tools_AuditRegistry(arguments->data.words, arguments->data.count, &audit, &error);
    const bool has_faults = json_array_size(json_object_get(report, "faults")) > 0;
    if (audited && arguments->json)
        Cli_PrintJson(stdout, json_incref(report));
    else if (audited)
        PrintRegistry(report);
    json_decref(report);
    if (!audited)
        return Cli_Fail(&error);
    return has_faults && arguments->check_active ? EXIT_FINDING : EXIT_OK;
}

exitStatus_t Cli_Audit(const arguments_t *arguments) {
    const char *subject = arguments->operands.count == 1 ? arguments->operands.words[0] : "";
    if (strcmp(subject, "abilities") == 0)
        return AuditAbilities(arguments);
    if (strcmp(subject, "registry") == 0)
        return AuditRegistry(arguments);
    Cli_Complain("this version can audit `abilities` or `registry`");
    return EXIT_BAD_INPUT;
}
