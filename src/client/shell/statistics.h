// What the frames of a match cost.
#pragma once

#include <jansson.h>

#include "client/play.h"

typedef struct {
    float milliseconds; // from its input to its last pixel, without the wait for the display
    int draw_calls;
    int units; // whose feet are in the window
} frameCost_t;

typedef struct {
    bool is_shown;
    bool keeps_frames;
    LIST(frameCost_t) frames;
    frameCost_t latest; // with its time smoothed
    uint64_t began;
} statistics_t;

void Statistics_BeginFrame(statistics_t *statistics);

// `play` is NULL if the frame showed no match.
void Statistics_EndFrame(statistics_t *statistics, const play_t *play);
void Statistics_Draw(const statistics_t *statistics, paint_t *paint, const window_t *window);

// Of the frames that were kept. The caller releases it.
json_t *Statistics_Json(const statistics_t *statistics, const window_t *window);
