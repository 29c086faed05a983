// Every procedure that a row names, and the commonest shared parents, by file. The includer defines PROCEDURE.

// s_afterlife.c
PROCEDURE(CAbilityItemReincarnation)
PROCEDURE(CAbilityReincarnation)
PROCEDURE(CAbilitySpawnOnDeath)

// s_area.c
PROCEDURE(CAbilityBlizzard)
PROCEDURE(CAbilityClusterRockets)
PROCEDURE(CAbilityDeathAndDecay)
PROCEDURE(CAbilityEarthquake)
PROCEDURE(CAbilityHealingSpray)
PROCEDURE(CAbilityStarfall)
PROCEDURE(CAbilityTranquility)

// s_arrow.c
PROCEDURE(CAbilityAnnihilation)
PROCEDURE(CAbilityArrow)
PROCEDURE(CAbilityBlackArrow)
PROCEDURE(CAbilityColdArrows)
PROCEDURE(CAbilityIncinerate)
PROCEDURE(CAbilityIncinerateArrow)
PROCEDURE(CAbilityPoisonArrows)
PROCEDURE(CAbilitySearingArrows)

// s_artillery.c
PROCEDURE(CAbilityAttackGround)

// s_attack.c
PROCEDURE(CAbilityAttack)

// s_aura.c
PROCEDURE(CAbilityAura)
PROCEDURE(CAbilityAuraBlight)
PROCEDURE(CAbilityAuraCommand)
PROCEDURE(CAbilityAuraDevotion)
PROCEDURE(CAbilityAuraLife)
PROCEDURE(CAbilityAuraMana)
PROCEDURE(CAbilityAuraSpeed)
PROCEDURE(CAbilityAuraThorns)
PROCEDURE(CAbilityAuraTrueshot)
PROCEDURE(CAbilityAuraUnholy)
PROCEDURE(CAbilityAuraVampiric)

// s_blank.c
PROCEDURE(CAbilityChannel)
PROCEDURE(CAbilityCharge)

// s_blast.c
PROCEDURE(CAbilityBladestorm)
PROCEDURE(CAbilityFanOfKnives)
PROCEDURE(CAbilityThunderClap)
PROCEDURE(CAbilityWarStomp)

// s_blight.c
PROCEDURE(CAbilityBlight)
PROCEDURE(CAbilityBlightPlacement)

// s_blow.c
PROCEDURE(CAbilityBarrage)
PROCEDURE(CAbilityBash)
PROCEDURE(CAbilityCleave)
PROCEDURE(CAbilityCriticalStrike)
PROCEDURE(CAbilityDemolish)
PROCEDURE(CAbilityFlakCannons)
PROCEDURE(CAbilityFragmentationShards)
PROCEDURE(CAbilityPulverize)
PROCEDURE(CAbilitySunderingBlades)

// s_bolt.c
PROCEDURE(CAbilityAcidBomb)
PROCEDURE(CAbilityFingerOfDeath)
PROCEDURE(CAbilityFrostNova)
PROCEDURE(CAbilityManaBurn)
PROCEDURE(CAbilityShadowStrike)
PROCEDURE(CAbilityThunderBolt)

// s_brood.c
PROCEDURE(CAbilityFactory)
PROCEDURE(CAbilityLocustSwarm)
PROCEDURE(CAbilityPocketFactory)

// s_build.c
PROCEDURE(CAbilityBuild)
PROCEDURE(CAbilityBuildAlone)
PROCEDURE(CAbilityBuildGrowing)
PROCEDURE(CAbilityBuildInside)
PROCEDURE(CAbilityBuildOutside)

// s_chain.c
PROCEDURE(CAbilityChainDispel)
PROCEDURE(CAbilityChainLightning)
PROCEDURE(CAbilityHealingWave)

// s_chaos.c
PROCEDURE(CAbilityChaos)
PROCEDURE(CAbilityHero)

// s_charm.c
PROCEDURE(CAbilityChannelledPossession)
PROCEDURE(CAbilityCharm)
PROCEDURE(CAbilityControlMagic)
PROCEDURE(CAbilityPossession)
PROCEDURE(CAbilityTransmute)

