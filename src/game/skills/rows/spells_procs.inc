// s_bolt.c
ABILITY_PROC(CAbilityFingerOfDeath);
ABILITY_PROC(CAbilityManaBurn);
ABILITY_PROC(CAbilityFrostNova);
ABILITY_PROC(CAbilityShadowStrike);
ABILITY_PROC(CAbilityAcidBomb);

// s_chain.c
ABILITY_PROC(CAbilityHealingWave);
ABILITY_PROC(CAbilityChainDispel);

// s_line.c
ABILITY_PROC(CAbilityShockwave);
ABILITY_PROC(CAbilityBreathOfFrost);
ABILITY_PROC(CAbilityBreathOfFire);
ABILITY_PROC(CAbilityImpale);
ABILITY_PROC(CAbilityForkedLightning);

// s_blast.c
ABILITY_PROC(CAbilityWarStomp);
ABILITY_PROC(CAbilityThunderClap);
ABILITY_PROC(CAbilityFanOfKnives);
ABILITY_PROC(CAbilityBladestorm);

// s_area.c
ABILITY_PROC(CAbilityStarfall);
ABILITY_PROC(CAbilityTranquility);
ABILITY_PROC(CAbilityClusterRockets);
ABILITY_PROC(CAbilityHealingSpray);
ABILITY_PROC(CAbilityDeathAndDecay);
ABILITY_PROC(CAbilityEarthquake);

// s_eruption.c
ABILITY_PROC(CAbilityFlameStrike);
ABILITY_PROC(CAbilityVolcano);
ABILITY_PROC(CAbilityStampede);

// s_heal.c
ABILITY_PROC(CAbilityDeathCoil);
ABILITY_PROC(CAbilityHeal);
ABILITY_PROC(CAbilityRejuvenation);

// s_enchant.c
ABILITY_PROC(CAbilityBloodlust);
ABILITY_PROC(CAbilityInnerFire);
ABILITY_PROC(CAbilityUnholyFrenzy);
ABILITY_PROC(CAbilityRoar);
ABILITY_PROC(CAbilityBattleRoar);
ABILITY_PROC(CAbilityHowlOfTerror);
ABILITY_PROC(CAbilitySlow);
ABILITY_PROC(CAbilityCripple);
ABILITY_PROC(CAbilityCurse);
ABILITY_PROC(CAbilityFaerieFire);
ABILITY_PROC(CAbilityDrunkenHaze);
ABILITY_PROC(CAbilityCloud);

// s_dispel.c
ABILITY_PROC(CAbilityDispelMagic);
ABILITY_PROC(CAbilityDetonate);
ABILITY_PROC(CAbilityAbolishMagic);
ABILITY_PROC(CAbilityDevourMagic);
ABILITY_PROC(CAbilityPurge);
ABILITY_PROC(CAbilitySpellSteal);

// s_drain.c
ABILITY_PROC(CAbilityDrain);
ABILITY_PROC(CAbilityDeathPact);
ABILITY_PROC(CAbilityAbsorbMana);

