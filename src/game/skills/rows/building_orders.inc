static const orderId_t root_orders[] = { ORDER_ROOT, ORDER_UNROOT, ORDER_NONE };
static const orderId_t dark_portal_orders[] = { ORDER_DARKPORTAL, ORDER_NONE };
static const orderId_t dreadlord_inferno_orders[] = { ORDER_DREADLORDINFERNO, ORDER_INFERNO, ORDER_NONE };
static const orderId_t lava_spawn_orders[] = { ORDER_LAVAMONSTER, ORDER_NONE };
static const orderId_t rain_of_chaos_orders[] = { ORDER_RAINOFCHAOS, ORDER_NONE };
static const orderId_t serpent_ward_orders[] = { ORDER_WARD, ORDER_NONE };
