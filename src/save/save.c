#include "save/save.h"

#include "game/g_world.h"

// The schema reads what a NAMED member points at through its first member.
_Static_assert(offsetof(unitType_t, id) == 0 && offsetof(abilityType_t, id) == 0 && offsetof(itemType_t, id) == 0 &&
                   offsetof(destructableType_t, id) == 0 && offsetof(upgradeType_t, id) == 0,
               "a table row begins with its id");
_Static_assert(offsetof(umove_t, name) == 0 && offsetof(think_t, name) == 0, "a callback begins with its name");

uint64_t Save_HashWorld(void) {
    return Schema_Hash(world_schema.root, world);
}
