// The ability registry: one row for each implemented code and each internal command.
//
// Rows never change, and nothing maps a procedure back to a row. A unit's ability finds its row through the
// `code` column of the tables, and keeps the rawcode that it was asked for.
#include "game/skills/s_skills.h"

#include <string.h>

// A row leaves out the members that it has no use for.
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

static const orderId_t attack_orders[] = { ORDER_ATTACK, ORDER_ATTACKONCE, ORDER_SMART, ORDER_NONE };
static const orderId_t move_orders[] = { ORDER_MOVE,  ORDER_PATROL, ORDER_HOLDPOSITION,
                                         ORDER_SMART, ORDER_ATTACK, ORDER_NONE };
static const orderId_t raven_orders[] = { ORDER_RAVENFORM, ORDER_UNRAVENFORM, ORDER_NONE };
static const orderId_t stop_orders[] = { ORDER_STOP, ORDER_NONE };
#include "game/skills/rows/attack_orders.inc"
#include "game/skills/rows/building_orders.inc"
#include "game/skills/rows/condition_orders.inc"
#include "game/skills/rows/harvest_orders.inc"
#include "game/skills/rows/items_orders.inc"
#include "game/skills/rows/production_orders.inc"
#include "game/skills/rows/spells_orders.inc"
#include "game/skills/rows/transport_orders.inc"

// The table begins with these two, which units hold as Aatk and Amov. Every unit is asked about the other commands.
enum {
    ATTACK_ROW,
    MOVE_ROW,
    FIRST_COMMON_COMMAND
};

const ability_t abilitylist[] = {
    { "CmdAttack", CAbilityAttack, AB_COMMAND, SPELL_TARGET_UNIT_OR_POINT, attack_orders },
    { "CmdMove", CAbilityMove, AB_COMMAND, SPELL_TARGET_UNIT_OR_POINT, move_orders },
    { "CmdStop", CAbilityStop, AB_COMMAND, SPELL_TARGET_NONE, stop_orders },
    { "CmdLearn", CAbilityLearn, AB_COMMAND, SPELL_TARGET_NONE },
// clang-format off
#include "game/skills/rows/building_commands.inc"
#include "game/skills/rows/production_commands.inc"
#include "game/skills/rows/harvest_commands.inc"
#include "game/skills/rows/items_commands.inc"
#include "game/skills/rows/transport_commands.inc"
#include "game/skills/rows/condition_commands.inc"
#include "game/skills/rows/attack_commands.inc"
#include "game/skills/rows/spells_commands.inc"
#include "game/skills/rows/building.inc"
#include "game/skills/rows/production.inc"
#include "game/skills/rows/harvest.inc"
#include "game/skills/rows/items.inc"
#include "game/skills/rows/transport.inc"
#include "game/skills/rows/condition.inc"
#include "game/skills/rows/attack.inc"
#include "game/skills/rows/spells.inc"
    // clang-format on

    { "AHad", CAbilityAuraDevotion },
    { "AHbz", CAbilityBlizzard, AB_SPELL | AB_CHANNEL, SPELL_TARGET_POINT },
    { "AHhb", CAbilityHolyBolt, AB_SPELL, SPELL_TARGET_UNIT },
    { "AHtb", CAbilityThunderBolt, AB_SPELL, SPELL_TARGET_UNIT },
    { "AOcl", CAbilityChainLightning, AB_SPELL, SPELL_TARGET_UNIT },
    { "Aloc", CAbilityLocust },
    { "Amim", CAbilityMagicImmunity },
    { "Arsk", CAbilityResistantSkin },
    { "Ault", CAbilityUltravision },
    { "Avul", CAbilityInvulnerable },
};

const int ability_count = (int)COUNT_OF(abilitylist);

const ability_t *S_FindRow(const char *classname) {
    for (int i = 0; i < ability_count; i++)
        if (strcmp(abilitylist[i].classname, classname) == 0)
            return &abilitylist[i];
    return NULL;
}

const ability_t *S_RowForCode(rawcode_t code) {
    if (code == ABILITY_ATTACK)
        return &abilitylist[ATTACK_ROW];
    return code == ABILITY_MOVE ? &abilitylist[MOVE_ROW] : S_FindRow(Rawcode_Text(code).text);
}

abilityItem_t S_AbilityItem(rawcode_t code) {
    static const ability_t unimplemented = { "" };
    const abilityType_t *data = D_FindAbility(world->tables, code);
    if (!data)
        return (abilityItem_t){ code, code == ABILITY_ATTACK || code == ABILITY_MOVE ? S_RowForCode(code) : NULL,
                                NULL };
    const ability_t **known = &world->host->ability_rows[data->index];
    if (!*known)
        *known = S_RowForCode(data->code);
    if (!*known)
        *known = &unimplemented;
    return (abilityItem_t){ code, *known == &unimplemented ? NULL : *known, data };
}

const ability_t *S_CommonCommand(int index) {
    const ability_t *row = &abilitylist[FIRST_COMMON_COMMAND + index];
    return strncmp(row->classname, "Cmd", 3) == 0 ? row : NULL;
}

bool CAbilityPassive(UNUSED edict_t *self, UNUSED abilityMessage_t message, UNUSED abilityCall_t *call) {
    return false;
}

bool CAbilityVisual(edict_t *self, abilityMessage_t message, abilityCall_t *call) {
    const bool is_cast = call->item.row->flags & AB_SPELL;
    return is_cast ? CAbilitySimpleSpell(self, message, call) : CAbilityPassive(self, message, call);
}
