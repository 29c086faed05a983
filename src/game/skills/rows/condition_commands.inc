{ "CmdCondition", CAbilityCondition },
{ "CmdCreep", CAbilityCreep },
