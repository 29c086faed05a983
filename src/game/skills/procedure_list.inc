// Every ability procedure. The includer defines ABILITY_PROC.

// The root: it handles nothing. A row may name it if another system applies the ability's whole effect.
ABILITY_PROC(CAbilityPassive);

// For a code that changes only what is seen. Its row gives the reason.
ABILITY_PROC(CAbilityVisual);

// Shared parents.
ABILITY_PROC(CAbilityArea);
ABILITY_PROC(CAbilityAura);
ABILITY_PROC(CAbilityBolt);
ABILITY_PROC(CAbilityChain);
ABILITY_PROC(CAbilityDirect);
ABILITY_PROC(CAbilityLine);
ABILITY_PROC(CAbilitySummon);
ABILITY_PROC(CAbilitySimpleSpell);

// Internal commands.
ABILITY_PROC(CAbilityAttack);
ABILITY_PROC(CAbilityLearn);
ABILITY_PROC(CAbilityMove);
ABILITY_PROC(CAbilityStop);

// s_area.c
ABILITY_PROC(CAbilityBlizzard);

// s_aura.c
ABILITY_PROC(CAbilityAuraDevotion);

// s_bolt.c
ABILITY_PROC(CAbilityThunderBolt);

// s_chain.c
ABILITY_PROC(CAbilityChainLightning);

// s_heal.c
ABILITY_PROC(CAbilityHolyBolt);

// s_raven.c
ABILITY_PROC(CAbilityRavenForm);

// s_site.c
ABILITY_PROC(CAbilityGoldMine);
ABILITY_PROC(CAbilityWarp);

// s_stealth.c
ABILITY_PROC(CAbilityDetector);
ABILITY_PROC(CAbilityInvisibility);
ABILITY_PROC(CAbilityPermanentInvisibility);

// s_trait.c
ABILITY_PROC(CAbilityEvasion);
ABILITY_PROC(CAbilityInventory);
ABILITY_PROC(CAbilityInvulnerable);
ABILITY_PROC(CAbilityLocust);
ABILITY_PROC(CAbilityMagicImmunity);
ABILITY_PROC(CAbilityResistantSkin);
ABILITY_PROC(CAbilityUltravision);

#include "game/skills/rows/attack_procs.inc"
#include "game/skills/rows/building_procs.inc"
#include "game/skills/rows/condition_procs.inc"
#include "game/skills/rows/harvest_procs.inc"
#include "game/skills/rows/items_procs.inc"
#include "game/skills/rows/production_procs.inc"
#include "game/skills/rows/spells_procs.inc"
#include "game/skills/rows/transport_procs.inc"
