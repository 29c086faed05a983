#include "client/shell/statistics.h"

#include "client/core/theme.h"

#define SMOOTHING 0.1F

void Statistics_BeginFrame(statistics_t *statistics) {
    statistics->began = SDL_GetPerformanceCounter();
}

static int CountUnitsInWindow(const play_t *play) {
    const rect_t window = { 0, 0, play->window->width, play->window->height };
    int count = 0;
    LIST_EACH (const actor_t, actor, &play->session.actors) {
        const vec3s feet = { { actor->x, actor->y, Ground_Height(&play->ground, actor->x, actor->y) } };
        point_t point;
        count += !actor->unit.is_hidden && Camera_Project(&play->camera, feet, &point) && Rect_Contains(window, point);
    }
    return count;
}

void Statistics_EndFrame(statistics_t *statistics, const play_t *play) {
    const int draw_calls = Gl_TakeDrawCalls();
    if (!play || !(statistics->is_shown || statistics->keeps_frames))
        return;
    glFinish(); // which costs some speed, so it is done only while measuring
    const double seconds =
        (double)(SDL_GetPerformanceCounter() - statistics->began) / (double)SDL_GetPerformanceFrequency();
    frameCost_t cost = { (float)(seconds * 1000), draw_calls, CountUnitsInWindow(play) };
    if (statistics->keeps_frames)
        LIST_PUSH(&statistics->frames, cost);
    if (statistics->latest.milliseconds > 0)
        cost.milliseconds = glm_lerp(statistics->latest.milliseconds, cost.milliseconds, SMOOTHING);
    statistics->latest = cost;
}

void Statistics_Draw(const statistics_t *statistics, paint_t *paint, const window_t *window) {
    if (!statistics->is_shown)
        return;
    const frameCost_t *cost = &statistics->latest;
    char text[96];
    snprintf(text, sizeof text, "%.1f ms a frame|n%d draw calls|n%d units in view", (double)cost->milliseconds,
             cost->draw_calls, cost->units);
    const rect_t panel = { window->width - 158, window->height - CONSOLE_HEIGHT - 112, 150, 64 };
    Theme_Panel(paint, panel);
    Paint_Text(paint, (point_t){ panel.x + 10, panel.y + 8 }, (textStyle_t){ .size = 13, .color = THEME_TEXT }, text);
}

static int CompareValues(const void *first, const void *second) {
    return (*(const double *)first > *(const double *)second) - (*(const double *)first < *(const double *)second);
}

static json_t *Spread(const statistics_t *statistics, double (*measure)(const frameCost_t *cost)) {
    const size_t count = (size_t)statistics->frames.count;
    if (!count)
        return json_null();
    double *values = Client_Alloc(count * sizeof *values);
    for (size_t i = 0; i < count; i++)
        values[i] = measure(&statistics->frames.items[i]);
    qsort(values, count, sizeof *values, CompareValues);
    json_t *spread = json_pack("{sf sf sf sf}", "least", values[0], "median", values[count / 2], "p95",
                               values[count * 95 / 100], "most", values[count - 1]);
    free(values);
    return spread;
}

static double Milliseconds(const frameCost_t *cost) {
    return round((double)cost->milliseconds * 100) / 100;
}

static double DrawCalls(const frameCost_t *cost) {
    return cost->draw_calls;
}

static double Units(const frameCost_t *cost) {
    return cost->units;
}

json_t *Statistics_Json(const statistics_t *statistics, const window_t *window) {
    return json_pack("{si so so so si si so?}", "frames", statistics->frames.count, "frame_milliseconds",
                     Spread(statistics, Milliseconds), "draw_calls", Spread(statistics, DrawCalls), "units_in_view",
                     Spread(statistics, Units), "width", window->pixel_width, "height", window->pixel_height,
                     "renderer", json_string((const char *)glGetString(GL_RENDERER)));
}
