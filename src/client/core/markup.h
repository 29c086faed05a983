// Reads the game's text: UTF-8 in which |cAARRGGBB starts a colour, |r ends it and |n breaks the line.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *next;
    bool is_colored; // the character that was read last
    uint32_t rgb;
} markup_t;

// The next character, or 0 at the end. Of the control characters only '\n' is kept; bad UTF-8 reads as U+FFFD.
uint32_t Markup_Read(markup_t *markup);
