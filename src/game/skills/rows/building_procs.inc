// s_blight.c
ABILITY_PROC(CAbilityBlight);
ABILITY_PROC(CAbilityBlightPlacement);

// s_build.c
ABILITY_PROC(CAbilityBuild);
ABILITY_PROC(CAbilityBuildAlone);
ABILITY_PROC(CAbilityBuildGrowing);
ABILITY_PROC(CAbilityBuildInside);
ABILITY_PROC(CAbilityBuildOutside);

// s_repair.c
ABILITY_PROC(CAbilityRepair);

// s_root.c
ABILITY_PROC(CAbilityRoot);

// s_unsummon.c
ABILITY_PROC(CAbilityUnsummon);

// s_brood.c
ABILITY_PROC(CAbilityFactory);
ABILITY_PROC(CAbilityLocustSwarm);
ABILITY_PROC(CAbilityPocketFactory);

// s_demon.c
ABILITY_PROC(CAbilityDarkPortal);
ABILITY_PROC(CAbilityInferno);
ABILITY_PROC(CAbilityRainOfChaos);

// s_fortify.c
ABILITY_PROC(CAbilityGlyph);
ABILITY_PROC(CAbilitySpikedBarricades);
ABILITY_PROC(CAbilityTinyBuilding);

// s_rebirth.c
ABILITY_PROC(CAbilityElementalFury);
ABILITY_PROC(CAbilityLavaSpawn);
ABILITY_PROC(CAbilityPhoenix);

// s_summon.c
ABILITY_PROC(CAbilityFeralSpirit);
ABILITY_PROC(CAbilityFigurine);
ABILITY_PROC(CAbilityForceOfNature);
ABILITY_PROC(CAbilityHealingWard);
ABILITY_PROC(CAbilityMechanicalCritter);
ABILITY_PROC(CAbilityMonsterLure);
ABILITY_PROC(CAbilitySummonUnits);
ABILITY_PROC(CAbilityVengeance);

// s_tree.c
ABILITY_PROC(CAbilityEatTree);
ABILITY_PROC(CAbilityWarClub);
