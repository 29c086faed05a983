// What paint.c and text.c share.
#pragma once

#include "client/core/font.h"
#include "client/core/list.h"
#include "client/core/paint.h"

typedef struct {
    point_t place;
    point_t texel;
    color_t color;
} paintVertex_t;

struct paint_s {
    const window_t *window;
    font_t *font;
    GLuint program;
    GLuint vertex_array;
    GLuint buffer;
    GLuint texture; // of the vertices that are waiting
    bool is_shading;
    LIST(paintVertex_t) vertices;
};
