// Work for the script VM alone: arithmetic, calls, arrays and a hashtable.
globals
    integer array lengths
endglobals

function CollatzLength takes integer start returns integer
    local integer steps = 0
    loop
        exitwhen start == 1
        if start % 2 == 0 then
            set start = start / 2
        else
            set start = 3 * start + 1
        endif
        set steps = steps + 1
    endloop
    return steps
endfunction

function Choose takes integer n, integer k returns integer
    if k == 0 or k == n then
        return 1
    endif
    return Choose(n - 1, k - 1) + Choose(n - 1, k)
endfunction

function scenario takes nothing returns nothing
    local hashtable tally = InitHashtable()
    local integer i = 0
    local integer slot
    loop
        exitwhen i == 2000000
        set slot = i % 8000 + 1
        if i < 80000 then
            set lengths[slot] = CollatzLength(i + 1)
        endif
        call SaveInteger(tally, lengths[slot], slot % 7, LoadInteger(tally, lengths[slot], slot % 7) + 1)
        set i = i + 1
    endloop
    call WgPrint(I2S(Choose(24, 12) + LoadInteger(tally, 112, 3)))
endfunction
