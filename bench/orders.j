// One army is ordered all at once through scattered fences: to a far point, to a point behind a wall, and to attack
// one unit. The runner declares `constant integer UNITS`. A line is printed for each order that every unit took.

globals
    unit array army
endglobals

function Fence takes real x, real y, real stepX, real stepY, integer cells returns nothing
    loop
        exitwhen cells == 0
        set cells = cells - 1
        call SetTerrainPathable(x + cells * stepX, y + cells * stepY, PATHING_TYPE_WALKABILITY, false)
    endloop
endfunction

function OrderAll takes string order, real x, unit target returns nothing
    local integer taken = 0
    call WgWait(1.)
    loop
        exitwhen taken == UNITS
        if target == null then
            exitwhen not IssuePointOrder(army[taken], order, x, 0.)
        else
            exitwhen not IssueTargetOrder(army[taken], order, target)
        endif
        set taken = taken + 1
    endloop
    if taken == UNITS then
        call WgPrint(order)
    endif
endfunction

function scenario takes nothing returns nothing
    local unit target = CreateUnit(Player(1), 'lpik', 6000., 3000., 0.)
    local integer i = 0
    call UnitShareVision(target, Player(0), true)
    call Fence(7000., -8176., 0., 32., 512)
    loop
        exitwhen i == 200
        call Fence(GetRandomReal(-4000., 5000.), GetRandomReal(-7000., 7000.), 0., 32., 24)
        call Fence(GetRandomReal(-4000., 5000.), GetRandomReal(-7000., 7000.), 32., 0., 12)
        set i = i + 1
    endloop
    set i = 0
    loop
        exitwhen i == UNITS
        set army[i] = CreateUnit(Player(0), 'lpik', -7500. + (i % 32) * 80., (i / 32 - 16) * 80., 0.)
        set i = i + 1
    endloop
    call OrderAll("move", 6500., null)
    call OrderAll("move", 7500., null)
    call OrderAll("attack", 0., target)
endfunction
