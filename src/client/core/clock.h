// Spans of time as m:ss, or as h:mm:ss from an hour on.
#pragma once

typedef struct {
    char text[24];
} clockText_t;

clockText_t Clock_OfSeconds(int seconds);
clockText_t Clock_OfTicks(int ticks);
