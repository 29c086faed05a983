// The ability that makes a unit a way gate.
#include "game/g_pool.h"
#include "game/skills/s_call.h"

// Losing the ability switches the gate off, but it still knows where it led.
bool CAbilityWarp(edict_t *self, abilityMessage_t message, abilityCall_t *call) {
    switch (message) {
    case A_ADDED:
        if (!self->way_gate)
            self->way_gate = G_AllocWayGate();
        return true;
    case A_REMOVED:
        assert(self->way_gate);
        self->way_gate->active = false;
        return true;
    default:
        return CAbilityPassive(self, message, call);
    }
}
