// Particles and bolts. Each is a function of a seed and the time, so none is kept from frame to frame.
#pragma once

#include "client/figures/element.h"
#include "client/figures/sprites.h"

typedef struct {
    vec3s place;
    float radius;
    float height;
    float size; // of one spark
    int count;
    color_t color;
    uint32_t seed;
} sparks_t;

// A soft light with a white heart.
void Sparks_Glow(sprites_t *sprites, vec3s place, float radius, color_t color);

// Once outwards, as `progress` runs from 0 to 1.
void Sparks_Burst(sprites_t *sprites, sparks_t sparks, float progress);

// Without end. Each spark lives for one unit of `clock`.
void Sparks_Drift(sprites_t *sprites, sparks_t sparks, drift_t drift, float clock);
void Sparks_Orbit(sprites_t *sprites, sparks_t sparks, float clock);

// It has a new shape for each seed.
void Sparks_Bolt(sprites_t *sprites, vec3s from, vec3s to, color_t color, uint32_t seed);
