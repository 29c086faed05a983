// s_entangle.c
ABILITY_PROC(CAbilityEntangle);
ABILITY_PROC(CAbilityEntangledGoldMine);

// s_harvest.c
ABILITY_PROC(CAbilityHarvest);
ABILITY_PROC(CAbilityReturn);

// s_haunt.c
ABILITY_PROC(CAbilityAcolyteHarvest);
ABILITY_PROC(CAbilityBlightedGoldMine);

// s_militia.c
ABILITY_PROC(CAbilityMilitia);
ABILITY_PROC(CAbilityMilitiaConvert);

// s_wisp.c
ABILITY_PROC(CAbilityWispHarvest);
