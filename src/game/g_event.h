// Raising events.
//
// Script handlers run inside the call, and may kill, remove, morph or re-order anything. Afterwards the caller
// must check whatever it relies on, and fetch again any pointer into a vector.
#pragma once

#include "game/g_edict.h"

void G_Raise(gameEvent_t *event);

// Fills in the subject and its owner.
void G_RaiseFor(const edict_t *subject, gameEvent_t *event);

// As G_RaiseFor. True if `actor` is still in the same move afterwards, and so still alive and able.
bool G_RaiseAndGoOn(const edict_t *actor, const edict_t *subject, gameEvent_t *event);

// For observers only: no script runs.
void G_Report(const edict_t *subject, eventKind_t kind);
void G_ReportFor(const edict_t *subject, gameEvent_t *event);

const char *G_EventName(eventKind_t kind);
