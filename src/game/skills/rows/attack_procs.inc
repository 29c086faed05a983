// s_arrow.c
ABILITY_PROC(CAbilityAnnihilation);
ABILITY_PROC(CAbilityArrow);
ABILITY_PROC(CAbilityBlackArrow);
ABILITY_PROC(CAbilityColdArrows);
ABILITY_PROC(CAbilityIncinerate);
ABILITY_PROC(CAbilityIncinerateArrow);
ABILITY_PROC(CAbilityPoisonArrows);
ABILITY_PROC(CAbilitySearingArrows);

// s_blow.c
ABILITY_PROC(CAbilityBarrage);
ABILITY_PROC(CAbilityBash);
ABILITY_PROC(CAbilityCleave);
ABILITY_PROC(CAbilityCriticalStrike);
ABILITY_PROC(CAbilityDemolish);
ABILITY_PROC(CAbilityFlakCannons);
ABILITY_PROC(CAbilityFragmentationShards);
ABILITY_PROC(CAbilityPulverize);
ABILITY_PROC(CAbilitySunderingBlades);

// s_defense.c
ABILITY_PROC(CAbilityHardenedSkin);
ABILITY_PROC(CAbilityManaShield);
ABILITY_PROC(CAbilityPrioritize);
ABILITY_PROC(CAbilityRowToggle);
ABILITY_PROC(CAbilitySpellShield);
ABILITY_PROC(CAbilitySpikedCarapace);

// s_orb.c
ABILITY_PROC(CAbilityCorruptionOrb);
ABILITY_PROC(CAbilityDamageOrb);
ABILITY_PROC(CAbilityFeedback);
ABILITY_PROC(CAbilityFireOrb);
ABILITY_PROC(CAbilityFreezingBreath);
ABILITY_PROC(CAbilityFreezingOrb);
ABILITY_PROC(CAbilityFrostAttack);
ABILITY_PROC(CAbilityFrostOrb);
ABILITY_PROC(CAbilityItemOrb);
ABILITY_PROC(CAbilityLifeSteal);
ABILITY_PROC(CAbilitySpellOrb);
ABILITY_PROC(CAbilityWoundingOrb);

// s_poison.c
ABILITY_PROC(CAbilityBurningOil);
ABILITY_PROC(CAbilityCorrosiveBreath);
ABILITY_PROC(CAbilityLiquidFire);
ABILITY_PROC(CAbilityParasite);
ABILITY_PROC(CAbilityPoisonAttack);

// s_rite.c
ABILITY_PROC(CAbilityInciteFrenzy);
ABILITY_PROC(CAbilityRitualDagger);

// s_shield.c
ABILITY_PROC(CAbilityAntiMagicShell);
ABILITY_PROC(CAbilityFrostArmor);
ABILITY_PROC(CAbilityLightningShield);
ABILITY_PROC(CAbilitySpellShieldArea);
ABILITY_PROC(CAbilitySpiritLink);

// s_strike.c
ABILITY_PROC(CAbilityOrb);
