{ "AInv", CAbilityInventory },
