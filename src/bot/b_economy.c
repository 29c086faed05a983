#include "bot/b_economy.h"

void B_RunEconomy(turn_t *turn) {
    if (turn->number == 0 && turn->own.count)
        turn->bot->economy.home = turn->own.items[0].origin;
}
