// s_chaos.c
ABILITY_PROC(CAbilityChaos);
ABILITY_PROC(CAbilityHero);

// s_revive.c
ABILITY_PROC(CAbilityAwaken);
ABILITY_PROC(CAbilityRevival);
ABILITY_PROC(CAbilityRevive);

// s_sacrifice.c
ABILITY_PROC(CAbilityOffering);
ABILITY_PROC(CAbilitySacrifice);

// s_train.c
ABILITY_PROC(CAbilityRally);
ABILITY_PROC(CAbilityTrain);
ABILITY_PROC(CAbilityUpgrades);
