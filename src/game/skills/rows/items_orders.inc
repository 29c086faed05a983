static const orderId_t inventory_orders[] = { ORDER_GETITEM, ORDER_DROPITEM, ORDER_SMART, ORDER_NONE };
static const orderId_t patron_orders[] = { ORDER_NEUTRALINTERACT, ORDER_NONE };
