// The building and summoning abilities whose columns mean something else in the old schema.
#pragma once

#include "data/columns.h"

// Puts an old-schema rank's values where the later tables have them. One that is already so is left alone.
void OldColumns_Arrange(loader_t *loader, rawcode_t code, abilityRank_t *rank);
