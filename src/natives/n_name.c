// The names of units: their type's, unless a script has given another.
#include "natives/n_native.h"
#include "natives/n_note.h"

static void GetUnitName(jassCall_t *call) {
    const edict_t *self = N_UnitToRead(call, 0);
    if (self && N_Note(self).name)
        Jass_ReturnStringId(call, N_Note(self).name);
    else if (self)
        Jass_ReturnString(call, self->unit->type->name);
}

// By its birth, so that asking draws nothing from the game's generator.
static text_t ChooseProperName(const edict_t *self) {
    const char *names = MapStrings_Resolve(&world->script->program->content->strings, self->unit->type->proper_names);
    uint64_t count = 1;
    for (const char *letter = names; *letter; letter++)
        count += *letter == ',';
    text_t rest = Text_FromString(names);
    text_t name = rest;
    for (uint64_t i = 0; i <= self->unit->birth % count; i++)
        Text_Split(&rest, ',', &name);
    return Text_Trim(name);
}

static void GetHeroProperName(jassCall_t *call) {
    const edict_t *self = N_UnitToRead(call, 0);
    if (!self || !self->unit->hero)
        return;
    if (N_Note(self).proper_name)
        Jass_ReturnStringId(call, N_Note(self).proper_name);
    else
        Jass_ReturnText(call, ChooseProperName(self));
}

// The tag says whether it is the proper name.
static void SetName(jassCall_t *call) {
    const edict_t *self = N_Unit(call, 0);
    if (!self)
        return;
    unitNote_t *note = N_EditNote(self);
    *(N_Tag(call) ? &note->proper_name : &note->name) = Jass_Intern(call->vm, Text_FromString(N_Text(call, 1)));
}

// Retail quirk: abilities have no script names.
static void AbilityId2String(jassCall_t *call) {
    Jass_ReturnString(call, "");
}

static const jassNative_t natives[] = {
    NATIVE(GetUnitName, "unit -> string"),
    NATIVE(GetHeroProperName, "unit -> string"),
    VARIANT(BlzSetUnitName, "unit, string", SetName, false),
    VARIANT(BlzSetHeroProperName, "unit, string", SetName, true),
    VARIANT(AbilityId, "string -> integer", N_ReturnTag, 0),
    NATIVE(AbilityId2String, "integer -> string"),
};

const topic_t name_topic = { natives, COUNT_OF(natives) };
