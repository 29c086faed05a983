// Invisibility, and seeing through it.
#include "game/g_buff.h"
#include "game/g_stats.h"
#include "game/skills/s_call.h"

#define PERMANENT_INVISIBILITY_FADE_TIME FIELD_DURATION
#define PERMANENT_INVISIBILITY_ACQUIRES FIELD_DATA_A
#define DETECTOR_SEES FIELD_DATA_A
#define DETECTS_INVISIBLE 1

// Hides the target until it attacks or casts.
bool CAbilityInvisibility(edict_t *self, abilityMessage_t message, abilityCall_t *call) {
    switch (message) {
    case A_BUFF:
        return S_Condition(call, BUFF_BLESSING | BUFF_ENDS_ON_ACTION, STATUS_INVISIBLE | STATUS_PASSIVE);
    case A_WORTH:
        return false;
    default:
        return CAbilityDirect(self, message, call);
    }
}

static void SetFaded(edict_t *self, const abilityCall_t *call, bool faded) {
    abilitySlot_t *slot = G_FindAbility(self, call->item.code);
    assert(slot);
    slot->switched_on = faded;
    G_UpdateStats(self);
}

// Fades again some time after each attack or cast; with no fade time it never shows.
bool CAbilityPermanentInvisibility(edict_t *self, abilityMessage_t message, abilityCall_t *call) {
    switch (message) {
    case A_ADDED:
    case A_ACTED:
        G_SetAbilityTimer(self, call->item.code, G_After(S_Number(call, PERMANENT_INVISIBILITY_FADE_TIME)));
        SetFaded(self, call, S_Number(call, PERMANENT_INVISIBILITY_FADE_TIME) <= 0);
        return true;
    case A_TIMER:
        SetFaded(self, call, true);
        return true;
    case A_STATS:
        if (!G_FindAbility(self, call->item.code)->switched_on || self->dead)
            return true;
        return S_Grant(call,
                       STATUS_INVISIBLE | (S_Integer(call, PERMANENT_INVISIBILITY_ACQUIRES) ? 0 : STATUS_PASSIVE));
    default:
        return CAbilityPassive(self, message, call);
    }
}

bool CAbilityDetector(edict_t *self, abilityMessage_t message, abilityCall_t *call) {
    switch (message) {
    case A_STATS:
        return S_Boost(call, STAT_DETECTION,
                       S_Integer(call, DETECTOR_SEES) & DETECTS_INVISIBLE ? S_Number(call, FIELD_RANGE) : 0);
    default:
        return CAbilityPassive(self, message, call);
    }
}
