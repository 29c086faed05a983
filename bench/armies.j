// Pikemen on open ground with fog on. The runner declares the constants `UNITS` and `LAYOUT` before this file.
//   brawl  pairs of enemies, side by side
//   clash  two blocks that attack-move into each other
//   march  one block that walks to one point

function Enlist takes integer side, real x, real y, string order returns nothing
    call IssuePointOrder(CreateUnit(Player(side), 'lpik', x, y, side * 180.), order, 6000. - side * 12000., 0.)
endfunction

function scenario takes nothing returns nothing
    local integer pair = 0
    local integer columns = R2I(SquareRoot(UNITS / 2.)) + 1
    local real depth
    local real across
    loop
        exitwhen pair == UNITS / 2
        set depth = 400. + (pair % 10) * 80.
        set across = (pair / 10 - 25) * 80.
        if LAYOUT == "brawl" then
            set depth = (pair % columns - columns / 2) * 240.
            set across = (pair / columns - columns / 2) * 120.
            call Enlist(0, depth, across, "attack")
            call Enlist(1, depth + 100., across, "attack")
        elseif LAYOUT == "clash" then
            call Enlist(0, -depth, across, "attack")
            call Enlist(1, depth, across, "attack")
        else
            call Enlist(0, -depth, across, "move")
            call Enlist(0, -depth - 800., across, "move")
        endif
        set pair = pair + 1
    endloop
endfunction
