// Where the army might go. The three that choose need a leader, and give NULL if there is nothing to choose.
#pragma once

#include "bot/b_force.h"

#define BASE_RADIUS 900.F
#define MUSTER_DISTANCE 650.F
#define REACH_SLACK 320.F

// Whether the point is near a building in the list.
bool B_IsAtBaseOf(const fighterList_t *owned, vec2_t point);
vec2_t B_Home(const force_t *force);

// Open ground near home, on the side towards the middle of the map, so that a waiting army blocks no lane.
vec2_t B_FindMuster(const force_t *force);

bool B_IsAtSite(const force_t *force, const camp_t *camp);

// The one at the site of an expansion, or else the nearest on the bot's own side of the map.
const camp_t *B_ChooseCamp(const force_t *force);

// The nearest enemy building that the army has not lately failed to get at.
const sighting_t *B_ChooseBuilding(const force_t *force);

// The nearest start location that has never been in sight.
const place_t *B_ChooseStart(const force_t *force);
