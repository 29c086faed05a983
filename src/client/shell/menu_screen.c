// The menu of a match, which stands still behind it.
#include "client/core/theme.h"
#include "client/shell/quick_save.h"

typedef enum {
    ROW_RESUME,
    ROW_SAVES,
    ROW_SPEED,
    ROW_FULL_SCREEN,
    ROW_LEAVE,
    ROW_QUIT,
    ROW_COUNT
} menuRow_t;

#define HEADING_HEIGHT 64.F
#define ROW_STRIDE 44.F

static rect_t Panel(const app_t *app) {
    return Form_Centered(&app->window, 320, HEADING_HEIGHT + ROW_COUNT * ROW_STRIDE + 16);
}

static rect_t Row(const app_t *app, menuRow_t row) {
    const rect_t panel = Panel(app);
    return (rect_t){ panel.x + 24, panel.y + HEADING_HEIGHT + (float)row * ROW_STRIDE, panel.width - 48, 36 };
}

static void PressResume(app_t *app, int unused) {
    (void)unused;
    app->match.play.session.is_paused = false;
    App_Show(app, &match_screen);
}

static void PressSave(app_t *app, int is_loading) {
    (is_loading ? QuickSave_Load : QuickSave_Write)(app);
}

static void PressSpeed(app_t *app, int step) {
    Match_ChangeSpeed(&app->match, step);
}

static void PressFullScreen(app_t *app, int unused) {
    (void)unused;
    Window_ToggleFullScreen(&app->window);
}

static void Arrange(app_t *app) {
    form_t *form = &app->form;
    const bool is_watched = !app->match.play.session.is_playing;
    const rect_t saves = Row(app, ROW_SAVES);
    const rect_t speed = Row(app, ROW_SPEED);
    Form_Add(form, (widget_t){ Row(app, ROW_RESUME), .press = PressResume }, "Resume");
    Form_Add(form, (widget_t){ Form_Column(saves, 0, 2), PressSave, false, .is_disabled = is_watched }, "Save (F5)");
    Form_Add(form, (widget_t){ Form_Column(saves, 1, 2), PressSave, true, .is_disabled = is_watched }, "Load (F7)");
    Form_Add(form, (widget_t){ Form_Column(speed, 0, 3), PressSpeed, .value = -1 }, "Slower");
    Form_Add(form, (widget_t){ Form_Column(speed, 2, 3), PressSpeed, .value = 1 }, "Faster");
    Form_Add(form, (widget_t){ Row(app, ROW_FULL_SCREEN), .press = PressFullScreen }, "Full screen (F11)");
    Form_Add(form, (widget_t){ Row(app, ROW_LEAVE), .press = App_PressLeave }, "Leave the match");
    Form_Add(form, (widget_t){ Row(app, ROW_QUIT), .press = App_PressQuit }, "Quit");
}

static bool Handle(app_t *app, const SDL_Event *event) {
    const SDL_Keycode key = event->type == SDL_KEYDOWN && !event->key.repeat ? event->key.keysym.sym : SDLK_UNKNOWN;
    if (key == SDLK_F10 || key == SDLK_ESCAPE)
        App_Show(app, &match_screen);
    else if (key == SDLK_F5 || key == SDLK_F6 || key == SDLK_F7)
        PressSave(app, key == SDLK_F7);
    else
        return false;
    return true;
}

static void Draw(app_t *app) {
    const rect_t panel = Panel(app);
    const float middle = panel.x + panel.width / 2;
    Form_DrawSheet(app->paint, &app->window, panel);
    Paint_Text(app->paint, (point_t){ middle, panel.y + 18 },
               (textStyle_t){ 22, THEME_GOLD, ALIGN_CENTER, .is_bold = true }, "Paused");
    char speed[24];
    snprintf(speed, sizeof speed, "%g×", (double)app->match.play.session.speed);
    Paint_Text(app->paint, (point_t){ middle, Row(app, ROW_SPEED).y + 9 },
               (textStyle_t){ THEME_TEXT_SIZE, THEME_TEXT, .alignment = ALIGN_CENTER }, speed);
}

const screen_t menu_screen = { .is_modal = true, .arrange = Arrange, .handle = Handle, .draw = Draw };
