// The state of the bound world as a whole.
#pragma once

#include "save/schema.h"

// Generated from the state headers; its root is world_t.
extern const schema_t world_schema;

uint64_t Save_HashWorld(void);
