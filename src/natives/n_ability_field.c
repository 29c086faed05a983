// `ability` handles, and the numbers of one unit's abilities. Levels count from 0 here.
#include "game/g_stats.h"
#include "game/skills/s_call.h"
#include "natives/n_cells.h"
#include "natives/n_field.h"
#include "natives/n_thread.h"

enum {
    NO_FIELD = -1
};

// A handle is kept for each entity index and rawcode, until a later unit of that index asks for its own.
static void ReturnAbility(jassCall_t *call, const edict_t *self, rawcode_t code) {
    if (!self || !self->unit || !code || !G_FindAbility(self, code))
        return;
    cellTable_t *known = &world->script->ability_handles;
    heldAbility_t *held = N_FindAbility(N_CellValue(known, G_Index(self->id), (int32_t)code));
    if (!held || held->unit != self->id) {
        N_Destroy(held ? held->id : 0, HANDLE_ABILITY);
        held = N_NewAbility();
        held->unit = self->id;
        held->code = code;
        N_SetCell(known, G_Index(self->id), (int32_t)code, held->id);
    }
    Jass_ReturnHandle(call, held->id);
}

static void BlzGetUnitAbility(jassCall_t *call) {
    ReturnAbility(call, N_Unit(call, 0), N_Rawcode(call, 1));
}

static void BlzGetUnitAbilityByIndex(jassCall_t *call) {
    const edict_t *self = N_Unit(call, 0);
    const int index = Jass_Integer(call, 1);
    if (self && index >= 0 && index < self->unit->abilities.count)
        ReturnAbility(call, self, self->unit->abilities.items[index].code);
}

static void GetSpellAbility(jassCall_t *call) {
    const gameEvent_t *event = &N_Context()->game;
    if (event->kind >= EVENT_SPELL_CHANNEL && event->kind <= EVENT_SPELL_ENDCAST)
        ReturnAbility(call, G_Entity(event->subject), event->code);
}

GETTER(BlzGetAbilityId, heldAbility_t, held, N_Ability, N_ReturnRawcode, held->code)

// False unless the ability has that level and the holder, if there is one, has the ability.
static bool NameRank(abilityCall_t *rank, const edict_t *holder, rawcode_t code, int level) {
    const abilityItem_t item = S_AbilityItem(code);
    if (!item.data || level < 0 || level >= item.data->rank_count ||
        (holder && (!holder->unit || !G_FindAbility(holder, code))))
        return false;
    *rank = (abilityCall_t){ .item = item, .level = level + 1, .holder = holder };
    return true;
}

static void GetNumber(jassCall_t *call, const edict_t *holder, rawcode_t code, int level, abilityField_t field,
                      fieldValue_t kind) {
    abilityCall_t rank;
    if (NameRank(&rank, holder, code, level))
        N_ReturnFieldValue(call, S_Number(&rank, field), kind);
}

// Only a data column may be negative.
static bool SetNumber(edict_t *holder, rawcode_t code, int level, abilityField_t field, float value) {
    abilityCall_t rank;
    if (!holder || !NameRank(&rank, holder, code, level))
        return false;
    const float allowed = field > FIELD_DATA_J ? Math_Clamp(value, 0, 1e6F) : value;
    G_SetAbilityField(holder, (fieldOverride_t){ code, rank.level, field, allowed });
    return true;
}

// For these three the tag is the field.
static fieldValue_t KindOfTag(const jassCall_t *call) {
    return N_Tag(call) == FIELD_COST ? VALUE_INTEGER : VALUE_REAL;
}

static void GetOfTable(jassCall_t *call) {
    GetNumber(call, NULL, N_Rawcode(call, 0), Jass_Integer(call, 1), (abilityField_t)N_Tag(call), KindOfTag(call));
}

static void GetOfUnit(jassCall_t *call) {
    const edict_t *self = N_Unit(call, 0);
    if (self)
        GetNumber(call, self, N_Rawcode(call, 1), Jass_Integer(call, 2), (abilityField_t)N_Tag(call), KindOfTag(call));
}

static void SetOfUnit(jassCall_t *call) {
    SetNumber(N_Unit(call, 0), N_Rawcode(call, 1), Jass_Integer(call, 2), (abilityField_t)N_Tag(call),
              N_FieldValue(call, 3, KindOfTag(call)));
}

// A data field's rawcode ends in its column's number, except for these.
static bool IsIrregular(const char *id) {
    return strstr("Akb2 Btl1 Cha1 Chl1 Hwe1 Hwe2 Ibl1 Idg1 Idg2 Idg3 Imp2 Ist1 Ist2 Loa1 Ndc2 Npa6 Nsl1 Osf1 Rpb6 Sds1 "
                  "Uin4 Uuf1 Uuf2 Uuf3 ent1 aca1 ata1 ata2 ata3 ata4 ata5 atp1 aub1 aut1 auu1",
                  id);
}

