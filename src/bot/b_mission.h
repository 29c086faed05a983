// What the army as a whole does next.
#pragma once

#include "bot/b_force.h"

// Enemies at one of the bot's buildings.
typedef struct {
    vec2_t point;
    float strength; // 0 if there are none
} threat_t;

threat_t B_FindThreat(const force_t *force);

// Brings army->mission up to date.
void B_ChooseMission(const force_t *force, threat_t threat);
