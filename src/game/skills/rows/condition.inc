{ "Adet", CAbilityDetector },
{ "Atru", CAbilityDetector },
{ "Aivs", CAbilityInvisibility, AB_SPELL, SPELL_TARGET_UNIT },
{ "Apiv", CAbilityPermanentInvisibility },
