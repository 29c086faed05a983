#include "bot/b_hero.h"

#include "game/g_player.h"
#include "game/g_view_land.h"
#include "game/skills/s_advice.h"

#define LOOT_RADIUS 900.F
#define LOOT_SLACK 48.F
#define SHOP_RADIUS 700.F

enum {
    MOST_LOOT = 8,
    SPARE_GOLD = 400, // what must be left after a purchase
    TURNS_TO_SHOP = 4,
};

static bool PickUpLoot(const force_t *force, fighter_t *hero) {
    itemView_t items[MOST_LOOT];
    const int count = G_ViewItemsNear(force->turn->player, hero->unit.origin, LOOT_RADIUS, items, MOST_LOOT);
    for (int i = 0; i < count; i++)
        if (items[i].id == hero->combat.order.target)
            return B_SendAt(force, hero, ORDER_SMART, items[i].id, items[i].origin);
    for (int i = 0; i < count; i++)
        if (G_ViewCanReach(&hero->unit, items[i].origin, LOOT_SLACK) &&
            B_SendAt(force, hero, ORDER_SMART, items[i].id, items[i].origin))
            return true;
    return false;
}

static bool NeedsHealing(playerId_t player, const fighter_t *hero) {
    for (int slot = 0; slot < INVENTORY_SIZE; slot++) {
        const itemType_t *type = G_ViewCarriedItem(player, hero->unit.id, slot);
        if (type && S_HealingOfItem(player, hero->unit.id, type) > 0)
            return false;
    }
    return true;
}

static bool BuyHealing(const turn_t *turn, const fighter_t *hero, const unitView_t *shop, codeList_t wares) {
    for (int i = 0; i < wares.count; i++) {
        const itemType_t *type = D_FindItem(world->tables, wares.codes[i]);
        if (type && G_Player(turn->player)->gold - type->gold_cost >= SPARE_GOLD &&
            S_HealingOfItem(turn->player, hero->unit.id, type) > 0 &&
            B_Order(turn, shop->id, (order_t){ .id = type->id, .item = hero->unit.id }))
            return true;
    }
    return false;
}

// It buys from the shops that it passes, and makes no journey to one.
static bool Shop(const turn_t *turn, const fighter_t *hero, const viewList_t *shops) {
    VECTOR_EACH (const unitView_t, shop, shops)
        if (Vec2_Within(shop->origin, hero->unit.origin, SHOP_RADIUS) &&
            (BuyHealing(turn, hero, shop, shop->type->sells_items) ||
             BuyHealing(turn, hero, shop, shop->type->makes_items)))
            return true;
    return false;
}

void B_LeadHeroes(const force_t *force) {
    const turn_t *turn = force->turn;
    const missionKind_t mission = force->army->mission.kind;
    VECTOR_EACH (fighter_t, hero, &force->soldiers) {
        order_t order;
        if (!hero->unit.hero_level || hero->combat.status & STATUS_ILLUSION)
            continue;
        if (hero->combat.skill_points > 0 && S_AdviseSkill(turn->player, hero->unit.id, &order))
            B_Order(turn, hero->unit.id, order);
        if (force->skill->shops && turn->number % TURNS_TO_SHOP == 0 && NeedsHealing(turn->player, hero) &&
            !Shop(turn, hero, &turn->own))
            Shop(turn, hero, &turn->others);
        if (!hero->is_engaged && mission != MISSION_RETREAT && !B_NearestDanger(force, hero->unit.origin, LOOT_RADIUS))
            PickUpLoot(force, hero);
    }
}
