// s_condition.c
ABILITY_PROC(CAbilityCondition);

// s_creep.c
ABILITY_PROC(CAbilityCreep);
ABILITY_PROC(CAbilityCreepSleep);
ABILITY_PROC(CAbilitySleepAlways);

// s_curse.c
ABILITY_PROC(CAbilityDoom);
ABILITY_PROC(CAbilitySilence);
ABILITY_PROC(CAbilitySoulBurn);
ABILITY_PROC(CAbilityTaunt);

// s_disable.c
ABILITY_PROC(CAbilityAerialShackles);
ABILITY_PROC(CAbilityBanish);
ABILITY_PROC(CAbilityCyclone);
ABILITY_PROC(CAbilityEntanglingRoots);
ABILITY_PROC(CAbilitySleep);

// s_ensnare.c
ABILITY_PROC(CAbilityEnsnare);
ABILITY_PROC(CAbilityWeb);

// s_fervor.c
ABILITY_PROC(CAbilityBerserk);
ABILITY_PROC(CAbilityBigBadVoodoo);
ABILITY_PROC(CAbilityDivineShield);
ABILITY_PROC(CAbilityFrenzy);
ABILITY_PROC(CAbilityPhaseShift);

// s_illusion.c
ABILITY_PROC(CAbilityItemIllusion);
ABILITY_PROC(CAbilityMirrorImage);

// s_meld.c
ABILITY_PROC(CAbilityShadowMeld);

// s_polymorph.c
ABILITY_PROC(CAbilityHex);
ABILITY_PROC(CAbilityPolymorph);

// s_reveal.c
ABILITY_PROC(CAbilityBurrowDetector);
ABILITY_PROC(CAbilityDust);
ABILITY_PROC(CAbilityFlare);
ABILITY_PROC(CAbilityPaidReveal);
ABILITY_PROC(CAbilityReveal);
ABILITY_PROC(CAbilityRevealMap);
ABILITY_PROC(CAbilitySentinel);
ABILITY_PROC(CAbilityShadowSight);

// s_stance.c
ABILITY_PROC(CAbilityAvatar);
ABILITY_PROC(CAbilityDefend);
ABILITY_PROC(CAbilityGrace);
ABILITY_PROC(CAbilityMagicDefense);

// s_stealth.c
ABILITY_PROC(CAbilityGhost);
ABILITY_PROC(CAbilityVisibleGhost);
ABILITY_PROC(CAbilityWindWalk);
