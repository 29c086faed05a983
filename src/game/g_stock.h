// What shops have for sale.
#pragma once

#include "game/g_edict.h"

void G_SetStock(edict_t *self, rawcode_t code, int count, int maximum);
void G_RemoveStock(edict_t *self, rawcode_t code);
