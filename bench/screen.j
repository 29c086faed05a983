// A battle that fits in the client's window: 20 units at first, and 500 within a second. They outlast a minute of it.

function Enlist takes integer index returns nothing
    local integer side = index - index / 2 * 2
    local integer file = index / 2 / 18
    local integer rank = index / 2 - file * 18
    local integer kind = 'lpik'
    local unit soldier
    if side == 1 and index - index / 4 * 4 == 1 then
        set kind = 'tbri'
    elseif side == 1 then
        set kind = 'tsli'
    elseif index - index / 4 * 4 == 2 then
        set kind = 'larb'
    endif
    set soldier = CreateUnit(Player(side), kind, (side * 2 - 1) * (40. + file * 56.), rank * 64. - 300., side * 180.)
    call BlzSetUnitMaxHP(soldier, 100000)
    call SetWidgetLife(soldier, 90000.)
endfunction

function EnlistAll takes integer first, integer last returns nothing
    loop
        exitwhen first > last
        call Enlist(first)
        set first = first + 1
    endloop
endfunction

function scenario takes nothing returns nothing
    call FogEnable(false)
    call FogMaskEnable(false)
    call SetCameraPosition(0., 0.)
    call EnlistAll(0, 19)
    call TriggerSleepAction(0.75)
    call EnlistAll(20, 499)
endfunction
