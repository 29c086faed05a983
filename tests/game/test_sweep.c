// Gives every alias at every rank to a unit among all kinds of targets, and uses it, with a reload on the way.
//
// On a user's tables (WAYGATE_TABLES) an active ability must be accepted and must change something, compared with
// the same scene left alone. On the tests' own rows, which are not made to fit together, it need only do no harm.
// WAYGATE_ALIAS=CODE sweeps one alias.
#include <stdlib.h>
#include <string.h>

#include "game/g_buff.h"
#include "game/g_daytime.h"
#include "game/g_death.h"
#include "game/g_destructable.h"
#include "game/g_ground.h"
#include "game/g_hero.h"
#include "game/g_item.h"
#include "game/g_order.h"
#include "game/g_player.h"
#include "game/g_stats.h"
#include "game/g_tech.h"
#include "game/g_unit.h"
#include "game/g_validate.h"
#include "game/skills/s_skills.h"
#include "game/tables.h"
#include "support/scene.h"

enum {
    LOOKS = 24,
    TICKS_BETWEEN_LOOKS = TICKS_PER_SECOND / 2,
    VARIANTS = 4,
    ATTEMPTS = 40 * VARIANTS,
    FIGHT_TICKS = 4 * TICKS_PER_SECOND,
};

typedef struct {
    const abilityType_t *ability;
    int rank;
    entityId_t caster;
    int variant; // which of the types that have the ability casts it; the odd ones are at night and on water
    int skipped_aims;
    int prop_count;
    bool is_active;
    bool was_accepted;
} trial_t;

typedef bool (*typeTest_t)(const unitType_t *type, uint32_t wanted);

// Passes over some types that suit, if there are enough.
static const unitType_t *FindLaterType(typeTest_t suits, uint32_t wanted, int skipped) {
    const unitType_t *found = NULL;
    for (int i = 0; i < world->tables->units.count && skipped >= 0; i++)
        if (suits(&world->tables->units.rows[i], wanted)) {
            found = &world->tables->units.rows[i];
            skipped--;
        }
    return found;
}

static const unitType_t *FindType(typeTest_t suits, uint32_t wanted) {
    return FindLaterType(suits, wanted, 0);
}

static bool HasRace(const unitType_t *type, uint32_t race) {
    return type->race == race && !(type->classes & (CLASS_STRUCTURE | CLASS_HERO));
}

static bool HasAlias(const unitType_t *type, uint32_t id) {
    return D_ListContains(type->abilities, id) || D_ListContains(type->hero_abilities, id);
}

static bool HasCode(const unitType_t *type, uint32_t code) {
    for (int i = 0; i < type->abilities.count; i++) {
        const abilityType_t *ability = D_FindAbility(world->tables, type->abilities.codes[i]);
        if (ability && ability->code == code)
            return true;
    }
    return false;
}

static bool HasClasses(const unitType_t *type, uint32_t classes) {
    return type->classes == classes && type->move_type != MOVE_FLY && (type->can_be_raised || classes);
}

static bool IsCaster(const unitType_t *type, uint32_t classes) {
    return HasClasses(type, classes) && type->mana > 0;
}

static bool IsFlyer(const unitType_t *type, uint32_t classes) {
    return type->classes == classes && type->move_type == MOVE_FLY;
}

static bool IsTower(const unitType_t *type, uint32_t classes) {
    return HasClasses(type, classes) && type->weapons_on && type->weapons[0].kind != WEAPON_NORMAL;
}

// On a spiral round the caster, half hurt and picking no fight.
static edict_t *AddProp(trial_t *trial, const unitType_t *type, playerId_t owner) {
    if (!type)
        return NULL;
    const float place = (float)trial->prop_count++;
    const float distance = (type->footprint ? 500 : 100) + 14 * place;
    edict_t *prop = G_SpawnUnitAs(STATUS_PASSIVE, type, owner, Vec2_Scale(Vec2_FromAngle(place * 2.4F), distance), 0);
    G_SetLife(prop, Math_Max(prop->life.maximum / 2, 1));
    G_SetMana(prop, prop->unit->mana.maximum / 2);
    return prop;
}

