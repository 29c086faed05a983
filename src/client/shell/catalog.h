// What there is to play: the map or scripts that were given, the built-in game, and the maps in the user's folders.
#pragma once

#include "client/shell/launch.h"

typedef struct {
    char *map_path;   // NULL for the built-in game, and for scripts in the arena
    bool has_scripts; // those of the launch
    const char *name; // of its file
} venue_t;

typedef LIST(venue_t) catalog_t;

// The first is the one that the options name. False if that map, or a folder of maps that they name, cannot be read.
bool Catalog_Gather(catalog_t *catalog, const launch_t *launch, wgError_t *error);
void Catalog_Free(catalog_t *catalog);

static inline bool Venue_IsBuiltIn(const venue_t *venue) {
    return !venue->map_path && !venue->has_scripts;
}
