// The tables' enums that worlds also keep in their state.
#pragma once

// In the order of the JASS `race` values.
typedef enum {
    RACE_NONE,
    RACE_HUMAN,
    RACE_ORC,
    RACE_UNDEAD,
    RACE_NIGHTELF,
    RACE_DEMON,
    RACE_UNUSED,
    RACE_OTHER,
    RACE_CREEPS,
    RACE_COMMONER,
    RACE_CRITTERS,
    RACE_NAGA,
} race_t;

// In the order of the JASS `attacktype` values, where ATTACK_TYPE_NORMAL means spells.
typedef enum {
    ATTACK_SPELLS,
    ATTACK_NORMAL,
    ATTACK_PIERCE,
    ATTACK_SIEGE,
    ATTACK_MAGIC,
    ATTACK_CHAOS,
    ATTACK_HERO,
    ATTACK_TYPE_COUNT,
} attackType_t;

// In the order of the DamageBonus columns.
typedef enum {
    DEFENSE_SMALL,
    DEFENSE_MEDIUM,
    DEFENSE_LARGE,
    DEFENSE_FORT,
    DEFENSE_NORMAL,
    DEFENSE_HERO,
    DEFENSE_DIVINE,
    DEFENSE_NONE,
    DEFENSE_TYPE_COUNT,
} defenseType_t;

typedef enum {
    MOVE_NONE,
    MOVE_FOOT,
    MOVE_HORSE,
    MOVE_HOVER,
    MOVE_FLY,
    MOVE_FLOAT,
    MOVE_AMPHIBIOUS,
} moveType_t;

typedef enum {
    ATTRIBUTE_STRENGTH,
    ATTRIBUTE_AGILITY,
    ATTRIBUTE_INTELLIGENCE,
    ATTRIBUTE_COUNT,
} attribute_t;

typedef enum {
    MODE_ROC,
    MODE_TFT,
} gameMode_t;
