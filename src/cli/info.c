// waygate info
#include "cli/cli.h"

static json_t *MapJson(const wgMapInfo_t *map) {
    return json_pack("{so so si si si si si ss sb ss si si si si}", "name", Cli_JsonText(map->name), "author",
                     Cli_JsonText(map->author), "w3i", map->info_version, "w3e", map->terrain_version, "width",
                     map->width, "height", map->height, "players", map->players, "language", map->language, "melee",
                     map->is_melee, "mode", Cli_ModeName(map->mode), "doodads", map->doodads, "placed_units",
                     map->placed_units, "custom_abilities", map->custom_abilities, "custom_units", map->custom_units);
}

static void PrintMap(const wgMapInfo_t *map) {
    Cli_PrintText(stdout, map->name);
    fputs("\n  author    ", stdout);
    Cli_PrintText(stdout, map->author);
    printf("\n  kind      %s, %s\n", map->is_melee ? "melee" : "custom", Cli_ModeName(map->mode));
    printf("  size      %d x %d tiles\n", map->width, map->height);
    printf("  players   %d\n", map->players);
    printf("  script    %s\n", map->language);
    printf("  placed    %d doodads, %d units\n", map->doodads, map->placed_units);
    printf("  custom    %d unit types, %d abilities\n", map->custom_units, map->custom_abilities);
    printf("  formats   w3i %d, w3e %d\n", map->info_version, map->terrain_version);
}

exitStatus_t Cli_Info(const arguments_t *arguments) {
    if (arguments->operands.count != 1) {
        Cli_Complain("info takes one file");
        return EXIT_BAD_INPUT;
    }
    wgError_t error;
    wgMapInfo_t map;
    if (!Wg_DescribeMap(arguments->operands.words[0], &map, &error))
        return Cli_Fail(&error);
    if (arguments->json)
        Cli_PrintJson(stdout, MapJson(&map));
    else
        PrintMap(&map);
    return EXIT_OK;
}
