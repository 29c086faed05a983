#include "client/core/clock.h"

#include <stdio.h>

#include "waygate.h"

clockText_t Clock_OfSeconds(int seconds) {
    clockText_t clock;
    if (seconds >= 3600)
        snprintf(clock.text, sizeof clock.text, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    else
        snprintf(clock.text, sizeof clock.text, "%d:%02d", seconds / 60, seconds % 60);
    return clock;
}

clockText_t Clock_OfTicks(int ticks) {
    return Clock_OfSeconds(ticks / WG_TICKS_PER_SECOND);
}
