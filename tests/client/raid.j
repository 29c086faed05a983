// A short match on the built-in rows: whoever loses their only building loses.

function Decide takes nothing returns nothing
    local integer loser = GetPlayerId(GetOwningPlayer(GetTriggerUnit()))
    call RemovePlayer(Player(loser), PLAYER_GAME_RESULT_DEFEAT)
    call RemovePlayer(Player(1 - loser), PLAYER_GAME_RESULT_VICTORY)
endfunction

function scenario takes nothing returns nothing
    local trigger fall = CreateTrigger()
    local unit hero = CreateUnit(Player(0), 'Lhai', 0., 0., 0.)
    call TriggerAddAction(fall, function Decide)
    call TriggerRegisterDeathEvent(fall, CreateUnit(Player(0), 'lyar', -512., 0., 270.))
    call TriggerRegisterDeathEvent(fall, CreateUnit(Player(1), 'lcot', 640., 128., 270.))
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1000)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP, 20)
endfunction
