// The picture behind the start screen: hills at dusk.
#pragma once

#include "client/core/paint.h"

void Backdrop_Draw(paint_t *paint, const window_t *window);
