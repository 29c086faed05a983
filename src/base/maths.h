// Maths that gives the same bits on every compiler and C library.
//
// Only operations that IEEE 754 rounds exactly are used: + - * /, square root, floor and scaling by two.
// An argument outside a function's domain gives 0, as it does in JASS. Angles are radians.
#pragma once

#include <math.h>

#include "base/base_state.h"

#define PI 3.14159265358979323846F
#define RADIANS_PER_DEGREE (PI / 180)

float Math_Sin(float angle);
float Math_Cos(float angle);
float Math_Tan(float angle);
float Math_Asin(float value);
float Math_Acos(float value);
float Math_Atan2(float y, float x);
float Math_Pow(float base, float exponent);

// The same direction, within -PI..PI.
float Math_WrapAngle(float angle);

static inline float Math_Sqrt(float value) {
    return value > 0 ? sqrtf(value) : 0;
}

static inline float Math_Min(float a, float b) {
    return a < b ? a : b;
}

static inline float Math_Max(float a, float b) {
    return a > b ? a : b;
}

// Not-a-number becomes `low`.
static inline float Math_Clamp(float value, float low, float high) {
    return Math_Min(Math_Max(value, low), high);
}

// Truncates and saturates; not-a-number gives 0. A plain cast is undefined for such values.
static inline int Math_ToInt(float value) {
    if (value >= 2147483648.F)
        return INT32_MAX;
    if (value <= -2147483648.F)
        return INT32_MIN;
    return isnan(value) ? 0 : (int)value;
}

static inline vec2_t Vec2_Add(vec2_t a, vec2_t b) {
    return (vec2_t){ a.x + b.x, a.y + b.y };
}

static inline vec2_t Vec2_Subtract(vec2_t a, vec2_t b) {
    return (vec2_t){ a.x - b.x, a.y - b.y };
}

static inline vec2_t Vec2_Scale(vec2_t a, float factor) {
    return (vec2_t){ a.x * factor, a.y * factor };
}

static inline vec2_t Vec2_Advance(vec2_t from, vec2_t direction, float distance) {
    return Vec2_Add(from, Vec2_Scale(direction, distance));
}

static inline float Vec2_Dot(vec2_t a, vec2_t b) {
    return a.x * b.x + a.y * b.y;
}

static inline float Vec2_Cross(vec2_t a, vec2_t b) {
    return a.x * b.y - a.y * b.x;
}

static inline float Vec2_DistanceSquared(vec2_t a, vec2_t b) {
    const vec2_t offset = Vec2_Subtract(a, b);
    return Vec2_Dot(offset, offset);
}

static inline float Vec2_Distance(vec2_t a, vec2_t b) {
    return sqrtf(Vec2_DistanceSquared(a, b));
}

static inline bool Vec2_Within(vec2_t a, vec2_t b, float distance) {
    return distance >= 0 && Vec2_DistanceSquared(a, b) <= distance * distance;
}

// A unit vector; east if the points coincide.
static inline vec2_t Vec2_Direction(vec2_t from, vec2_t to) {
    const float distance = Vec2_Distance(from, to);
    return distance > 1e-6F ? Vec2_Scale(Vec2_Subtract(to, from), 1 / distance) : (vec2_t){ 1, 0 };
}

static inline vec2_t Vec2_FromAngle(float angle) {
    return (vec2_t){ Math_Cos(angle), Math_Sin(angle) };
}

static inline float Vec2_Angle(vec2_t from, vec2_t to) {
    return Math_Atan2(to.y - from.y, to.x - from.x);
}

static inline box_t Box_Around(vec2_t center, float reach) {
    return (box_t){ { center.x - reach, center.y - reach }, { center.x + reach, center.y + reach } };
}

static inline bool Box_Contains(box_t box, vec2_t point) {
    return point.x >= box.low.x && point.x <= box.high.x && point.y >= box.low.y && point.y <= box.high.y;
}

// The point of the box that is nearest to `point`.
static inline vec2_t Box_Nearest(box_t box, vec2_t point) {
    return (vec2_t){ Math_Clamp(point.x, box.low.x, box.high.x), Math_Clamp(point.y, box.low.y, box.high.y) };
}