// s_condition.c
PROCEDURE(CAbilityCondition)

// s_conjure.c
PROCEDURE(CAbilitySummon)

// s_corpse.c
PROCEDURE(CAbilityExhume)
PROCEDURE(CAbilityGraveyard)
PROCEDURE(CAbilityMeatDrop)
PROCEDURE(CAbilityMeatLoad)

// s_couple.c
PROCEDURE(CAbilityCouple)
PROCEDURE(CAbilityCoupleInstant)
PROCEDURE(CAbilityDecouple)
PROCEDURE(CAbilityDropPilot)
PROCEDURE(CAbilityLoadPilot)
PROCEDURE(CAbilityPilot)

// s_creep.c
PROCEDURE(CAbilityCreep)
PROCEDURE(CAbilityCreepSleep)
PROCEDURE(CAbilitySleepAlways)

// s_curio.c
PROCEDURE(CAbilityManaSteal)
PROCEDURE(CAbilityMoonstone)
PROCEDURE(CAbilityRebirth)
PROCEDURE(CAbilityTransformItem)

// s_curse.c
PROCEDURE(CAbilityDoom)
PROCEDURE(CAbilitySilence)
PROCEDURE(CAbilitySoulBurn)
PROCEDURE(CAbilityTaunt)

// s_defense.c
PROCEDURE(CAbilityHardenedSkin)
PROCEDURE(CAbilityManaShield)
PROCEDURE(CAbilityPrioritize)
PROCEDURE(CAbilityRowToggle)
PROCEDURE(CAbilitySpellShield)
PROCEDURE(CAbilitySpikedCarapace)

// s_delivery.c
PROCEDURE(CAbilityBolt)
PROCEDURE(CAbilityDirect)

// s_demon.c
PROCEDURE(CAbilityDarkPortal)
PROCEDURE(CAbilityInferno)
PROCEDURE(CAbilityRainOfChaos)

// s_devour.c
PROCEDURE(CAbilityDevour)
PROCEDURE(CAbilityStomach)

// s_disable.c
PROCEDURE(CAbilityAerialShackles)
PROCEDURE(CAbilityBanish)
PROCEDURE(CAbilityCyclone)
PROCEDURE(CAbilityEntanglingRoots)
PROCEDURE(CAbilitySleep)

// s_dispel.c
PROCEDURE(CAbilityAbolishMagic)
PROCEDURE(CAbilityDetonate)
PROCEDURE(CAbilityDevourMagic)
PROCEDURE(CAbilityDispelMagic)
PROCEDURE(CAbilityPurge)
PROCEDURE(CAbilitySpellSteal)

// s_drain.c
PROCEDURE(CAbilityAbsorbMana)
PROCEDURE(CAbilityDeathPact)
PROCEDURE(CAbilityDrain)

// s_enchant.c
PROCEDURE(CAbilityBattleRoar)
PROCEDURE(CAbilityBloodlust)
PROCEDURE(CAbilityCloud)
PROCEDURE(CAbilityCripple)
PROCEDURE(CAbilityCurse)
PROCEDURE(CAbilityDrunkenHaze)
PROCEDURE(CAbilityFaerieFire)
PROCEDURE(CAbilityHowlOfTerror)
PROCEDURE(CAbilityInnerFire)
PROCEDURE(CAbilityRoar)
PROCEDURE(CAbilitySlow)
PROCEDURE(CAbilityUnholyFrenzy)

// s_ensnare.c
PROCEDURE(CAbilityEnsnare)
PROCEDURE(CAbilityWeb)

// s_entangle.c
PROCEDURE(CAbilityEntangle)
PROCEDURE(CAbilityEntangledGoldMine)

// s_eruption.c
PROCEDURE(CAbilityFlameStrike)
PROCEDURE(CAbilityStampede)
PROCEDURE(CAbilityVolcano)

// s_explosive.c
PROCEDURE(CAbilityDeathDamage)
PROCEDURE(CAbilityLandMine)
PROCEDURE(CAbilitySelfDestruct)
PROCEDURE(CAbilityStasisTrap)
PROCEDURE(CAbilityUnstableConcoction)

