// s_shop.c
ABILITY_PROC(CAbilityAlliedShop);
ABILITY_PROC(CAbilityNeutralShop);
ABILITY_PROC(CAbilityPawnShop);
ABILITY_PROC(CAbilitySell);
ABILITY_PROC(CAbilitySellItems);
ABILITY_PROC(CAbilitySellUnits);
