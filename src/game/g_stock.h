// Shops: what they have for sale, and who may buy it.
//
// A purchase is an ordinary order on the shop. Its id is the ware's rawcode or a service's order, such as `awaken`,
// and its `item` member names the patron: the buyer's unit that stands by. Natives and commands fill that in with
// G_AddressOrder. Whichever ability takes the order asks G_FindCustomer who pays.
#pragma once

#include "game/g_ability.h"

typedef struct {
    playerId_t player;
    edict_t *patron; // NULL at a shop that needs none, which serves only its owner
} customer_t;

// Makes the order one that `buyer` gives the shop. A patron that it names already must be the buyer's.
refusal_t G_AddressOrder(const edict_t *shop, playerId_t buyer, order_t *order);

// Checks that the shop is open to the patron, who must still be near. An order that names none is the owner's.
refusal_t G_FindCustomer(const edict_t *shop, const order_t *order, customer_t *customer);

void G_SetStock(edict_t *self, rawcode_t code, int count, int maximum);
void G_RemoveStock(edict_t *self, rawcode_t code);
