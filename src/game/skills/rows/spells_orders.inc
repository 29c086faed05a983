static const orderId_t breath_orders[] = { ORDER_BREATHOFFROST, ORDER_BREATHOFFIRE, ORDER_NONE };
static const orderId_t drain_orders[] = { ORDER_DRAIN, ORDER_NONE };
static const orderId_t firebolt_orders[] = { ORDER_FIREBOLT, ORDER_NONE };
static const orderId_t finger_orders[] = { ORDER_FINGEROFDEATH, ORDER_NONE };
static const orderId_t dispel_orders[] = { ORDER_DISPEL, ORDER_DISENCHANT, ORDER_NONE };
static const orderId_t devour_magic_orders[] = { ORDER_DEVOURMAGIC, ORDER_NONE };
static const orderId_t purge_orders[] = { ORDER_PURGE, ORDER_NONE };
static const orderId_t absorb_orders[] = { ORDER_ABSORB, ORDER_NONE };
