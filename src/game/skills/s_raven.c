// Raven Form: one entity with a walking type and a flying type.
//
// While the phase says that it is changing, this ability owns the unit's move. Which form the unit is in is
// simply its type, so one that was made as a bird needs no record until it first changes.
#include "game/g_buff.h"
#include "game/g_order.h"
#include "game/g_pool.h"
#include "game/g_unit.h"
#include "game/skills/s_spell.h"

#define RAVEN_NORMAL_FORM FIELD_DATA_A
#define RAVEN_FLAGS FIELD_DATA_B
#define RAVEN_ALTITUDE_TIME FIELD_DATA_C
#define RAVEN_LANDING_DELAY FIELD_DATA_D
#define RAVEN_CHANGE_TIME FIELD_CAST_TIME
#define RAVEN_SETTLE_TIME FIELD_DURATION

typedef enum {
    MORPH_UNINTERRUPTIBLE = 1 << 0,
    MORPH_IMMEDIATE_LANDING = 1 << 1,
    MORPH_IMMEDIATE_TAKE_OFF = 1 << 2,
    MORPH_PERMANENT = 1 << 3,
    MORPH_PAY_TO_RETURN = 1 << 4,
} morphFlag_t;

const umove_t move_raven_change = { "raven.change", CAbilityRavenForm, ANIMATION_MORPH, .uninterruptible = false };
const umove_t move_raven_committed = { "raven.committed", CAbilityRavenForm, ANIMATION_MORPH, .uninterruptible = true };

static bool HasFlag(const abilityCall_t *call, morphFlag_t flag) {
    return S_Integer(call, RAVEN_FLAGS) & (int)flag;
}

static bool IsBird(const edict_t *self, const abilityCall_t *call) {
    return self->unit->type == S_UnitType(call);
}

static const unitType_t *OtherForm(const edict_t *self, const abilityCall_t *call) {
    return IsBird(self, call) ? S_DataUnit(call, RAVEN_NORMAL_FORM) : S_UnitType(call);
}

static bool MustPay(const edict_t *self, const abilityCall_t *call) {
    return !IsBird(self, call) || HasFlag(call, MORPH_PAY_TO_RETURN);
}

static bool IsChanging(const edict_t *self) {
    return self->raven && (self->raven->phase == RAVEN_CHANGING || self->raven->phase == RAVEN_SETTLING);
}

// A unit may have several aliases, and a change belongs to the one that began it.
static abilityCall_t ChangeCall(const edict_t *self) {
    assert(self->raven);
    const rawcode_t code = self->raven->ability;
    return (abilityCall_t){ .item = S_AbilityItem(code), .level = G_AbilityLevel(self, code), .holder = self };
}

static bool CheckOrder(const edict_t *self, abilityCall_t *call) {
    if (!S_IsOwnOrder(call) || call->order->aim != AIM_NONE)
        return false;
    const bool returning = call->order->id == ORDER_UNRAVENFORM;
    if (returning != IsBird(self, call) || !OtherForm(self, call) || IsChanging(self) ||
        (returning && HasFlag(call, MORPH_PERMANENT)))
        return S_Refuse(call, REFUSED_UNABLE);
    return S_IsReady(self, call, MustPay(self, call));
}

static void StartAltitudeChange(edict_t *self, const abilityCall_t *call) {
    float delay = HasFlag(call, MORPH_IMMEDIATE_TAKE_OFF) ? 0 : S_Number(call, RAVEN_CHANGE_TIME);
    if (IsBird(self, call))
        delay = HasFlag(call, MORPH_IMMEDIATE_LANDING) ? 0 : S_Number(call, RAVEN_LANDING_DELAY);
    G_ChangeAltitude(self, OtherForm(self, call)->fly_height, delay, S_Number(call, RAVEN_ALTITUDE_TIME));
}