// s_ferry.c
PROCEDURE(CAbilityBattleStations)
PROCEDURE(CAbilityBoard)
PROCEDURE(CAbilityDrop)
PROCEDURE(CAbilityDropInstant)
PROCEDURE(CAbilityLoad)
PROCEDURE(CAbilityStandDown)

// s_fervor.c
PROCEDURE(CAbilityBerserk)
PROCEDURE(CAbilityBigBadVoodoo)
PROCEDURE(CAbilityDivineShield)
PROCEDURE(CAbilityFrenzy)
PROCEDURE(CAbilityPhaseShift)

// s_form.c
PROCEDURE(CAbilityAvengerForm)
PROCEDURE(CAbilityBurrow)
PROCEDURE(CAbilityCorporealForm)
PROCEDURE(CAbilityEthereal)
PROCEDURE(CAbilityEtherealForm)
PROCEDURE(CAbilityMetamorphosis)
PROCEDURE(CAbilityRavenForm)
PROCEDURE(CAbilityRoboGoblin)
PROCEDURE(CAbilityStoneForm)
PROCEDURE(CAbilitySubmerge)

// s_fortify.c
PROCEDURE(CAbilityGlyph)
PROCEDURE(CAbilitySpikedBarricades)
PROCEDURE(CAbilityTinyBuilding)

// s_harvest.c
PROCEDURE(CAbilityHarvest)
PROCEDURE(CAbilityReturn)

// s_haunt.c
PROCEDURE(CAbilityAcolyteHarvest)
PROCEDURE(CAbilityBlightedGoldMine)

// s_heal.c
PROCEDURE(CAbilityDeathCoil)
PROCEDURE(CAbilityHeal)
PROCEDURE(CAbilityHolyBolt)
PROCEDURE(CAbilityRejuvenation)

// s_hold.c
PROCEDURE(CAbilityBurrowHold)
PROCEDURE(CAbilityCargoDeath)
PROCEDURE(CAbilityChaosCargo)
PROCEDURE(CAbilityCorpseHold)
PROCEDURE(CAbilityHold)
PROCEDURE(CAbilityMineHold)
PROCEDURE(CAbilityTransportHold)

// s_illusion.c
PROCEDURE(CAbilityItemIllusion)
PROCEDURE(CAbilityMirrorImage)

// s_immolation.c
PROCEDURE(CAbilityImmolation)
PROCEDURE(CAbilityPermanentImmolation)
PROCEDURE(CAbilityPhoenixFire)
PROCEDURE(CAbilityPlague)
PROCEDURE(CAbilityPlagueToss)

// s_inventory.c
PROCEDURE(CAbilityInventory)

// s_learn.c
PROCEDURE(CAbilityLearn)

// s_line.c
PROCEDURE(CAbilityBreathOfFire)
PROCEDURE(CAbilityBreathOfFrost)
PROCEDURE(CAbilityForkedLightning)
PROCEDURE(CAbilityImpale)
PROCEDURE(CAbilityShockwave)

// s_mana_flare.c
PROCEDURE(CAbilityManaFlare)
PROCEDURE(CAbilityMindRot)

// s_meld.c
PROCEDURE(CAbilityShadowMeld)

// s_militia.c
PROCEDURE(CAbilityMilitia)
PROCEDURE(CAbilityMilitiaConvert)

// s_mine.c
PROCEDURE(CAbilityGoldMine)

// s_morph.c
PROCEDURE(CAbilityMorph)

// s_move.c
PROCEDURE(CAbilityMove)

// s_orb.c
PROCEDURE(CAbilityCorruptionOrb)
PROCEDURE(CAbilityDamageOrb)
PROCEDURE(CAbilityFeedback)
PROCEDURE(CAbilityFireOrb)
PROCEDURE(CAbilityFreezingBreath)
PROCEDURE(CAbilityFreezingOrb)
PROCEDURE(CAbilityFrostAttack)
PROCEDURE(CAbilityFrostOrb)
PROCEDURE(CAbilityItemOrb)
PROCEDURE(CAbilityLifeSteal)
PROCEDURE(CAbilitySpellOrb)
PROCEDURE(CAbilityWoundingOrb)

