#include "game/g_way_gate.h"

static float SnapToGateGrid(float value) {
    return 64 * floorf(Math_Clamp(value, -1e6F, 1e6F) / 64) + 32;
}

void G_SetGateDestination(edict_t *self, vec2_t point) {
    if (self->way_gate)
        self->way_gate->destination = (vec2_t){ SnapToGateGrid(point.x), SnapToGateGrid(point.y) };
}

void G_ActivateGate(edict_t *self, bool active) {
    if (self->way_gate)
        self->way_gate->active = active;
}
