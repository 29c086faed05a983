// Glyphs from the system's fonts, drawn on first use into one texture.
#pragma once

#include "client/core/gl.h"
#include "client/core/window.h"

typedef struct font_s font_t;

// In pixels from the pen, which is at the top of the line.
typedef struct {
    rect_t box;
    rect_t part; // of the texture
    float advance;
} glyph_t;

font_t *Font_Create(wgError_t *error);
void Font_Destroy(font_t *font);
glyph_t Font_Glyph(font_t *font, uint32_t character, int pixel_size, bool is_bold);

// The texture's first pixel is solid, so that plain shapes can be drawn along with text.
GLuint Font_Texture(const font_t *font);

// Call it when nothing is waiting to be drawn: a full texture is emptied.
void Font_MakeRoom(font_t *font);
