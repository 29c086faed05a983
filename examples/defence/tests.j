// waygate test examples/defence/defence.j examples/defence/tests.j

function Choose takes string difficulty returns nothing
    call StartGame()
    call WgClick(defender, WgFindButton(defender, difficulty))
endfunction

function BuildTowers takes integer count returns nothing
    call WgSelect(defender, builder)
    loop
        exitwhen count == 0
        call WgChat(defender, "-tower")
        set count = count - 1
    endloop
endfunction

function WaitForTheEnd takes nothing returns nothing
    loop
        exitwhen not is_playing
        call WgWait(1.)
    endloop
endfunction

function test_the_game_opens_with_a_question takes nothing returns nothing
    call StartGame()
    call WgAssertString(WgDialogText(defender), "How fierce are the rats?", "the question")
    call WgAssertString(WgButtonText(WgButtonAt(defender, 1)), "Fierce", "the second answer")
    call WgClick(defender, WgButtonAt(defender, 1))
    call WgAssertInt(lives, 3, "lives")
    call WgAssertString(WgDialogText(defender), null, "the dialog has closed")
endfunction

function test_a_tower_costs_gold takes nothing returns nothing
    call Choose("Fierce")
    call WgSelect(defender, builder)
    call WgChat(defender, "-tower")
    call WgAssertInt(Gold(), 100, "gold after one tower")
    call BuildTowers(2)
    call WgAssertString(WgMessageAt(defender, -1), "A tower costs 100 gold.", "the third is refused")
endfunction

function test_a_tower_needs_the_builder takes nothing returns nothing
    call Choose("Gentle")
    call WgChat(defender, "-tower")
    call WgAssertString(WgMessageAt(defender, -1), "Select your Wickhand first.", "the hint")
    call WgAssertInt(Gold(), 400, "nothing was paid")
endfunction

function test_escape_calls_one_wave_early takes nothing returns nothing
    call Choose("Gentle")
    call WgEscape(defender)
    call WgEscape(defender)
    call WgAssertInt(wave, 1, "waves sent")
endfunction

function test_four_towers_hold_the_ford takes nothing returns nothing
    call Choose("Gentle")
    call BuildTowers(4)
    call WaitForTheEnd()
    call WgAssertString(WgMessageAt(defender, -1), "The ford is safe!", "the ending")
endfunction

function test_an_open_ford_falls takes nothing returns nothing
    call Choose("Fierce")
    call WaitForTheEnd()
    call WgAssertInt(wave, 2, "the wave that ends it")
    call WgAssert(WgFindMessage(defender, "Lives: 0") != null, "the last life was announced")
endfunction

function test_leaving_stops_the_waves takes nothing returns nothing
    call Choose("Gentle")
    call WgLeave(defender)
    call WgWait(2. * BREAK_SECONDS)
    call WgAssertInt(wave, 0, "waves sent")
endfunction
