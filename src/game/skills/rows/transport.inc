{ "Awrp", CAbilityWarp },
