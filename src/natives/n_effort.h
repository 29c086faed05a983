// The op limit stops one thread, but each new thread has it afresh. So all that scripts do in one tick is counted
// too, in ops, and too much fails the world. Natives add to the count where their own work can be large.
#pragma once

#include "jass/jass.h"
#include "natives/n_handle.h"

enum {
    EFFORT_ITEM = 4,    // for each member of a list that is walked
    EFFORT_THREAD = 40, // for each thread that starts, waits or goes on, and each timer that starts
    EFFORT_EVENT = 400, // for each event of the game, and each script error
    OP_LIMITS_IN_A_TICK = 100,
};

// Fails the world if the op limit does not allow the effort so far. `last` is the function that has just run, or 0.
void N_CheckEffort(functionId_t last);

static inline void N_SpendOn(functionId_t last, int64_t ops) {
    jassVm_t *vm = &world->script->vm;
    vm->ops += ops;
    if (vm->ops > (int64_t)OP_LIMITS_IN_A_TICK * JASS_DEFAULT_OP_LIMIT)
        N_CheckEffort(last);
}

static inline void N_Spend(int64_t ops) {
    N_SpendOn(0, ops);
}

// An item for each square with that side in the part of the box that is on the map.
void N_SpendOnArea(box_t box, float side);

static inline void N_ResetEffort(void) {
    world->script->vm.ops = 0;
}

// Fails the world, naming the limit and the script's line. `what` is a plural.
_Noreturn void N_FailAtLimit(int64_t limit, const char *what);
