// The few solids that every figure is made of, gathered and then drawn with one instanced call for each shape.
#pragma once

#include "client/land/land.h"

// Each fills a unit cube that stands on the origin.
typedef enum {
    BOX,
    ROOF, // its ridge runs along x
    SPIKE,
    PRISM,
    DRUM,
    BALL,
    SHAPE_COUNT,
} shape_t;

typedef struct {
    mat4s transform;
    float taper; // how much narrower the top is, from 0 to 1
    float glow;  // 1 if it is its own light
    color_t color;
} solid_t;

typedef struct batch_s batch_t;

batch_t *Batch_Create(void);
void Batch_Destroy(batch_t *batch);
void Batch_Add(batch_t *batch, shape_t shape, const solid_t *solid);

// Draws what has been added, the translucent last, and forgets it.
void Batch_Flush(batch_t *batch, mat4s view, light_t light);
