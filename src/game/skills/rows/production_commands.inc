{ "CmdTrain", CAbilityTrain, AB_COMMAND, SPELL_TARGET_NONE },
{ "CmdRally", CAbilityRally, AB_COMMAND, SPELL_TARGET_UNIT_OR_POINT, smart_rally_orders },
{ "CmdRevive", CAbilityRevival, AB_COMMAND, SPELL_TARGET_UNIT, revive_orders },
{ "CmdUpgrades", CAbilityUpgrades, AB_COMMAND },
