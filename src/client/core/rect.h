// Places on the screen, in points from its top left corner. See window.h for what a point is.
#pragma once

#include <stdbool.h>

typedef struct {
    float x;
    float y;
} point_t;

typedef struct {
    float x;
    float y;
    float width;
    float height;
} rect_t;

static inline bool Rect_Contains(rect_t rect, point_t point) {
    return point.x >= rect.x && point.y >= rect.y && point.x < rect.x + rect.width && point.y < rect.y + rect.height;
}

static inline rect_t Rect_Inset(rect_t rect, float margin) {
    return (rect_t){ rect.x + margin, rect.y + margin, rect.width - 2 * margin, rect.height - 2 * margin };
}
