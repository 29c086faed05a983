{ "CmdSell", CAbilitySell, AB_COMMAND, SPELL_TARGET_NONE },
