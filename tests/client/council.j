// A map that asks a question and listens to chat. It pays gold for an answer, and lumber for the word.

globals
    button second
endglobals

function PayForAnswer takes nothing returns nothing
    if GetClickedButton() == second then
        call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 2)
    else
        call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1)
    endif
endfunction

function PayForWord takes nothing returns nothing
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 7)
endfunction

function scenario takes nothing returns nothing
    local trigger answered = CreateTrigger()
    local trigger said = CreateTrigger()
    local dialog question = DialogCreate()
    local unit hero = CreateUnit(Player(0), 'Lhai', 0., 0., 0.)
    call SetUnitState(hero, UNIT_STATE_LIFE, 50.)
    call UnitAddItemById(hero, 'iton')
    call DialogSetMessage(question, "Выбор 选择")
    call DialogAddButton(question, "|cff00ff00First|r", 'F')
    set second = DialogAddButton(question, "Second", 0)
    call DialogDisplay(Player(0), question, true)
    call TriggerRegisterDialogEvent(answered, question)
    call TriggerAddAction(answered, function PayForAnswer)
    call TriggerRegisterPlayerChatEvent(said, Player(0), "-af", true)
    call TriggerAddAction(said, function PayForWord)
endfunction
