// Pictures of models. Each is drawn once into a cell of one texture, and the oldest gives way when that is full.
#pragma once

#include "client/figures/model.h"

typedef struct portraits_s portraits_t;

portraits_t *Portraits_Create(void);
void Portraits_Destroy(portraits_t *portraits);

// The batch must be empty.
void Portraits_Paint(portraits_t *portraits, batch_t *batch, paint_t *paint, rect_t rect, const model_t *model,
                     uint32_t team_color);
