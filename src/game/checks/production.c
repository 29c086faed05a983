#include "game/checks/checks.h"

bool G_ValidateProduction(UNUSED const edict_t *self, UNUSED problem_t *problem) {
    return true;
}
