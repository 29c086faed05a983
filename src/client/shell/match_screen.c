// What lies over a match as it runs: the menu's button, the keys for pace and saves, and a watcher's bar.
#include "client/core/theme.h"
#include "client/shell/quick_save.h"
#include "client/shell/watch_bar.h"

static void PressMenu(app_t *app, int unused) {
    (void)unused;
    App_Show(app, &menu_screen);
}

static void Arrange(app_t *app) {
    Form_Add(&app->form, (widget_t){ { 4, 3, 82, TOP_BAR_HEIGHT - 6 }, .press = PressMenu }, "Menu");
    if (!app->match.play.session.is_playing)
        WatchBar_Arrange(app);
}

static bool HandleSpeedKey(app_t *app, SDL_Keycode key) {
    const int step =
        (key == SDLK_PLUS || key == SDLK_EQUALS || key == SDLK_KP_PLUS) - (key == SDLK_MINUS || key == SDLK_KP_MINUS);
    if (!step || app->match.play.is_typing)
        return false;
    Match_ChangeSpeed(&app->match, step);
    Notice_Tell(&app->notice, "Speed %g×", (double)app->match.play.session.speed);
    return true;
}

static bool HandleKey(app_t *app, SDL_Keycode key) {
    switch (key) {
    case SDLK_F10:
        App_Show(app, &menu_screen);
        return true;
    case SDLK_PAUSE:
        app->match.play.session.is_paused = !app->match.play.session.is_paused;
        return true;
    case SDLK_F5:
    case SDLK_F6:
        QuickSave_Write(app);
        return true;
    case SDLK_F7:
        QuickSave_Load(app);
        return true;
    default:
        return HandleSpeedKey(app, key);
    }
}

static bool Handle(app_t *app, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN && !event->key.repeat && HandleKey(app, event->key.keysym.sym))
        return true;
    return !app->match.play.session.is_playing && WatchBar_Handle(app, event);
}

static void Draw(app_t *app) {
    const session_t *session = &app->match.play.session;
    if (!session->is_playing)
        WatchBar_Draw(app);
    else if (session->is_paused)
        Paint_Text(app->paint, (point_t){ app->window.width / 2, app->window.height / 5 },
                   (textStyle_t){ 32, THEME_GOLD, ALIGN_CENTER, .is_bold = true, .has_shadow = true }, "Paused");
}

const screen_t match_screen = { .arrange = Arrange, .handle = Handle, .draw = Draw };
