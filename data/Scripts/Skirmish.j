// The built-in skirmish: two armies meet at a gap in a wood. This script only sets the field and judges the
// result; each army is led by player commands.

function PlantWood takes nothing returns nothing
    local real y = 448.
    loop
        exitwhen y > 2400.
        call CreateDestructable('Dfir', -64., y, 270., 1., 0)
        call CreateDestructable('Dfir', 64., y + 128., 270., 1., 0)
        call CreateDestructable('Dfir', 64., -y, 270., 1., 0)
        call CreateDestructable('Dfir', -64., -y - 128., 270., 1., 0)
        set y = y + 128.
    endloop
endfunction

// A rank of one kind of unit, `depth` behind the front of its side. Returns the last of them.
function Muster takes integer side, integer kind, integer count, real depth returns unit
    local real x = (side * 2 - 1) * (2200. + depth)
    local integer i = 0
    local unit recruit = null
    loop
        exitwhen i == count
        set recruit = CreateUnit(Player(side), kind, x, (i - (count - 1) / 2.) * 130., side * 180.)
        set i = i + 1
    endloop
    return recruit
endfunction

function IsStanding takes nothing returns boolean
    return not IsUnitType(GetFilterUnit(), UNIT_TYPE_DEAD)
endfunction

function Judge takes nothing returns nothing
    local player bereaved = GetOwningPlayer(GetDyingUnit())
    local group survivors = CreateGroup()
    call GroupEnumUnitsOfPlayer(survivors, bereaved, Filter(function IsStanding))
    if FirstOfGroup(survivors) == null then
        call RemovePlayer(bereaved, PLAYER_GAME_RESULT_DEFEAT)
        call RemovePlayer(Player(1 - GetPlayerId(bereaved)), PLAYER_GAME_RESULT_VICTORY)
    endif
    call DestroyGroup(survivors)
    set survivors = null
endfunction

function scenario takes nothing returns nothing
    local trigger deaths = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(deaths, Player(0), EVENT_PLAYER_UNIT_DEATH, null)
    call TriggerRegisterPlayerUnitEvent(deaths, Player(1), EVENT_PLAYER_UNIT_DEATH, null)
    call TriggerAddAction(deaths, function Judge)
    call PlantWood()

    call SetPlayerName(Player(0), "Lantern Guard")
    call Muster(0, 'lpik', 12, 0.)
    call Muster(0, 'larb', 9, 150.)
    call SetHeroLevel(Muster(0, 'Lwar', 1, 300.), 4, false)
    call SetHeroLevel(Muster(0, 'Lhai', 1, 450.), 4, false)
    call Muster(0, 'lman', 2, 600.)

    call SetPlayerName(Player(1), "Thornfolk")
    call Muster(1, 'tbri', 10, 0.)
    call Muster(1, 'tsli', 9, 150.)
    call SetHeroLevel(Muster(1, 'Tbou', 1, 300.), 4, false)
    call SetHeroLevel(Muster(1, 'Tsto', 1, 450.), 4, false)
    call Muster(1, 'tsha', 3, 600.)
    call Muster(1, 'tmot', 3, 750.)
endfunction