static void AddSide(trial_t *trial, playerId_t owner) {
    edict_t *enchanted = AddProp(trial, FindType(IsCaster, 0), owner);
    if (enchanted) {
        G_AddBuff(enchanted,
                  &(buff_t){ .id = CODE("Bgod"), .flags = BUFF_POSITIVE | BUFF_DISPELLABLE, .expires = NEVER });
        G_AddBuff(enchanted,
                  &(buff_t){ .id = CODE("Bbad"), .flags = BUFF_NEGATIVE | BUFF_DISPELLABLE, .expires = NEVER });
    }
    edict_t *corpse = AddProp(trial, FindType(HasClasses, 0), owner);
    if (corpse)
        G_Kill(corpse, NULL);
    edict_t *summon = AddProp(trial, FindType(HasClasses, 0), owner);
    if (summon)
        summon->unit->base.classes |= CLASS_SUMMONED;
    static const uint32_t classes[] = { CLASS_UNDEAD, CLASS_HERO, CLASS_PEON, CLASS_MECHANICAL,
                                        CLASS_STRUCTURE | CLASS_MECHANICAL | CLASS_TOWNHALL };
    for (size_t i = 0; i < COUNT_OF(classes); i++)
        AddProp(trial, FindType(HasClasses, classes[i]), owner);
    AddProp(trial, FindType(IsFlyer, 0), owner);
    AddProp(trial, FindType(IsTower, CLASS_STRUCTURE | CLASS_MECHANICAL), owner);
}

// Some abilities work only with a partner: one that the rank names, or the other half of a pair.
static void AddPartners(trial_t *trial) {
    static const char *const pairs[][2] = { { "Asac", "Alam" }, { "Alam", "Asac" }, { "Amil", "Amic" },
                                            { "Amic", "Amil" }, { "Aaha", "Abgm" }, { "Awha", "Aegm" },
                                            { "Adri", "Awha" }, { "Astd", "Arep" }, { "Atlp", "Atpi" },
                                            { "Atdp", "Atpi" } };
    const abilityRank_t *rank = &trial->ability->ranks[trial->rank - 1];
    for (int column = 0; column < DATA_COLUMNS; column++)
        if (rank->data[column].codes.count)
            AddProp(trial, D_FindUnit(world->tables, rank->data[column].codes.codes[0]), 0);
    if (rank->units.count)
        AddProp(trial, D_FindUnit(world->tables, rank->units.codes[0]), 0);
    if (trial->ability->code == CODE("ANdc"))
        AddProp(trial, FindType(HasRace, RACE_COMMONER), 1);
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (CODE(pairs[i][0]) == trial->ability->code)
            AddProp(trial, FindLaterType(HasCode, CODE(pairs[i][1]), trial->variant), 0);
    edict_t *tauren = AddProp(trial, FindType(HasClasses, CLASS_TAUREN), 0);
    if (tauren)
        G_Kill(tauren, NULL);
    edict_t *hero = AddProp(trial, FindType(HasClasses, CLASS_HERO), 0);
    if (hero)
        G_Kill(hero, NULL);
    edict_t *lurker = AddProp(trial, FindType(HasClasses, 0), 1);
    if (lurker)
        G_SetBaseStatus(lurker, STATUS_INVISIBLE, true);
    AddProp(trial, FindType(HasCode, CODE("Agld")), G_NeutralPassive());
    AddProp(trial, FindType(HasClasses, 0), G_NeutralHostile());
}

static void AddScenery(void) {
    const tables_t *tables = world->tables;
    for (int i = 0; i < tables->destructables.count; i++)
        if (tables->destructables.rows[i].target_as & TARGET_TREE) {
            G_SpawnDestructable(&(stageDestructable_t){
                .type = &tables->destructables.rows[i], .origin = { 0, -128 }, .life_fraction = 1 });
            break;
        }
    G_SpawnItem(&tables->items.rows[0], (vec2_t){ 60, 60 });
    for (int i = 0; i < tables->items.count; i++)
        if (tables->items.rows[i].is_transformation) {
            G_SpawnItem(&tables->items.rows[i], (vec2_t){ -60, 60 });
            break;
        }
}

