static const orderId_t annihilation_orders[] = { ORDER_FLAMINGATTACKTARG, ORDER_FLAMINGATTACK, ORDER_UNFLAMINGATTACK, ORDER_NONE };
static const orderId_t black_arrow_orders[] = { ORDER_BLACKARROW, ORDER_BLACKARROWON, ORDER_BLACKARROWOFF, ORDER_NONE };
static const orderId_t cold_arrow_orders[] = { ORDER_COLDARROWSTARG, ORDER_COLDARROWS, ORDER_UNCOLDARROWS, ORDER_NONE };
static const orderId_t incinerate_orders[] = { ORDER_INCINERATEARROW, ORDER_INCINERATEARROWON, ORDER_INCINERATEARROWOFF, ORDER_NONE };
static const orderId_t mana_shield_orders[] = { ORDER_MANASHIELDON, ORDER_MANASHIELDOFF, ORDER_NONE };
static const orderId_t poison_arrow_orders[] = { ORDER_POISONARROWSTARG, ORDER_POISONARROWS, ORDER_UNPOISONARROWS, ORDER_NONE };
static const orderId_t searing_arrow_orders[] = { ORDER_FLAMINGARROWSTARG, ORDER_FLAMINGARROWS, ORDER_UNFLAMINGARROWS, ORDER_NONE };
static const orderId_t spell_shield_orders[] = { ORDER_SPELLSHIELDAOE, ORDER_NONE };
