// s_artillery.c
ABILITY_PROC(CAbilityAttackGround);

// s_corpse.c
ABILITY_PROC(CAbilityExhume);
ABILITY_PROC(CAbilityGraveyard);
ABILITY_PROC(CAbilityMeatDrop);
ABILITY_PROC(CAbilityMeatLoad);

// s_ferry.c
ABILITY_PROC(CAbilityBattleStations);
ABILITY_PROC(CAbilityBoard);
ABILITY_PROC(CAbilityDrop);
ABILITY_PROC(CAbilityDropInstant);
ABILITY_PROC(CAbilityLoad);
ABILITY_PROC(CAbilityStandDown);

// s_hold.c
ABILITY_PROC(CAbilityBurrowHold);
ABILITY_PROC(CAbilityCargoDeath);
ABILITY_PROC(CAbilityChaosCargo);
ABILITY_PROC(CAbilityCorpseHold);
ABILITY_PROC(CAbilityHold);
ABILITY_PROC(CAbilityMineHold);
ABILITY_PROC(CAbilityTransportHold);

// s_way_gate.c
ABILITY_PROC(CAbilityEnterGate);
