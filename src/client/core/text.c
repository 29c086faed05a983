// Laying out text. It is measured in whole pixels, which keeps glyphs sharp.
#include <ctype.h>

#include "client/core/paint_internal.h"

enum {
    REPLACEMENT_CHARACTER = 0xFFFD,
    COLOR_DIGITS = 8
};

typedef struct {
    const char *next;
    color_t color;
} reader_t;

typedef struct {
    paint_t *paint;
    textStyle_t style;
    int pixel_size;
} layout_t;

static uint32_t Decode(const char **text) {
    const unsigned char lead = (unsigned char)*(*text)++;
    if (lead < 0x80)
        return lead;
    const int followers = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t character = lead & 0x3FU >> followers;
    for (int i = 0; i < followers; i++) {
        if ((**text & 0xC0) != 0x80)
            return REPLACEMENT_CHARACTER;
        character = character << 6 | (uint32_t)(*(*text)++ & 0x3F);
    }
    return followers && character >= 0x80 && character <= 0x10FFFF ? character : REPLACEMENT_CHARACTER;
}

// The game ignores a code's alpha, and maps often write it as 00.
static bool ReadColorCode(reader_t *reader, color_t plain) {
    const char *code = reader->next;
    const int letter = code[0] == '|' ? tolower((unsigned char)code[1]) : 0;
    if (letter == 'r') {
        *reader = (reader_t){ code + 2, plain };
        return true;
    }
    if (letter != 'c' || strnlen(code + 2, COLOR_DIGITS) < COLOR_DIGITS)
        return false;
    char digits[COLOR_DIGITS - 1] = { 0 };
    memcpy(digits, code + 4, sizeof digits - 1);
    *reader = (reader_t){ code + 2 + COLOR_DIGITS, Color_Legible((uint32_t)strtoul(digits, NULL, 16)) };
    reader->color.alpha = plain.alpha;
    return true;
}

// 0 at the end.
static uint32_t ReadCharacter(reader_t *reader, color_t plain) {
    while (ReadColorCode(reader, plain) || (*reader->next == '\r' && *reader->next++))
        continue;
    if (reader->next[0] == '|' && tolower((unsigned char)reader->next[1]) == 'n') {
        reader->next += 2;
        return '\n';
    }
    const uint32_t character = *reader->next ? Decode(&reader->next) : 0;
    return character && character < ' ' && character != '\n' ? ' ' : character;
}

static glyph_t GlyphOf(const layout_t *layout, uint32_t character) {
    return Font_Glyph(layout->paint->font, character, layout->pixel_size, layout->style.is_bold);
}

// Chinese and Japanese are written without spaces.
static bool IsKanaOrIdeograph(uint32_t character) {
    return character >= 0x3040 && character <= 0x9FFF;
}

// Moves the reader to the start of the next line, and returns this one's width. A line breaks at its last gap between
// words or, with none, wherever it is full.
static float SkipLine(const layout_t *layout, reader_t *reader) {
    const float room =
        layout->style.wrap_width > 0 ? layout->style.wrap_width * layout->paint->window->scale : INFINITY;
    reader_t after_gap = { 0 };
    float width_at_gap = 0;
    for (float width = 0;;) {
        const reader_t before = *reader;
        const uint32_t character = ReadCharacter(reader, layout->style.color);
        if (!character || character == '\n')
            return width;
        if (character == ' ' || (IsKanaOrIdeograph(character) && width > 0)) {
            after_gap = character == ' ' ? *reader : before;
            width_at_gap = width;
        }
        const float advance = GlyphOf(layout, character).advance;
        if (width + advance > room && width > 0) {
            *reader = after_gap.next ? after_gap : before;
            return after_gap.next ? width_at_gap : width;
        }
        width += advance;
    }
}

static void DrawLine(const layout_t *layout, reader_t reader, const char *end, point_t pen, bool as_shadow) {
    const float scale = layout->paint->window->scale;
    while (reader.next < end) {
        const uint32_t character = ReadCharacter(&reader, layout->style.color);
        if (!character || character == '\n')
            return;
        const glyph_t glyph = GlyphOf(layout, character);
        const rect_t box = { (pen.x + glyph.box.x) / scale, (pen.y + glyph.box.y) / scale, glyph.box.width / scale,
                             glyph.box.height / scale };
        Paint_Picture(layout->paint, box, Font_Texture(layout->paint->font), glyph.part,
                      as_shadow ? (color_t){ .alpha = reader.color.alpha } : reader.color);
        pen.x += glyph.advance;
    }
}

// With no `top` it only measures.
static point_t LayOut(paint_t *paint, const point_t *top, textStyle_t style, const char *text) {
    const float scale = paint->window->scale;
    const layout_t layout = { paint, style, (int)lroundf(style.size * scale) };
    point_t size = { 0, 0 };
    reader_t reader = { text ? text : "", style.color };
    for (int line = 0; *reader.next && (!style.most_lines || line < style.most_lines); line++) {
        const reader_t start = reader;
        const float width = SkipLine(&layout, &reader);
        if (top) {
            const point_t pen = { roundf(top->x * scale - width * (float)style.alignment / 2),
                                  roundf((top->y + size.y) * scale) };
            if (style.has_shadow)
                DrawLine(&layout, start, reader.next, (point_t){ pen.x + ceilf(scale), pen.y + ceilf(scale) }, true);
            DrawLine(&layout, start, reader.next, pen, false);
        }
        size = (point_t){ fmaxf(size.x, width / scale), size.y + style.size * LINE_SPACING };
    }
    return size;
}

point_t Paint_Text(paint_t *paint, point_t top, textStyle_t style, const char *text) {
    return LayOut(paint, &top, style, text);
}

point_t Paint_MeasureText(paint_t *paint, textStyle_t style, const char *text) {
    return LayOut(paint, NULL, style, text);
}
