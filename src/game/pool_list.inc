// Every pool, as POOL(Name, record type, member of edict_t, capacity). The records are in pool_state.h.
POOL(Channel, channel_t, channel, POOL_CAPACITY)
POOL(Destructable, destructable_t, destructable, DESTRUCTABLE_POOL_CAPACITY)
POOL(GoldMine, goldMine_t, gold_mine, POOL_CAPACITY)
POOL(Item, item_t, item, POOL_CAPACITY)
POOL(MineOverlay, mineOverlay_t, mine_overlay, POOL_CAPACITY)
POOL(Raven, raven_t, raven, POOL_CAPACITY)
POOL(Stock, stock_t, stock, POOL_CAPACITY)
POOL(WayGate, wayGate_t, way_gate, POOL_CAPACITY)
