// Soft flat shapes in the world: on the ground, or facing the camera. One call draws all that have been added, in
// order.
#pragma once

#include "client/core/camera.h"
#include "client/core/color.h"

typedef struct {
    float radius;
    color_t color;
    float thickness; // of a ring; 0 fills it
    float blur;      // the share of the radius over which an edge fades; 0 is crisp
    float glow;      // from 0, which covers what is behind, to 1, which only adds light
    bool is_square;
} sprite_t;

typedef struct sprites_s sprites_t;

// Both must outlast it.
sprites_t *Sprites_Create(const camera_t *camera, const ground_t *ground);
void Sprites_Destroy(sprites_t *sprites);

// It follows the slopes.
void Sprites_Lay(sprites_t *sprites, float x, float y, sprite_t sprite);
void Sprites_Float(sprites_t *sprites, vec3s place, sprite_t sprite);

// The radius is half its width.
void Sprites_Stretch(sprites_t *sprites, vec3s from, vec3s to, sprite_t sprite);
void Sprites_Flush(sprites_t *sprites);
