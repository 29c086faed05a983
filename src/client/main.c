// waygate-play, which `waygate play` starts.
#include "client/core/theme.h"
#include "client/play.h"

static const char *Option(int count, char **words, const char *name) {
    for (int i = 1; i + 1 < count; i++)
        if (strcmp(words[i], name) == 0)
            return words[i + 1];
    return NULL;
}

static bool Open(play_t *play, int count, char **words, wgError_t *error) {
    const char *data[16];
    wgGameOptions_t game = { .data_paths = data, .map_path = count > 1 && words[1][0] != '-' ? words[1] : NULL };
    for (int i = 1; i + 1 < count && game.data_path_count < COUNT_OF(data); i++)
        if (strcmp(words[i], "--data") == 0)
            data[game.data_path_count++] = words[i + 1];
    game.saved_path = Option(count, words, "--load");
    const wgSeat_t seats[] = { { "human", WG_USER }, { "nightelf", WG_NORMAL_BOT } };
    if (!Session_Open(
            &play->session, &game,
            (wgWorldOptions_t){
                .seed = 1, .keeps_screen = true, .seats = seats, .seat_count = 2, .save_path = game.saved_path },
            error))
        return false;
    play->session.viewer = 0;
    play->session.is_playing = true;
    return true;
}

int main(int argc, char **argv) {
    wgError_t error;
    window_t window;
    static play_t play;
    paint_t *paint = Window_Open(&window, 1280, 720, &error) ? Paint_Create(&window, &error) : NULL;
    bool ok = paint && Open(&play, argc, argv, &error);
    const char *seconds = Option(argc, argv, "--seconds");
    const char *screenshot = Option(argc, argv, "--screenshot");
    if (ok)
        Play_Begin(&play, &window, paint);
    for (uint64_t last = SDL_GetTicks64(); ok;) {
        for (SDL_Event event; Window_NextEvent(&window, &event);) {
            if (event.type == SDL_QUIT)
                return 0;
            Play_Handle(&play, &event);
        }
        const uint64_t now = SDL_GetTicks64();
        Window_BeginFrame(&window);
        ok = Play_Advance(&play, fminf((float)(now - last) / 1000, 0.5F), &error);
        last = now;
        Play_Draw(&play);
        Paint_Flush(paint);
        if (seconds && play.session.clock >= strtod(seconds, NULL)) {
            ok = !screenshot || Window_WriteScreenshot(&window, screenshot, &error);
            break;
        }
        SDL_GL_SwapWindow(window.handle);
    }
    if (!ok)
        fprintf(stderr, "waygate: %s\n", error.message);
    return !ok;
}
