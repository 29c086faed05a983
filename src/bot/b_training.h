// What a bot trains and researches. Each function puts one kind of want to the ledger.
#pragma once

#include "bot/b_ledger.h"

void B_TrainWorkers(ledger_t *ledger);

// Revives the fallen before it hires another.
void B_TrainHeroes(ledger_t *ledger);

int B_SoldierFood(ledger_t *ledger);

// While the soldiers that it has eat less than this.
void B_TrainSoldiers(ledger_t *ledger, int food);
void B_Research(ledger_t *ledger);
