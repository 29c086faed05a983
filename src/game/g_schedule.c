#include "game/g_schedule.h"

static size_t WheelBytes(int words) {
    return (size_t)CLOCK_COUNT * WHEEL_TICKS * (size_t)words * sizeof(uint64_t);
}

void G_WakeAt(edict_t *self, entityClock_t clock, gameTime_t deadline) {
    if (deadline / TICK_TIME >= INT32_MAX - 1) {
        self->alarms[clock] = 0;
        return;
    }
    G_WakeOnTick(self, clock, Int_Max((tick_t)((deadline + TICK_TIME - 1) / TICK_TIME), world->tick + 1));
}

void G_RebuildSchedule(void) {
    Arena_Free(world->arena, world->schedule, WheelBytes(world->schedule_words));
    world->schedule_words = world->slots.count * 3 / 2 / 64 + 1;
    world->schedule = Arena_Alloc(world->arena, WheelBytes(world->schedule_words));
    VECTOR_EACH (const edictSlot_t, slot, &world->slots)
        for (entityClock_t clock = 0; slot->edict && clock < CLOCK_COUNT; clock++)
            if (slot->edict->alarms[clock])
                G_WakeOnTick(slot->edict, clock, slot->edict->alarms[clock]);
}

void G_RunAsOf(gameTime_t deadline) {
    const gameTime_t lateness = world->time - deadline;
    world->lateness = lateness < TICK_TIME ? lateness : TICK_TIME;
}

static void Visit(int index, entityClock_t clock, void (*run)(edict_t *self)) {
    edict_t *self = world->slots.items[index].edict;
    if (!self || self->removed)
        return;
    const tick_t alarm = self->alarms[clock];
    if (alarm == world->tick) {
        self->alarms[clock] = 0;
        run(self);
        world->lateness = 0;
        world->host->found_count = 0;
    } else if (alarm > world->tick) {
        G_WakeOnTick(self, clock, alarm);
    }
}

// A callback may make the wheel grow, so the row is found afresh for each word.
void G_RunClock(entityClock_t clock, void (*run)(edict_t *self)) {
    for (int word = 0; word * 64 < world->slots.count; word++) {
        uint64_t *row = G_ScheduleRow(clock, world->tick);
        uint64_t due = row[word];
        row[word] = 0;
        for (; due; due &= due - 1)
            Visit(word * 64 + __builtin_ctzll(due), clock, run);
    }
}
