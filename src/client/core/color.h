#pragma once

#include <stdint.h>

// In the order that OpenGL reads. Alpha is not premultiplied.
typedef struct {
    uint8_t red;
    uint8_t green;
    uint8_t blue;
    uint8_t alpha;
} color_t;

// From 0xRRGGBB.
static inline color_t Color_Opaque(uint32_t rgb) {
    return (color_t){ (uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, UINT8_MAX };
}

// The opacity runs from 0 to 1.
static inline color_t Color_Faded(color_t color, float opacity) {
    color.alpha = (uint8_t)((float)color.alpha * (opacity < 0 ? 0 : opacity > 1 ? 1 : opacity));
    return color;
}

static inline uint8_t Color_MixChannel(uint8_t from, uint8_t to, float share) {
    return (uint8_t)((float)from + (float)(to - from) * (share < 0 ? 0 : share > 1 ? 1 : share));
}

static inline color_t Color_Mix(color_t from, color_t to, float share) {
    return (color_t){ Color_MixChannel(from.red, to.red, share), Color_MixChannel(from.green, to.green, share),
                      Color_MixChannel(from.blue, to.blue, share), Color_MixChannel(from.alpha, to.alpha, share) };
}

// Maps write text in colours, such as pure blue, that cannot be read on a dark panel. Those are lightened.
static inline color_t Color_Legible(uint32_t rgb) {
    const color_t color = Color_Opaque(rgb);
    const float brightness = (float)(30 * color.red + 59 * color.green + 11 * color.blue) / (100 * UINT8_MAX);
    const float least = 0.45F;
    return brightness < least ? Color_Mix(color, Color_Opaque(0xFFFFFF), (least - brightness) / (1 - brightness))
                              : color;
}