// The field in argument 1, or NO_FIELD once it has been reported.
static int ReadField(const jassCall_t *call) {
    static const char *const common[] = { "acas", "adur", "ahdu", "acdn", "amcs", "aare", "aran" };
    const rawcode_t id = N_Rawcode(call, 1);
    for (size_t i = 0; i < COUNT_OF(common); i++)
        if (strcmp(common[i], Rawcode_Text(id).text) == 0)
            return FIELD_CAST_TIME + (int)i;
    const int last = (int)(id & UINT8_MAX);
    if (last >= '1' && last <= '9' && !IsIrregular(Rawcode_Text(id).text))
        return FIELD_DATA_A + last - '1';
    N_ReportField(call, id);
    return NO_FIELD;
}

// For these two the tag is a fieldValue_t.
static void GetLevelField(jassCall_t *call) {
    const heldAbility_t *held = N_Ability(call, 0);
    const edict_t *holder = held ? G_Entity(held->unit) : NULL;
    const int field = holder ? ReadField(call) : NO_FIELD;
    if (field != NO_FIELD)
        GetNumber(call, holder, held->code, Jass_Integer(call, 2), (abilityField_t)field, (fieldValue_t)N_Tag(call));
}

static void SetLevelField(jassCall_t *call) {
    const heldAbility_t *held = N_Ability(call, 0);
    const int field = held ? ReadField(call) : NO_FIELD;
    if (field != NO_FIELD)
        Jass_ReturnBoolean(call, SetNumber(G_Entity(held->unit), held->code, Jass_Integer(call, 2),
                                           (abilityField_t)field, N_FieldValue(call, 3, (fieldValue_t)N_Tag(call))));
}

static void BlzStartUnitAbilityCooldown(jassCall_t *call) {
    const edict_t *self = N_Unit(call, 0);
    abilitySlot_t *slot = self ? G_FindAbility(self, N_Rawcode(call, 1)) : NULL;
    if (slot)
        slot->ready = G_After(N_Real(call, 2));
}

// Calls are counted, so an ability that was disabled twice must be enabled twice.
static void BlzUnitDisableAbility(jassCall_t *call) {
    edict_t *self = N_Unit(call, 0);
    abilitySlot_t *slot = self ? G_FindAbility(self, N_Rawcode(call, 1)) : NULL;
    if (!slot)
        return;
    slot->disables = Int_SaturatingAdd(slot->disables, Jass_Boolean(call, 2) ? 1 : -1);
    self->unit->has_disabled = true;
    G_UpdateStats(self);
}

#define NUMBER_NATIVES(Name, type, field)                                                      \
    VARIANT(BlzGetAbility##Name, "integer, integer -> " type, GetOfTable, field),              \
        VARIANT(BlzGetUnitAbility##Name, "unit, integer, integer -> " type, GetOfUnit, field), \
        VARIANT(BlzSetUnitAbility##Name, "unit, integer, integer, " type, SetOfUnit, field)
#define LEVEL_PAIR(Name, type, kind)                                                                                 \
    VARIANT(BlzGetAbility##Name##LevelField, "ability, ability" type "levelfield, integer -> " type, GetLevelField,  \
            kind),                                                                                                   \
        VARIANT(BlzSetAbility##Name##LevelField, "ability, ability" type "levelfield, integer, " type " -> boolean", \
                SetLevelField, kind)

static const jassNative_t natives[] = {
    NATIVE(GetSpellAbility, "-> ability"),
    NATIVE(BlzGetUnitAbility, "unit, integer -> ability"),
    NATIVE(BlzGetUnitAbilityByIndex, "unit, integer -> ability"),
    NATIVE(BlzGetAbilityId, "ability -> integer"),
    NUMBER_NATIVES(Cooldown, "real", FIELD_COOLDOWN),
    NUMBER_NATIVES(ManaCost, "integer", FIELD_COST),
    LEVEL_PAIR(Real, "real", VALUE_REAL),
    LEVEL_PAIR(Integer, "integer", VALUE_INTEGER),
    LEVEL_PAIR(Boolean, "boolean", VALUE_BOOLEAN),
    NATIVE(BlzStartUnitAbilityCooldown, "unit, integer, real"),
    NATIVE(BlzUnitDisableAbility, "unit, integer, boolean, boolean"),
    CUE(BlzUnitHideAbility, "unit, integer, boolean"),
};

const topic_t ability_field_topic = { natives, COUNT_OF(natives) };
