static const orderId_t avatar_orders[] = { ORDER_AVATAR, ORDER_UNAVATAR, ORDER_NONE };
static const orderId_t divine_shield_orders[] = { ORDER_DIVINESHIELD, ORDER_UNDIVINESHIELD, ORDER_NONE };
static const orderId_t paid_reveal_orders[] = { ORDER_NEUTRALDETECTAOE, ORDER_NONE };
enum {
    ORDER_TOWER_REVEAL = 852270 // it has no name
};
static const orderId_t reveal_orders[] = { ORDER_TOWER_REVEAL, ORDER_NONE };
static const orderId_t shadow_sight_orders[] = { ORDER_SHADOWSIGHT, ORDER_NONE };
