{ "CmdAttackGround", CAbilityAttackGround, AB_COMMAND, SPELL_TARGET_POINT, attack_ground_orders },
{ "CmdBoard", CAbilityBoard, AB_COMMAND, SPELL_TARGET_UNIT, board_orders },
{ "CmdWayGate", CAbilityEnterGate, AB_COMMAND, SPELL_TARGET_UNIT, enter_gate_orders },
