// A world in which, a second in, as much as possible is half done.
//: ability Abol code=AHtb Order=thunderbolt Missilespeed=300 targs1=ground,enemy Rng1=900 Dur1=4 DataA1=45 BuffID1=BPSE
//: ability Azap code=AOcl Order=chainlightning targs1=ground,enemy Rng1=900 Area1=500 DataA1=20 DataB1=8 DataC1=0.25
//: ability Aice code=AHbz Order=blizzard Rng1=900 Area1=250 Cast1=0.5 DataA1=6 DataB1=12 DataE1=2 Dur1=3
//: ability Awng code=Arav Cost1=35 Cast1=1.5 Dur1=0.5 DataA1=tmag DataB1=5 DataC1=2 DataD1=0.5 UnitID1=tfly
//: unit tbnc HP=100 spd=200 weapTp1=mbounce Missilespeed=300 dmgplus1=9 dice1=2 sides1=6 rangeN1=600 cool1=0.5
//: unit tbnc acquire=700 Farea1=400 targCount1=3 damageLoss1=0.5 splashTargs1=ground,enemy

globals
    group crowd
    hashtable notes
    unit array fallen
    integer beats = 0
endglobals

function Beat takes nothing returns nothing
    set beats = beats + GetRandomInt(1, 9)
    call SaveStr(notes, beats, 1, "beat " + I2S(beats))
    call SaveUnitHandle(notes, beats, 2, FirstOfGroup(crowd))
    call Blow(FirstOfGroup(crowd), fallen[1], 1.)
endfunction

function Rest takes real seconds returns integer
    local integer before = beats
    call TriggerSleepAction(seconds)
    return beats - before
endfunction

function Mourn takes nothing returns nothing
    set fallen[beats] = GetTriggerUnit()
    call WgPrint(I2S(beats + Rest(1.5)) + GetUnitName(GetTriggerUnit()))
endfunction

function Enter takes nothing returns nothing
    call GroupAddUnit(crowd, GetTriggerUnit())
endfunction

function Muster takes integer side returns nothing
    local real x = side * 700. - 350.
    call IssuePointOrder(Make(side, 'tsol', x, 0.), "attack", -x, 0.)
    call IssuePointOrder(Make(side, 'tsol', x, -600.), "patrol", -x, -600.)
    call Make(side, 'tsol', side * 70., 300.)
    call Make(side, 'tarc', x, 100.)
    call Make(side, 'tbnc', x, 200.)
    call Make(side, 'thut', x * 2, 500.)
endfunction

function scenario takes nothing returns nothing
    local unit hero = Make(0, 'Ther', -400., -100.)
    local unit foe = Make(1, 'tdum', 300., -100.)
    local region middle = CreateRegion()
    local trigger watch = CreateTrigger()
    set crowd = CreateGroup()
    set notes = InitHashtable()
    set fallen[1] = foe
    call PlantWall(64., -900., -300.)
    call SetBlight(Player(0), 600., 600., 200., true)
    call Muster(0)
    call Muster(1)
    call SelectHeroSkill(hero, 'Aarm')
    call UnitAddItemById(hero, 'tpot')
    call CreateItem('tpot', 0., 600.)
    call RegionAddRect(middle, Rect(-200., -200., 200., 200.))
    call TriggerRegisterEnterRegion(watch, middle, null)
    call TriggerRegisterUnitInRange(watch, hero, 300., null)
    call TriggerAddAction(watch, function Enter)
    call WhenPlayer(1, EVENT_PLAYER_UNIT_DEATH, function Mourn)
    call TimerStart(CreateTimer(), 0.3, true, function Beat)
    call IssueTargetOrder(MageWith('Abol'), "thunderbolt", foe)
    call IssueTargetOrder(MageWith('Azap'), "chainlightning", foe)
    call IssuePointOrder(MageWith('Aice'), "blizzard", 300., 0.)
    call IssueImmediateOrder(MageWith('Awng'), "ravenform")
    call FogEnable(true)
    call WgWait(0.5)
    call KillUnit(Make(1, 'tsol', 900., 0.))
    call RemoveUnit(Make(1, 'tsol', 900., 0.))
    call Mark(I2S(1 + Rest(1.)))
endfunction
