// A thousand pikemen on open ground with fog on. The runner declares `constant string LAYOUT` before this file.
//   brawl  pairs of enemies, side by side
//   clash  two blocks that attack-move into each other
//   march  one block that walks to one point

function Enlist takes integer side, real x, real y, string order returns nothing
    call IssuePointOrder(CreateUnit(Player(side), 'lpik', x, y, side * 180.), order, 6000. - side * 12000., 0.)
endfunction

function scenario takes nothing returns nothing
    local integer pair = 0
    local real depth
    local real across
    loop
        exitwhen pair == 500
        set depth = 400. + (pair % 10) * 80.
        set across = (pair / 10 - 25) * 80.
        if LAYOUT == "brawl" then
            call Enlist(0, (pair % 23 - 11) * 240., (pair / 23 - 11) * 120., "attack")
            call Enlist(1, (pair % 23 - 11) * 240. + 100., (pair / 23 - 11) * 120., "attack")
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
