// How saves from earlier releases become today's state. docs/saves.md says when a change needs a row.
// Rows apply in order and are never removed, and a name that has been renamed is never used again.
#include "save/save.h"

const migration_t save_migrations[] = {
    { .kind = MIGRATE_END },
};
