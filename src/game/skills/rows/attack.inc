{ "AEev", CAbilityEvasion },
