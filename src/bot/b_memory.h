// What a bot knows beyond its sight: enemies that it has seen, creep camps, and the places worth a look.
#pragma once

#include "bot/b_force.h"

// The creeps of one camp stand within this of its first.
#define CAMP_RADIUS 600.F

void B_Remember(const force_t *force);

// Whether its owner is still playing, and still an enemy.
bool B_IsAtWar(const force_t *force, const sighting_t *sighting);

// What would meet an attack at this building: its owner's army, wherever that was, and the towers round it.
float B_StrengthGuarding(const force_t *force, const sighting_t *building);

// Whether an uncleared camp is near enough to attack whoever goes to the point.
bool B_IsGuarded(const army_t *army, vec2_t point);
