// What the audits say of a row, beyond the row itself.
#include <string.h>

#include "game/skills/s_skills.h"

static const struct {
    const char *classname;
    const char *reason;
} visual_codes[] = {
    { "APai", "only an icon, for an upgrade or for another ability" },
};

const char *S_VisualReason(const char *classname) {
    for (size_t i = 0; i < COUNT_OF(visual_codes); i++)
        if (strcmp(visual_codes[i].classname, classname) == 0)
            return visual_codes[i].reason;
    return NULL;
}

const char *S_ProcedureName(abilityProc_t proc) {
#undef ABILITY_PROC
#define ABILITY_PROC(name) \
    if (proc == name)      \
    return #name
#include "game/skills/procedure_list.inc"
    return NULL;
}
