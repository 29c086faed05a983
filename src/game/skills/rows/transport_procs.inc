// s_artillery.c
ABILITY_PROC(CAbilityAttackGround);

// s_corpse.c
ABILITY_PROC(CAbilityExhume);
ABILITY_PROC(CAbilityGraveyard);
ABILITY_PROC(CAbilityMeatDrop);
ABILITY_PROC(CAbilityMeatLoad);

// s_couple.c
ABILITY_PROC(CAbilityCouple);
ABILITY_PROC(CAbilityCoupleInstant);
ABILITY_PROC(CAbilityDecouple);
ABILITY_PROC(CAbilityDropPilot);
ABILITY_PROC(CAbilityLoadPilot);
ABILITY_PROC(CAbilityPilot);

// s_devour.c
ABILITY_PROC(CAbilityDevour);
ABILITY_PROC(CAbilityStomach);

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

// s_raise_dead.c
ABILITY_PROC(CAbilityAncestralSpirit);
ABILITY_PROC(CAbilityAnimateDead);
ABILITY_PROC(CAbilityCannibalize);
ABILITY_PROC(CAbilityRaiseDead);
ABILITY_PROC(CAbilityResurrection);

// s_teleport.c
ABILITY_PROC(CAbilityBlink);
ABILITY_PROC(CAbilityDarkSummoning);
ABILITY_PROC(CAbilityMassTeleport);
ABILITY_PROC(CAbilityPreservation);
ABILITY_PROC(CAbilityRecall);
ABILITY_PROC(CAbilitySanctuary);
ABILITY_PROC(CAbilityTownPortal);

// s_way_gate.c
ABILITY_PROC(CAbilityEnterGate);
