// Cuts the ground and its water into facets.
#pragma once

#include "client/land/climate.h"
#include "client/land/facets.h"

// Of the tile north-east of that corner.
void Relief_AddTile(const ground_t *ground, int column, int row, facets_t *land, facets_t *water);

// A tile as a map shows it.
color_t Relief_MapColor(const ground_t *ground, int column, int row);
