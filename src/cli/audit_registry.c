// waygate audit registry
#include "cli/cli.h"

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
        printf("%s: %d aliases\n", Cli_TextOf(source, "path"),
               (int)json_integer_value(json_object_get(source, "aliases")));
    }
    const json_t *faults = json_object_get(report, "faults");
    for (size_t i = 0; i < json_array_size(faults); i++)
        printf("%s: %s\n", Cli_TextOf(json_array_get(faults, i), "row"),
               Cli_TextOf(json_array_get(faults, i), "fault"));
    printf("Rows at fault: %zu\n", json_array_size(faults));
}

exitStatus_t Cli_AuditRegistry(const arguments_t *arguments) {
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
