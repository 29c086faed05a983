// A battle that fits in the client's window: 20 units at first, and 500 within a second.
// They hold their places, and have life enough for none to die while it is measured.

globals
    constant integer RANKS = 18
    constant real SPACING = 60.
endglobals

function Enlist takes integer side, integer kind, integer place returns nothing
    local integer file = place / RANKS
    local unit soldier = CreateUnit(Player(side), kind, 0., -2000., side * 180.)
    call SetUnitX(soldier, (side * 2 - 1) * (50. + file * SPACING))
    call SetUnitY(soldier, (place - file * RANKS) * SPACING - 380.)
    call IssueImmediateOrder(soldier, "holdposition")
    call BlzSetUnitMaxHP(soldier, 100000)
    call SetWidgetLife(soldier, 90000.)
endfunction

function EnlistBothSides takes integer place, integer end returns nothing
    loop
        exitwhen place >= end
        call Enlist(0, 'lpik', place)
        call Enlist(0, 'larb', place + 1)
        call Enlist(1, 'tbri', place)
        call Enlist(1, 'tsli', place + 1)
        set place = place + 2
    endloop
endfunction

function scenario takes nothing returns nothing
    call FogEnable(false)
    call FogMaskEnable(false)
    call SetCameraPosition(0., 0.)
    call EnlistBothSides(0, 10)
    call TriggerSleepAction(0.75)
    call EnlistBothSides(10, 250)
endfunction
