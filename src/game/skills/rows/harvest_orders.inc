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
static const orderId_t avenger_orders[] = { ORDER_AVENGERFORM, ORDER_UNAVENGERFORM, ORDER_NONE };
static const orderId_t bear_orders[] = { ORDER_BEARFORM, ORDER_UNBEARFORM, ORDER_NONE };
static const orderId_t burrow_form_orders[] = { ORDER_BURROW, ORDER_UNBURROW, ORDER_NONE };
static const orderId_t chemical_rage_orders[] = { ORDER_CHEMICALRAGE, ORDER_NONE };
static const orderId_t corporeal_orders[] = { ORDER_CORPOREALFORM, ORDER_UNCORPOREALFORM, ORDER_NONE };
static const orderId_t ethereal_orders[] = { ORDER_ETHEREALFORM, ORDER_UNETHEREALFORM, ORDER_NONE };
static const orderId_t metamorphosis_orders[] = { ORDER_METAMORPHOSIS, ORDER_NONE };
static const orderId_t robo_goblin_orders[] = { ORDER_ROBOGOBLIN, ORDER_UNROBOGOBLIN, ORDER_NONE };
static const orderId_t spies_orders[] = { ORDER_SPIES, ORDER_NONE };
static const orderId_t stone_orders[] = { ORDER_STONEFORM, ORDER_UNSTONEFORM, ORDER_NONE };
static const orderId_t submerge_orders[] = { ORDER_SUBMERGE, ORDER_UNSUBMERGE, ORDER_NONE };
