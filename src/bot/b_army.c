#include "bot/b_army.h"

void B_RunArmy(turn_t *turn) {
    turn->bot->army.drafted.count = 0;
}