// s_plunder.c
PROCEDURE(CAbilityPillage)
PROCEDURE(CAbilitySpies)

// s_poison.c
PROCEDURE(CAbilityBurningOil)
PROCEDURE(CAbilityCorrosiveBreath)
PROCEDURE(CAbilityLiquidFire)
PROCEDURE(CAbilityParasite)
PROCEDURE(CAbilityPoisonAttack)

// s_polymorph.c
PROCEDURE(CAbilityHex)
PROCEDURE(CAbilityPolymorph)

// s_potion.c
PROCEDURE(CAbilityHealingPotion)
PROCEDURE(CAbilityHealingScroll)
PROCEDURE(CAbilityInvisibilityPotion)
PROCEDURE(CAbilityInvulnerabilityPotion)
PROCEDURE(CAbilityManaPotion)
PROCEDURE(CAbilityManaScroll)
PROCEDURE(CAbilityProtectionScroll)
PROCEDURE(CAbilityRegenerationItem)
PROCEDURE(CAbilityRestorationPotion)
PROCEDURE(CAbilityRestorationScroll)
PROCEDURE(CAbilitySpeedPotion)
PROCEDURE(CAbilitySpeedScroll)
PROCEDURE(CAbilityVampiricPotion)

// s_raise_dead.c
PROCEDURE(CAbilityAncestralSpirit)
PROCEDURE(CAbilityAnimateDead)
PROCEDURE(CAbilityCannibalize)
PROCEDURE(CAbilityRaiseDead)
PROCEDURE(CAbilityResurrection)

// s_rebirth.c
PROCEDURE(CAbilityElementalFury)
PROCEDURE(CAbilityLavaSpawn)
PROCEDURE(CAbilityPhoenix)

// s_repair.c
PROCEDURE(CAbilityRepair)

// s_replenish.c
PROCEDURE(CAbilityManaBattery)
PROCEDURE(CAbilityReplenish)
PROCEDURE(CAbilityReplenishLife)
PROCEDURE(CAbilityReplenishMana)

// s_reveal.c
PROCEDURE(CAbilityBurrowDetector)
PROCEDURE(CAbilityDetector)
PROCEDURE(CAbilityDust)
PROCEDURE(CAbilityFlare)
PROCEDURE(CAbilityPaidReveal)
PROCEDURE(CAbilityReveal)
PROCEDURE(CAbilityRevealMap)
PROCEDURE(CAbilitySentinel)
PROCEDURE(CAbilityShadowSight)

// s_revive.c
PROCEDURE(CAbilityAwaken)
PROCEDURE(CAbilityRevival)
PROCEDURE(CAbilityRevive)

// s_rite.c
PROCEDURE(CAbilityInciteFrenzy)
PROCEDURE(CAbilityRitualDagger)

// s_root.c
PROCEDURE(CAbilityRoot)

// s_sacrifice.c
PROCEDURE(CAbilityOffering)
PROCEDURE(CAbilitySacrifice)

// s_shield.c
PROCEDURE(CAbilityAntiMagicShell)
PROCEDURE(CAbilityFrostArmor)
PROCEDURE(CAbilityLightningShield)
PROCEDURE(CAbilitySpellShieldArea)
PROCEDURE(CAbilitySpiritLink)

// s_shop.c
PROCEDURE(CAbilityAlliedShop)
PROCEDURE(CAbilityNeutralShop)
PROCEDURE(CAbilityPawnShop)
PROCEDURE(CAbilitySell)
PROCEDURE(CAbilitySellItems)
PROCEDURE(CAbilitySellUnits)

// s_skills.c
PROCEDURE(CAbilityPassive)
PROCEDURE(CAbilityVisual)

// s_soul.c
PROCEDURE(CAbilityDarkConversion)
PROCEDURE(CAbilitySoulPossession)
PROCEDURE(CAbilitySoulPreservation)
PROCEDURE(CAbilitySoulTrap)

// s_spell.c
PROCEDURE(CAbilitySimpleSpell)

