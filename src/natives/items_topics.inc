TOPIC(inventory, false)
TOPIC(loot, false)
