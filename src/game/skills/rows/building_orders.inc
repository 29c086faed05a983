static const orderId_t root_orders[] = { ORDER_ROOT, ORDER_UNROOT, ORDER_NONE };
