// What a bot builds. Each function puts one kind of want to the ledger.
#pragma once

#include "bot/b_ledger.h"

void B_BuildFarms(ledger_t *ledger);

// An altar and one barracks.
void B_BuildEssentials(ledger_t *ledger);
void B_UpgradeHall(ledger_t *ledger);

// One of each building that opens something new, as the army grows.
void B_BuildWorkshops(ledger_t *ledger);
void B_BuildTowers(ledger_t *ledger);

// For gold that the barracks it has cannot spend.
void B_BuildMoreBarracks(ledger_t *ledger);
