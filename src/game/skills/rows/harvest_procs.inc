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

// s_blank.c
ABILITY_PROC(CAbilityChannel);
ABILITY_PROC(CAbilityCharge);

// s_charm.c
ABILITY_PROC(CAbilityChannelledPossession);
ABILITY_PROC(CAbilityCharm);
ABILITY_PROC(CAbilityControlMagic);
ABILITY_PROC(CAbilityPossession);
ABILITY_PROC(CAbilityTransmute);

// s_form.c
ABILITY_PROC(CAbilityAvengerForm);
ABILITY_PROC(CAbilityBurrow);
ABILITY_PROC(CAbilityCorporealForm);
ABILITY_PROC(CAbilityEthereal);
ABILITY_PROC(CAbilityEtherealForm);
ABILITY_PROC(CAbilityMetamorphosis);
ABILITY_PROC(CAbilityRoboGoblin);
ABILITY_PROC(CAbilityStoneForm);
ABILITY_PROC(CAbilitySubmerge);

// s_morph.c
ABILITY_PROC(CAbilityMorph);

// s_plunder.c
ABILITY_PROC(CAbilityPillage);
ABILITY_PROC(CAbilitySpies);

// s_soul.c
ABILITY_PROC(CAbilityDarkConversion);
ABILITY_PROC(CAbilitySoulPossession);
ABILITY_PROC(CAbilitySoulPreservation);
ABILITY_PROC(CAbilitySoulTrap);

// s_study.c
ABILITY_PROC(CAbilityAttributeBonus);
ABILITY_PROC(CAbilityEngineeringUpgrade);
ABILITY_PROC(CAbilityRetrain);
ABILITY_PROC(CAbilitySpellBook);
