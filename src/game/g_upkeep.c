#include "game/g_upkeep.h"

#include "game/g_player.h"

static int UpkeepLevel(playerId_t player) {
    const upkeepList_t *limits = &world->constants->upkeep_food;
    int level = 0;
    while (level < limits->count && (float)G_Player(player)->food_used > limits->values[level])
        level++;
    return level;
}

int G_UpkeepPercent(playerId_t player, resource_t resource) {
    const upkeepList_t *taxes = resource == RESOURCE_GOLD ? &world->constants->gold_tax : &world->constants->lumber_tax;
    return Math_ToInt(Math_Clamp(taxes->values[Int_Min(UpkeepLevel(player), taxes->count - 1)], 0, 1) * 100 + 0.5F);
}

void G_Gather(playerId_t player, resource_t resource, int amount) {
    player_t *owner = G_Player(player);
    const int kept = amount - (int)((int64_t)amount * G_UpkeepPercent(player, resource) / 100);
    int *gathered = resource == RESOURCE_GOLD ? &owner->score.gold_gathered : &owner->score.lumber_gathered;
    G_AddResource(resource == RESOURCE_GOLD ? &owner->gold : &owner->lumber, kept);
    *gathered = Int_SaturatingAdd(*gathered, kept);
}
