// The built-in skirmish: puts the units on Maps/Skirmish.txt. The engine's melee rule judges the result.
//
// Places are in tiles from the middle of the map, and are given for the south-west half. Everything is placed twice,
// the second time after a half turn.

globals
    constant real TILE = 128.
    constant real HOME_X = -30.
    constant real HOME_Y = -31.
    constant integer STARTING_GOLD = 550
    constant integer STARTING_LUMBER = 160
    constant integer STARTING_WORKERS = 5

    real half = 1. // 1 while the south-west half is being placed, -1 for the north-east
    trigger leaderDeaths = null
endglobals

function Place takes player owner, integer kind, real x, real y returns unit
    return CreateUnit(owner, kind, half * x * TILE, half * y * TILE, 135. - half * 90.)
endfunction

function PlaceNeutral takes integer kind, real x, real y returns unit
    return Place(Player(GetPlayerNeutralPassive()), kind, x, y)
endfunction

// ---- The wilds

function PlaceMine takes real x, real y, integer gold returns nothing
    call SetResourceAmount(PlaceNeutral('wmin', x, y), gold)
endfunction

// It leads to the ground beside its twin.
function PlaceGate takes real x, real y, real exitX, real exitY returns nothing
    local unit gate = PlaceNeutral('wgat', x, y)
    call WaygateSetDestination(gate, -half * exitX * TILE, -half * exitY * TILE)
    call WaygateActivate(gate, true)
    set gate = null
endfunction

function PlaceCreep takes integer kind, real x, real y returns unit
    local unit creep = Place(Player(GetPlayerNeutralAggressive()), kind, x, y)
    call SetUnitAcquireRange(creep, 200.)
    return creep
endfunction

// A leader keeps the level of its item as its user data.
function DropLoot takes nothing returns nothing
    local unit leader = GetDyingUnit()
    call CreateItem(ChooseRandomItem(GetUnitUserData(leader)), GetUnitX(leader), GetUnitY(leader))
    set leader = null
endfunction

function PlaceCamp takes real x, real y, integer leaderKind, integer left, integer right, integer loot returns nothing
    local unit leader = PlaceCreep(leaderKind, x, y)
    call SetUnitUserData(leader, loot)
    call TriggerRegisterUnitEvent(leaderDeaths, leader, EVENT_UNIT_DEATH)
    call PlaceCreep(left, x - 0.8, y + 0.6)
    call PlaceCreep(right, x + 0.8, y + 0.6)
    set leader = null
endfunction

function PlaceWilds takes nothing returns nothing
    call PlaceMine(-37., -31., 6000) // at home

    call PlaceMine(-2., -38., 8000) // below the ramp
    call PlaceCamp(-2., -35., 'wboa', 'wboa', 'wtoa', 2)

    call PlaceMine(-38., 0., 8000) // behind the western wood
    call PlaceCamp(-35., 0., 'whag', 'wboa', 'wboa', 2)

    call PlaceMine(-37., 37., 12000) // on the corner hill, as near to one side as to the other
    call PlaceCamp(-34.5, 34., 'wogr', 'whag', 'wboa', 3)

    call PlaceNeutral('wped', -24., 6.)
    call PlaceCamp(-25., 2.5, 'wboa', 'wtoa', 'wtoa', 2)

    call PlaceGate(-37., 18., -34., 18.)
    call PlaceCamp(-18., -11., 'wtoa', 'wrat', 'wrat', 1)
    call PlaceCamp(7., -17., 'wboa', 'wrat', 'wrat', 1)
    call PlaceCamp(20., -34., 'whag', 'wtoa', 'wrat', 2)
endfunction

// ---- The players

function PlaceFaction takes player owner, string name, integer hall, integer worker returns nothing
    local integer i = 0
    if GetPlayerId(owner) == 1 and GetPlayerRace(owner) == GetPlayerRace(Player(0)) then
        set name = name + " II"
    endif
    call SetPlayerName(owner, name)
    call Place(owner, hall, HOME_X, HOME_Y)
    loop
        exitwhen i == STARTING_WORKERS
        call Place(owner, worker, HOME_X - 3., HOME_Y + (i - 2) * 0.5)
        set i = i + 1
    endloop
endfunction

function PlacePlayer takes player owner, integer start returns nothing
    call SetPlayerStartLocation(owner, start)
    call SetPlayerState(owner, PLAYER_STATE_RESOURCE_GOLD, STARTING_GOLD)
    call SetPlayerState(owner, PLAYER_STATE_RESOURCE_LUMBER, STARTING_LUMBER)
    call SetPlayerState(owner, PLAYER_STATE_RESOURCE_HERO_TOKENS, 1)
    if GetPlayerRace(owner) == RACE_HUMAN then
        call PlaceFaction(owner, "Lantern Guard", 'lhal', 'lwic')
        call SetPlayerTechMaxAllowed(owner, 'Lwar', 1)
        call SetPlayerTechMaxAllowed(owner, 'Lhai', 1)
    else
        call PlaceFaction(owner, "Thornfolk", 'thea', 'tspr')
        call SetPlayerTechMaxAllowed(owner, 'Tbou', 1)
        call SetPlayerTechMaxAllowed(owner, 'Tsto', 1)
    endif
endfunction

function config takes nothing returns nothing
    call SetPlayers(2)
    call SetTeams(2)
    call DefineStartLocation(0, HOME_X * TILE, HOME_Y * TILE)
    call DefineStartLocation(1, -HOME_X * TILE, -HOME_Y * TILE)
    call SetPlayerController(Player(0), MAP_CONTROL_USER)
    call SetPlayerController(Player(1), MAP_CONTROL_USER)
endfunction

// The seed decides who starts where.
function main takes nothing returns nothing
    local integer southerner = GetRandomInt(0, 1)
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 7.)
    set leaderDeaths = CreateTrigger()
    call TriggerAddAction(leaderDeaths, function DropLoot)

    call PlaceWilds()
    call PlacePlayer(Player(southerner), 0)
    set half = -1.
    call PlaceWilds()
    call PlacePlayer(Player(1 - southerner), 1)
endfunction
