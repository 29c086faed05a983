// Pictures for buttons, items, buffs and queues. They are drawn from shapes, and chosen by the words of a name.
#pragma once

#include "client/play.h"

// Of a unit type, an ability, an item, an upgrade or a buff.
void Icon_Paint(play_t *play, rect_t rect, uint32_t id);

// Of whatever has this name.
void Icon_PaintNamed(paint_t *paint, rect_t rect, const char *name);

// Darkens the share of a picture, from 0 to 1, that a clock's hand has yet to pass.
void Icon_PaintCooldown(paint_t *paint, rect_t rect, float share_left);
