// Laying out text. It is measured in whole pixels, which keeps glyphs sharp.
#include "client/core/markup.h"
#include "client/core/paint_internal.h"

typedef struct {
    paint_t *paint;
    textStyle_t style;
    int pixel_size;
} layout_t;

static glyph_t GlyphOf(const layout_t *layout, uint32_t character) {
    return Font_Glyph(layout->paint->font, character, layout->pixel_size, layout->style.is_bold);
}

// Chinese and Japanese are written without spaces.
static bool IsKanaOrIdeograph(uint32_t character) {
    return character >= 0x3040 && character <= 0x9FFF;
}

// Moves the reader to the start of the next line, and returns this one's width. A line breaks at its last gap between
// words or, with none, wherever it is full.
static float SkipLine(const layout_t *layout, markup_t *reader) {
    const float room =
        layout->style.wrap_width > 0 ? layout->style.wrap_width * layout->paint->window->scale : INFINITY;
    markup_t after_gap = { 0 };
    float width_at_gap = 0;
    for (float width = 0;;) {
        const markup_t before = *reader;
        const uint32_t character = Markup_Read(reader);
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

static color_t ColorOf(const markup_t *reader, color_t plain) {
    color_t color = reader->is_colored ? Color_Legible(reader->rgb) : plain;
    color.alpha = plain.alpha;
    return color;
}

static void DrawLine(const layout_t *layout, markup_t reader, const char *end, point_t pen, bool as_shadow) {
    const float scale = layout->paint->window->scale;
    while (reader.next < end) {
        const uint32_t character = Markup_Read(&reader);
        if (!character || character == '\n')
            return;
        const glyph_t glyph = GlyphOf(layout, character);
        const rect_t box = { (pen.x + glyph.box.x) / scale, (pen.y + glyph.box.y) / scale, glyph.box.width / scale,
                             glyph.box.height / scale };
        Paint_Picture(layout->paint, box, Font_Texture(layout->paint->font), glyph.part,
                      as_shadow ? (color_t){ .alpha = layout->style.color.alpha }
                                : ColorOf(&reader, layout->style.color));
        pen.x += glyph.advance;
    }
}

// With no `top` it only measures.
static point_t LayOut(paint_t *paint, const point_t *top, textStyle_t style, const char *text) {
    const float scale = paint->window->scale;
    const layout_t layout = { paint, style, (int)lroundf(style.size * scale) };
    point_t size = { 0, 0 };
    markup_t reader = { .next = text ? text : "" };
    for (int line = 0; *reader.next && (!style.most_lines || line < style.most_lines); line++) {
        const markup_t start = reader;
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
