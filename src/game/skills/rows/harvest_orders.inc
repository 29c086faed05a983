static const orderId_t acolyte_orders[] = { ORDER_HARVEST, ORDER_ACOLYTEHARVEST, ORDER_AUTOHARVESTGOLD, ORDER_SMART,
                                            ORDER_NONE };
static const orderId_t bell_orders[] = { ORDER_TOWNBELLON, ORDER_TOWNBELLOFF, ORDER_NONE };
static const orderId_t entangle_orders[] = { ORDER_ENTANGLE, ORDER_ENTANGLEINSTANT, ORDER_AUTOENTANGLE,
                                             ORDER_AUTOENTANGLEINSTANT, ORDER_NONE };
static const orderId_t harvest_orders[] = {
    ORDER_HARVEST,           ORDER_RETURNRESOURCES, ORDER_RESUMEHARVESTING, ORDER_AUTOHARVESTGOLD,
    ORDER_AUTOHARVESTLUMBER, ORDER_SMART,           ORDER_NONE
};
static const orderId_t militia_orders[] = { ORDER_MILITIA, ORDER_MILITIAOFF, ORDER_MILITIACONVERT,
                                            ORDER_MILITIAUNCONVERT, ORDER_NONE };
static const orderId_t wisp_orders[] = { ORDER_HARVEST,           ORDER_WISPHARVEST, ORDER_AUTOHARVESTGOLD,
                                         ORDER_AUTOHARVESTLUMBER, ORDER_SMART,       ORDER_NONE };
