// Hold the Ford: a tiny tower defence for the built-in data.
//
// Three waves of rats run from west to east, and each one that gets across costs a life. The player picks a
// difficulty, selects the Wickhand and types -tower to raise a Lamp Tower beside it. Escape calls the next wave early.

globals
    constant integer BUILDER = 'lwic'
    constant integer TOWER = 'ltow'
    constant integer RAT = 'wrat'
    constant integer TOWER_COST = 100
    constant integer BOUNTY = 15
    constant integer LAST_WAVE = 3
    constant real BREAK_SECONDS = 20.
    constant real ROAD_END = 1500.

    player defender = Player(0)
    player swarm = Player(1)
    unit builder = null
    button gentle = null
    timer next_wave = CreateTimer()
    integer lives = 0
    integer wave = 0
    integer rats_left = 0
    boolean is_playing = false
endglobals

function Say takes string text returns nothing
    call DisplayTextToPlayer(defender, 0., 0., text)
endfunction

function Gold takes nothing returns integer
    return GetPlayerState(defender, PLAYER_STATE_RESOURCE_GOLD)
endfunction

function AddGold takes integer amount returns nothing
    call SetPlayerState(defender, PLAYER_STATE_RESOURCE_GOLD, Gold() + amount)
endfunction

function Finish takes player winner, player loser, string text returns nothing
    set is_playing = false
    call PauseTimer(next_wave)
    call Say(text)
    call RemovePlayer(winner, PLAYER_GAME_RESULT_VICTORY)
    call RemovePlayer(loser, PLAYER_GAME_RESULT_DEFEAT)
endfunction

// Waves

function SendWave takes nothing returns nothing
    local unit rat
    call PauseTimer(next_wave)
    set wave = wave + 1
    call Say("Wave " + I2S(wave) + " of " + I2S(LAST_WAVE))
    loop
        exitwhen rats_left == 2 * wave
        set rat = CreateUnit(swarm, RAT, -ROAD_END - 400. * rats_left, 0., 0.)
        call IssuePointOrder(rat, "move", ROAD_END + 200., 0.)
        set rats_left = rats_left + 1
    endloop
    set rat = null
endfunction

function CountRatGone takes nothing returns nothing
    set rats_left = rats_left - 1
    if not is_playing then
        return
    elseif lives == 0 then
        call Finish(swarm, defender, "The rats have the ford.")
    elseif rats_left == 0 and wave == LAST_WAVE then
        call Finish(defender, swarm, "The ford is safe!")
    elseif rats_left == 0 then
        call TimerStart(next_wave, BREAK_SECONDS, false, function SendWave)
    endif
endfunction

function OnRatDeath takes nothing returns nothing
    call AddGold(BOUNTY)
    call CountRatGone()
endfunction

function OnCrossing takes nothing returns nothing
    if is_playing and GetOwningPlayer(GetTriggerUnit()) == swarm then
        call RemoveUnit(GetTriggerUnit())
        set lives = lives - 1
        call Say("A rat got across. Lives: " + I2S(lives))
        call CountRatGone()
    endif
endfunction

// What the player does

function OnDifficulty takes nothing returns nothing
    if GetClickedButton() == gentle then
        set lives = 10
        call AddGold(400)
    else
        set lives = 3
        call AddGold(200)
    endif
    set is_playing = true
    call Say("Select your Wickhand and type -tower.")
    call TimerStart(next_wave, BREAK_SECONDS, false, function SendWave)
endfunction

function OnTowerCommand takes nothing returns nothing
    if not IsUnitSelected(builder, defender) then
        call Say("Select your Wickhand first.")
    elseif Gold() < TOWER_COST then
        call Say("A tower costs " + I2S(TOWER_COST) + " gold.")
    else
        call AddGold(-TOWER_COST)
        call CreateUnit(defender, TOWER, GetUnitX(builder), GetUnitY(builder) - 150., 270.)
    endif
endfunction

function OnEscape takes nothing returns nothing
    if is_playing and rats_left == 0 then
        call SendWave()
    endif
endfunction

function OnLeave takes nothing returns nothing
    call Finish(swarm, defender, "The ford is abandoned.")
endfunction

// Setting up

function Doing takes code action returns trigger
    local trigger handler = CreateTrigger()
    call TriggerAddAction(handler, action)
    return handler
endfunction

function StartGame takes nothing returns nothing
    local dialog question = DialogCreate()
    local region far_bank = CreateRegion()
    local rect bank = Rect(ROAD_END, -1000., ROAD_END + 500., 1000.)
    call RegionAddRect(far_bank, bank)
    call RemoveRect(bank)
    set builder = CreateUnit(defender, BUILDER, 0., 500., 270.)

    call TriggerRegisterEnterRegion(Doing(function OnCrossing), far_bank, null)
    call TriggerRegisterPlayerUnitEvent(Doing(function OnRatDeath), swarm, EVENT_PLAYER_UNIT_DEATH, null)
    call TriggerRegisterPlayerChatEvent(Doing(function OnTowerCommand), defender, "-tower", true)
    call TriggerRegisterPlayerEvent(Doing(function OnEscape), defender, EVENT_PLAYER_END_CINEMATIC)
    call TriggerRegisterPlayerEvent(Doing(function OnLeave), defender, EVENT_PLAYER_LEAVE)
    call TriggerRegisterDialogEvent(Doing(function OnDifficulty), question)

    call DialogSetMessage(question, "How fierce are the rats?")
    set gentle = DialogAddButton(question, "Gentle", 0)
    call DialogAddButton(question, "Fierce", 0)
    call DialogDisplay(defender, question, true)
endfunction

// `waygate run` calls this, and it plays a game. A map would call StartGame from `main`, and leave this out.
function scenario takes nothing returns nothing
    local integer told = 0
    call StartGame()
    call WgClick(defender, gentle)
    call WgSelect(defender, builder)
    loop
        if Gold() >= TOWER_COST then
            call WgChat(defender, "-tower")
        endif
        loop
            exitwhen told == WgMessageCount(defender)
            call WgPrint(WgMessageAt(defender, told))
            set told = told + 1
        endloop
        call WgWait(0.)
    endloop
endfunction