static edict_t *AddCaster(trial_t *trial) {
    const unitType_t *type = FindLaterType(HasAlias, trial->ability->id, trial->variant);
    if (!type)
        type = FindLaterType(HasCode, trial->ability->code, trial->variant);
    if (!type && strncmp(Rawcode_Text(trial->ability->code).text + 2, "bu", 2) == 0)
        type = FindType(HasClasses, CLASS_PEON);
    edict_t *caster =
        G_SpawnUnitAs(STATUS_PASSIVE, type ? type : FindType(HasClasses, CLASS_HERO), 0, (vec2_t){ 0 }, 0);
    trial->caster = caster->id;
    if (caster->unit->hero && caster->unit->type->hero_abilities.count)
        G_LearnSkill(caster, caster->unit->type->hero_abilities.codes[0]);
    G_AddAbility(caster, trial->ability->id);
    G_SetAbilityLevel(caster, trial->ability->id, trial->rank);
    // Paying must not count as an effect.
    G_SetAbilityField(caster, (fieldOverride_t){ trial->ability->id, trial->rank, FIELD_COST, 0 });
    G_SetLife(caster, Math_Max(caster->life.maximum / 2, 1));
    G_SetMana(caster, caster->unit->mana.maximum / 2);
    return caster;
}

static void SetScene(UNUSED wgWorld_t *match, void *context) {
    trial_t *trial = context;
    world->vision.fog_enabled = world->vision.mask_enabled = false;
    G_Player(0)->gold = G_Player(0)->lumber = G_Player(0)->food_made = 90000;
    for (int i = 0; i < world->tables->units.count; i++)
        G_EditTech(0, world->tables->units.rows[i].id)->researched = 1;
    for (int i = 0; i < world->tables->upgrades.count; i++)
        G_SetResearched(0, world->tables->upgrades.rows[i].id, trial->variant == VARIANTS - 1 ? 0 : 9);
    G_SetTimeOfDay(trial->variant % 2 ? 0 : 12);
    if (trial->variant % 2)
        G_SetTerrainFlags(G_CellAt((vec2_t){ 0 }), 0);
    const requirements_t *needs = &trial->ability->requirements;
    for (int i = 0; needs->tier_count && i < needs->tiers[0].count; i++)
        G_SetResearched(0, needs->tiers[0].codes[i], 9);
    AddCaster(trial);
    AddScenery();
    AddSide(trial, 1);
    AddSide(trial, 0);
    AddPartners(trial);
    // Autocast would blur what the one order does.
    for (int i = 0; i < world->units.count; i++)
        VECTOR_EACH (abilitySlot_t, slot, &world->units.items[i]->unit->abilities)
            slot->switched_on &= !(slot->row && slot->row->flags & (AB_AUTOCAST | AB_COMMAND));
}

static bool Issue(edict_t *caster, order_t order, int *skipped) {
    return !G_CheckOrder(caster, order) && (*skipped)-- <= 0 && !G_IssueOrder(caster, order);
}

// Passes over the first few aims that would be accepted.
static bool TryAims(edict_t *caster, order_t order, int skipped) {
    if (Issue(caster, order, &skipped))
        return true;
    for (int i = 2; i <= world->slots.count; i++) {
        const edict_t *target = i < world->slots.count ? world->slots.items[i].edict : caster;
        order.aim = AIM_ENTITY;
        order.target = G_Id(target);
        if (target && Issue(caster, order, &skipped))
            return true;
    }
    order.aim = AIM_POINT;
    for (int i = 1; i < world->units.count; i++) {
        order.point = world->units.items[i]->origin;
        if (Issue(caster, order, &skipped))
            return true;
    }
    for (order.point = (vec2_t){ 100, 0 }; order.point.x < 2500; order.point.x += 200)
        if (Issue(caster, order, &skipped))
            return true;
    return false;
}

// What gives something up needs something to give up.
static void FillHold(UNUSED wgWorld_t *match, void *context) {
    const trial_t *trial = context;
    edict_t *caster = G_Entity(trial->caster);
    if (!G_IsAlive(caster) || !strstr("Adri Adro Amed Astd Atdp", Rawcode_Text(trial->ability->code).text))
        return;
    for (int i = 0; i < world->units.count; i++)
        G_IssueOrder(world->units.items[i], G_TargetOrder(ORDER_BOARD, caster));
    TryAims(caster, G_ImmediateOrder(ORDER_LOADCORPSE), 0);
    TryAims(caster, (order_t){ .id = ORDER_TANKLOADPILOT, .ability = CODE("Atlp") }, 0);
}

