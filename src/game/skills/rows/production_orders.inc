static const orderId_t awaken_orders[] = { ORDER_AWAKEN, ORDER_NONE };
static const orderId_t offering_orders[] = { ORDER_REQUESTSACRIFICE, ORDER_SACRIFICE, ORDER_NONE };
static const orderId_t rally_orders[] = { ORDER_SETRALLY, ORDER_NONE };
static const orderId_t revive_orders[] = { ORDER_REVIVE, ORDER_NONE };
static const orderId_t sacrifice_orders[] = { ORDER_SACRIFICE, ORDER_SETRALLY, ORDER_NONE };
static const orderId_t smart_rally_orders[] = { ORDER_SETRALLY, ORDER_SMART, ORDER_NONE };
static const orderId_t sapper_orders[] = { ORDER_SELFDESTRUCT, ORDER_SMART, ORDER_NONE };
static const orderId_t well_orders[] = { ORDER_RECHARGE, ORDER_REPLENISH, ORDER_RECHARGEON, ORDER_RECHARGEOFF, ORDER_NONE };