static void BeginChange(edict_t *self, const abilityCall_t *call) {
    G_SetMove(self, &move_raven_change, NEVER);
    self->unit->order.spent = true;
    if (!self->raven)
        self->raven = G_AllocRaven();
    assert(self->raven);
    *self->raven = (raven_t){ RAVEN_CHANGING, call->item.code, G_After(S_Number(call, RAVEN_CHANGE_TIME)) };
    if (!S_Announce(self, call, EVENT_SPELL_CHANNEL) || !S_Announce(self, call, EVENT_SPELL_CAST) ||
        !S_Announce(self, call, EVENT_SPELL_EFFECT))
        return;
    S_Pay(self, call, MustPay(self, call));
    if (OtherForm(self, call))
        StartAltitudeChange(self, call);
    if (HasFlag(call, MORPH_UNINTERRUPTIBLE))
        G_SetMove(self, &move_raven_committed, NEVER);
    G_WakeUpdates(self);
    G_NoteAction(self);
}

static void Rest(edict_t *self, const abilityCall_t *call) {
    assert(self->raven);
    self->raven->phase = IsBird(self, call) ? RAVEN_FLYING : RAVEN_WALKING;
}

static void EndChange(edict_t *self, const abilityCall_t *call) {
    Rest(self, call);
    G_SetMove(self, &move_stand, NEVER);
    const uint32_t serial = self->unit->serial;
    S_Announce(self, call, EVENT_SPELL_FINISH);
    if (!self->removed)
        S_Announce(self, call, EVENT_SPELL_ENDCAST);
    if (self->unit->serial == serial)
        G_FinishOrder(self);
}

static bool Update(edict_t *self) {
    if (!IsChanging(self) || world->time < self->raven->phase_ends)
        return IsChanging(self);
    const abilityCall_t call = ChangeCall(self);
    if (self->raven->phase == RAVEN_SETTLING || !OtherForm(self, &call)) {
        EndChange(self, &call);
        return IsChanging(self);
    }
    self->raven->phase = RAVEN_SETTLING;
    self->raven->phase_ends += G_Duration(S_Number(&call, RAVEN_SETTLE_TIME));
    G_Morph(self, OtherForm(self, &call), call.item.code);
    return true;
}

// The unit stays in whichever form it has reached.
static void CallOff(edict_t *self) {
    if (!IsChanging(self))
        return;
    const abilityCall_t call = ChangeCall(self);
    Rest(self, &call);
    G_ChangeAltitude(self, self->unit->type->fly_height, 0, S_Number(&call, RAVEN_ALTITUDE_TIME));
    S_Announce(self, &call, EVENT_SPELL_ENDCAST);
}

static void Undo(edict_t *self, const abilityCall_t *call) {
    if (!self->raven || self->raven->ability != call->item.code)
        return;
    const bool was_changing = IsChanging(self);
    G_FreeRaven(self);
    if (was_changing)
        G_SetMove(self, &move_stand, NEVER);
    const uint32_t serial = self->unit->serial;
    if (!self->removed && IsBird(self, call) && OtherForm(self, call) && !HasFlag(call, MORPH_PERMANENT))
        G_Morph(self, OtherForm(self, call), 0);
    G_ChangeAltitude(self, self->unit->type->fly_height, 0, S_Number(call, RAVEN_ALTITUDE_TIME));
    if (was_changing && S_Announce(self, call, EVENT_SPELL_ENDCAST) && self->unit->serial == serial)
        G_FinishOrder(self);
}

bool CAbilityRavenForm(edict_t *self, abilityMessage_t message, abilityCall_t *call) {
    switch (message) {
    case A_CHECK_ORDER:
        return CheckOrder(self, call);
    case A_ORDER:
        BeginChange(self, call);
        return true;
    case A_UPDATE:
        return Update(self);
    case A_INTERRUPT:
        CallOff(self);
        return true;
    case A_DEATH:
        G_FreeRaven(self);
        return true;
    case A_REMOVED:
        Undo(self, call);
        return true;
    default:
        return CAbilityPassive(self, message, call);
    }
}