// An item's ability is used through an item that has it, or else through any that can be used.
static bool TryAsItem(edict_t *caster, const trial_t *trial) {
    const itemType_t *type = NULL;
    for (int i = 0; i < world->tables->items.count; i++) {
        const itemType_t *row = &world->tables->items.rows[i];
        if (row->usable && !row->powerup && (!type || D_ListContains(row->abilities, trial->ability->id)))
            type = row;
    }
    edict_t *item = type ? G_SpawnItem(type, caster->origin) : NULL;
    if (!item || !G_GiveItem(caster, item, ANY_SLOT) || !item->item->carrier)
        return false;
    item->item->charges = 0;
    item->item->dropped_by = caster->unit->type->id;
    return TryAims(caster, (order_t){ .id = ORDER_USE_FIRST_SLOT, .ability = trial->ability->id, .item = item->id },
                   trial->skipped_aims);
}

static void Use(UNUSED wgWorld_t *match, void *context) {
    trial_t *trial = context;
    edict_t *caster = G_Entity(trial->caster);
    const ability_t *row = S_AbilityItem(trial->ability->id).row;
    trial->is_active = row && row->flags & (AB_SPELL | AB_ITEM | AB_COMMAND) && row->classname[0] != 'C';
    if (!trial->is_active || !G_IsAlive(caster))
        return;
    const orderId_t own[] = { trial->ability->order, ORDER_NONE };
    for (const orderId_t *id = row->orders ? row->orders : own; *id && !trial->was_accepted; id++)
        trial->was_accepted =
            *id != ORDER_SMART &&
            TryAims(caster, (order_t){ .id = *id, .ability = trial->ability->id }, trial->skipped_aims);
    const codeList_t builds = caster->unit->type->builds;
    if (!trial->was_accepted && builds.count && row->flags & AB_COMMAND)
        trial->was_accepted =
            TryAims(caster, (order_t){ .id = builds.codes[0], .ability = trial->ability->id }, trial->skipped_aims);
    if (!trial->was_accepted)
        trial->was_accepted = TryAsItem(caster, trial);
}

static void StartFight(UNUSED wgWorld_t *match, UNUSED void *context) {
    for (int i = 0; i < world->units.count; i++)
        G_SetBaseStatus(world->units.items[i], STATUS_PASSIVE, false);
}

static uint64_t Mix(uint64_t digest, double value) {
    return digest * 1099511628211U + (uint64_t)(int64_t)(value * 16);
}

static uint64_t MixUnit(uint64_t digest, const edict_t *self, bool is_caster) {
    const unit_t *unit = self->unit;
    const double facts[] = { G_Mana(self),
                             unit->buffs.count,
                             unit->jumps,
                             self->rally != NULL,
                             self->stock ? (double)self->stock->chosen_patrons[0] : 0,
                             unit->stats.armor,
                             unit->stats.speed,
                             unit->stats.damage_bonus[0],
                             unit->abilities.count * !is_caster,
                             is_caster ? 0 : self->origin.x,
                             unit->hero ? unit->hero->experience + unit->hero->skill_points +
                                              unit->stats.attributes[0] + unit->stats.attributes[1]
                                        : 0 };
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        digest = Mix(digest, facts[i]);
    return digest;
}

// What a player could notice. Walking up to a target, and holding the item that was used, do not count.
static uint64_t Look(wgWorld_t *match, const trial_t *trial, uint64_t digest) {
    READING(match);
    VECTOR_EACH (const edictSlot_t, slot, &world->slots) {
        const edict_t *self = slot->edict;
        if (!self || self->kind == ENTITY_THINKER || (self->item && self->item->carrier == trial->caster))
            continue;
        digest = Mix(Mix(Mix(Mix(digest, G_TypeId(self)), G_Life(self)), self->status), self->owner * 2 + self->hidden);
        if (self->unit)
            digest = MixUnit(digest, self, self->id == trial->caster);
    }
    const player_t *player = G_Player(0);
    digest = Mix(Mix(digest, player->gold + player->lumber + player->tech.count), (double)world->daytime.time_of_day);
    return Mix(Mix(digest, world->vision.lookouts.count), world->terrain.count);
}

