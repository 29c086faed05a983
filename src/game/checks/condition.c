#include "game/checks/checks.h"

bool G_ValidateConditions(UNUSED const edict_t *self, UNUSED problem_t *problem) {
    return true;
}
