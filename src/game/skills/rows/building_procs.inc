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