static uint64_t Watch(wgWorld_t *match, const trial_t *trial, bool reload, wgError_t *error) {
    uint64_t digest = Look(match, trial, 0);
    for (int i = 0; i < LOOKS && !error->status; i++) {
        Wg_Step(match, TICKS_BETWEEN_LOOKS, error);
        if (reload && i == trial->rank && !error->status)
            Wg_ReloadWorld(match, error);
        digest = Look(match, trial, digest);
    }
    return digest;
}

static bool IsSound(wgWorld_t *match, wgError_t *error) {
    READING(match);
    problem_t problem;
    return !error->status && (G_ValidateWorld(&problem) || Api_Reject(error, "%s", problem.message));
}

// Rows whose own data leaves them nothing to do.
static bool IsInert(const abilityType_t *ability) {
    static const char *const inert[] = {
        "Ahnl", // a roar with no bonus and no reach, there for its animation
        "AIpz", // a toy that squeaks, and heals for nothing
        "ANcl", // an empty spell, whose effect a map's triggers supply
    };
    for (size_t i = 0; i < COUNT_OF(inert); i++)
        if (CODE(inert[i]) == ability->id)
            return true;
    return S_VisualReason(Rawcode_Text(ability->code).text);
}

// Returns what is wrong, or NULL.
static const char *Try(wgWorld_t *match, trial_t *trial, wgSnapshot_t *snapshot, wgError_t *error) {
    Api_Run(match, SetScene, trial, error);
    Wg_Step(match, FIGHT_TICKS, error);
    Api_Run(match, FillHold, trial, error);
    Wg_Step(match, FIGHT_TICKS, error);
    Wg_TakeSnapshot(match, snapshot, error);
    const uint64_t left_alone = Watch(match, trial, false, error);
    Wg_RestoreSnapshot(match, snapshot, error);
    Api_Run(match, Use, trial, error);
    const uint64_t used = trial->is_active ? Watch(match, trial, true, error) : 0;
    Api_Run(match, StartFight, NULL, error);
    Wg_Step(match, FIGHT_TICKS, error);
    if (!IsSound(match, error))
        return error->message;
    if (!trial->is_active || !Tables_Folder() || IsInert(trial->ability))
        return NULL;
    if (!trial->was_accepted)
        return "no order was accepted";
    return used == left_alone ? "it changed nothing" : NULL;
}

// An aim may be accepted and still have no effect, so others are tried.
static bool Sweep(const wgGame_t *game, const abilityType_t *ability, int rank, wgSnapshot_t *snapshot) {
    wgError_t error = { 0 };
    const char *fault = NULL;
    int refusals = 0;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        trial_t trial = {
            .ability = ability, .rank = rank, .variant = attempt % VARIANTS, .skipped_aims = attempt / VARIANTS
        };
        wgWorld_t *match = Wg_CreateWorld(game, &(wgWorldOptions_t){ .seed = 1 }, &error);
        const char *found = Try(match, &trial, snapshot, &error);
        Wg_FreeWorld(match);
        if (!found)
            return true;
        fault = fault && !error.status ? fault : found;
        refusals = trial.was_accepted ? 0 : refusals + 1;
        if (error.status || refusals == VARIANTS)
            break;
    }
    print_error("%s (%s) rank %d: %s\n", Rawcode_Text(ability->id).text, Rawcode_Text(ability->code).text, rank, fault);
    return false;
}

TEST(every_alias_at_every_rank_does_something) {
    wgGame_t *game = Tables_Load(WG_MODE_TFT);
    wgSnapshot_t *snapshot = Wg_CreateSnapshot();
    const tables_t *tables = &game->content->tables;
    const char *only = getenv("WAYGATE_ALIAS");
    int trials = 0;
    int failures = 0;
    for (const abilityType_t *ability = tables->abilities.rows;
         ability < tables->abilities.rows + tables->abilities.count; ability++)
        for (int rank = 1; rank <= ability->rank_count && (!only || CODE(only) == ability->id); rank++, trials++) {
            failures += !Sweep(game, ability, rank, snapshot);
        }
    Wg_FreeSnapshot(snapshot);
    Wg_FreeGame(game);
    print_message("%d ranks swept\n", trials);
    assert_true(trials > 0);
    assert_int_equal(failures, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = { cmocka_unit_test(every_alias_at_every_rank_does_something) };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
