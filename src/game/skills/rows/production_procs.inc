// s_chaos.c
ABILITY_PROC(CAbilityChaos);
ABILITY_PROC(CAbilityHero);

// s_revive.c
ABILITY_PROC(CAbilityAwaken);
ABILITY_PROC(CAbilityRevival);
ABILITY_PROC(CAbilityRevive);

// s_sacrifice.c
ABILITY_PROC(CAbilityOffering);
ABILITY_PROC(CAbilitySacrifice);

// s_train.c
ABILITY_PROC(CAbilityRally);
ABILITY_PROC(CAbilityTrain);
ABILITY_PROC(CAbilityUpgrades);

// s_afterlife.c
ABILITY_PROC(CAbilityItemReincarnation);
ABILITY_PROC(CAbilityReincarnation);
ABILITY_PROC(CAbilitySpawnOnDeath);

// s_aura.c
ABILITY_PROC(CAbilityAuraBlight);
ABILITY_PROC(CAbilityAuraCommand);
ABILITY_PROC(CAbilityAuraLife);
ABILITY_PROC(CAbilityAuraMana);
ABILITY_PROC(CAbilityAuraSpeed);
ABILITY_PROC(CAbilityAuraThorns);
ABILITY_PROC(CAbilityAuraTrueshot);
ABILITY_PROC(CAbilityAuraUnholy);
ABILITY_PROC(CAbilityAuraVampiric);

// s_explosive.c
ABILITY_PROC(CAbilityDeathDamage);
ABILITY_PROC(CAbilityLandMine);
ABILITY_PROC(CAbilitySelfDestruct);
ABILITY_PROC(CAbilityStasisTrap);
ABILITY_PROC(CAbilityUnstableConcoction);

// s_immolation.c
ABILITY_PROC(CAbilityImmolation);
ABILITY_PROC(CAbilityPermanentImmolation);
ABILITY_PROC(CAbilityPhoenixFire);
ABILITY_PROC(CAbilityPlague);
ABILITY_PROC(CAbilityPlagueToss);

// s_mana_flare.c
ABILITY_PROC(CAbilityManaFlare);
ABILITY_PROC(CAbilityMindRot);

// s_replenish.c
ABILITY_PROC(CAbilityManaBattery);
ABILITY_PROC(CAbilityReplenish);
ABILITY_PROC(CAbilityReplenishLife);
ABILITY_PROC(CAbilityReplenishMana);

// s_tornado.c
ABILITY_PROC(CAbilityTornado);
ABILITY_PROC(CAbilityTornadoDamage);
ABILITY_PROC(CAbilityTornadoSpin);
ABILITY_PROC(CAbilityTornadoWander);
ABILITY_PROC(CAbilityWander);