// s_spread.c
PROCEDURE(CAbilityArea)
PROCEDURE(CAbilityChain)
PROCEDURE(CAbilityLine)

// s_stance.c
PROCEDURE(CAbilityAvatar)
PROCEDURE(CAbilityDefend)
PROCEDURE(CAbilityGrace)
PROCEDURE(CAbilityMagicDefense)

// s_stealth.c
PROCEDURE(CAbilityGhost)
PROCEDURE(CAbilityInvisibility)
PROCEDURE(CAbilityPermanentInvisibility)
PROCEDURE(CAbilityVisibleGhost)
PROCEDURE(CAbilityWindWalk)

// s_stop.c
PROCEDURE(CAbilityStop)

// s_strike.c
PROCEDURE(CAbilityOrb)

// s_study.c
PROCEDURE(CAbilityAttributeBonus)
PROCEDURE(CAbilityEngineeringUpgrade)
PROCEDURE(CAbilityRetrain)
PROCEDURE(CAbilitySpellBook)

// s_summon.c
PROCEDURE(CAbilityFeralSpirit)
PROCEDURE(CAbilityFigurine)
PROCEDURE(CAbilityForceOfNature)
PROCEDURE(CAbilityHealingWard)
PROCEDURE(CAbilitySentryWard)
PROCEDURE(CAbilityMechanicalCritter)
PROCEDURE(CAbilityMonsterLure)
PROCEDURE(CAbilitySummonUnits)
PROCEDURE(CAbilityVengeance)

// s_teleport.c
PROCEDURE(CAbilityBlink)
PROCEDURE(CAbilityDarkSummoning)
PROCEDURE(CAbilityMassTeleport)
PROCEDURE(CAbilityPreservation)
PROCEDURE(CAbilityRecall)
PROCEDURE(CAbilitySanctuary)
PROCEDURE(CAbilityTownPortal)

// s_tome.c
PROCEDURE(CAbilityAttributeTome)
PROCEDURE(CAbilityDamageTome)
PROCEDURE(CAbilityExperienceTome)
PROCEDURE(CAbilityGoldChest)
PROCEDURE(CAbilityLevelTome)
PROCEDURE(CAbilityLifeTome)
PROCEDURE(CAbilityLumberBundle)

// s_tornado.c
PROCEDURE(CAbilityTornado)
PROCEDURE(CAbilityTornadoDamage)
PROCEDURE(CAbilityTornadoSpin)
PROCEDURE(CAbilityTornadoWander)
PROCEDURE(CAbilityWander)

// s_train.c
PROCEDURE(CAbilityRally)
PROCEDURE(CAbilityTrain)
PROCEDURE(CAbilityUpgrades)

// s_trait.c
PROCEDURE(CAbilityEvasion)
PROCEDURE(CAbilityInvulnerable)
PROCEDURE(CAbilityLocust)
PROCEDURE(CAbilityMagicImmunity)
PROCEDURE(CAbilityResistantSkin)
PROCEDURE(CAbilityUltravision)

// s_tree.c
PROCEDURE(CAbilityEatTree)
PROCEDURE(CAbilityWarClub)

// s_trinket.c
PROCEDURE(CAbilityArmorBonus)
PROCEDURE(CAbilityAttackSpeedBonus)
PROCEDURE(CAbilityAttributeItem)
PROCEDURE(CAbilityDamageBonus)
PROCEDURE(CAbilityLifeBonus)
PROCEDURE(CAbilityLifeRegenerationBonus)
PROCEDURE(CAbilityManaBonus)
PROCEDURE(CAbilityManaRegenerationBonus)
PROCEDURE(CAbilityRunedBracers)
PROCEDURE(CAbilitySceneryBlast)
PROCEDURE(CAbilitySightBonus)
PROCEDURE(CAbilitySpeedBonus)

// s_unsummon.c
PROCEDURE(CAbilityUnsummon)

// s_way_gate.c
PROCEDURE(CAbilityEnterGate)
PROCEDURE(CAbilityWarp)

// s_wisp.c
PROCEDURE(CAbilityWispHarvest)
