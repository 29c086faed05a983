// Flat drawing over the world: shapes, pictures and text, in points. It is gathered and drawn in order, with one call
// for each run that uses the same texture.
#pragma once

#include "client/core/color.h"
#include "client/core/gl.h"
#include "client/core/window.h"

typedef struct paint_s paint_t;

// NULL if there is no font.
paint_t *Paint_Create(const window_t *window, wgError_t *error);
void Paint_Destroy(paint_t *paint);
void Paint_Flush(paint_t *paint);

void Paint_Triangle(paint_t *paint, point_t first, point_t second, point_t third, color_t color);
void Paint_Rect(paint_t *paint, rect_t rect, color_t color);
void Paint_Gradient(paint_t *paint, rect_t rect, color_t top, color_t bottom);
void Paint_Frame(paint_t *paint, rect_t rect, float thickness, color_t color); // inside the rectangle
void Paint_Line(paint_t *paint, point_t from, point_t to, float thickness, color_t color);
void Paint_Disc(paint_t *paint, point_t center, float radius, color_t color);

// `part` is in the texture's coordinates, from 0 to 1; a negative height turns it over.
void Paint_Picture(paint_t *paint, rect_t rect, GLuint texture, rect_t part, color_t tint);

// Darkens what is there already. The texture's red is the share of the light that is left.
void Paint_Shade(paint_t *paint, rect_t rect, GLuint texture, rect_t part);

#define LINE_SPACING 1.3F // a line's height, for each point of the text's size

typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTER,
    ALIGN_RIGHT,
} alignment_t;

typedef struct {
    float size;
    color_t color;
    alignment_t alignment; // which part of each line is at the given x
    float wrap_width;      // 0 for none
    bool is_bold;
    bool has_shadow;
    int most_lines; // the rest is cut off; 0 for no limit
} textStyle_t;

// Text is UTF-8 with the game's codes: |cAARRGGBB, |r and |n. `top` is the top of the first line. Both return the size.
point_t Paint_Text(paint_t *paint, point_t top, textStyle_t style, const char *text);
point_t Paint_MeasureText(paint_t *paint, textStyle_t style, const char *text);
