// s_shop.c
ABILITY_PROC(CAbilityAlliedShop);
ABILITY_PROC(CAbilityNeutralShop);
ABILITY_PROC(CAbilityPawnShop);
ABILITY_PROC(CAbilitySell);
ABILITY_PROC(CAbilitySellItems);
ABILITY_PROC(CAbilitySellUnits);

// s_curio.c
ABILITY_PROC(CAbilityManaSteal);
ABILITY_PROC(CAbilityMoonstone);
ABILITY_PROC(CAbilityRebirth);
ABILITY_PROC(CAbilityTransformItem);

// s_potion.c
ABILITY_PROC(CAbilityHealingPotion);
ABILITY_PROC(CAbilityHealingScroll);
ABILITY_PROC(CAbilityInvisibilityPotion);
ABILITY_PROC(CAbilityInvulnerabilityPotion);
ABILITY_PROC(CAbilityManaPotion);
ABILITY_PROC(CAbilityManaScroll);
ABILITY_PROC(CAbilityProtectionScroll);
ABILITY_PROC(CAbilityRegenerationItem);
ABILITY_PROC(CAbilityRestorationPotion);
ABILITY_PROC(CAbilityRestorationScroll);
ABILITY_PROC(CAbilitySpeedPotion);
ABILITY_PROC(CAbilitySpeedScroll);
ABILITY_PROC(CAbilityVampiricPotion);

// s_tome.c
ABILITY_PROC(CAbilityAttributeTome);
ABILITY_PROC(CAbilityDamageTome);
ABILITY_PROC(CAbilityExperienceTome);
ABILITY_PROC(CAbilityGoldChest);
ABILITY_PROC(CAbilityLevelTome);
ABILITY_PROC(CAbilityLifeTome);
ABILITY_PROC(CAbilityLumberBundle);

// s_trinket.c
ABILITY_PROC(CAbilityArmorBonus);
ABILITY_PROC(CAbilityAttackSpeedBonus);
ABILITY_PROC(CAbilityAttributeItem);
ABILITY_PROC(CAbilityDamageBonus);
ABILITY_PROC(CAbilityLifeBonus);
ABILITY_PROC(CAbilityLifeRegenerationBonus);
ABILITY_PROC(CAbilityManaBonus);
ABILITY_PROC(CAbilityManaRegenerationBonus);
ABILITY_PROC(CAbilityRunedBracers);
ABILITY_PROC(CAbilitySceneryBlast);
ABILITY_PROC(CAbilitySightBonus);
ABILITY_PROC(CAbilitySpeedBonus);
