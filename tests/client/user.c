#include "client/user.h"

#include <SDL_syswm.h>
#include <X11/extensions/XTest.h>

enum {
    MOST_WORDS = 32,
    MOST_UNITS = 1024
};

app_t app;
static launch_t launch;
static SDL_SysWMinfo system_window;

static Display *Server(void) {
    return system_window.info.x11.display;
}

// Input is sent on the window's own connection, so it has all arrived once the server has answered.
static void Deliver(void) {
    XSync(Server(), False);
    App_Update(&app, 0);
}

static void ReadOptions(const char *options) {
    static char line[1024];
    static char script[1024];
    char *words[MOST_WORDS] = { "waygate-play" };
    int count = 1;
    snprintf(line, sizeof line, "--width 640 --height 400 %s", options);
    for (char *word = strtok(line, " "); word && count < MOST_WORDS; word = strtok(NULL, " ")) {
        const bool is_script = strcmp(words[count - 1], "--script") == 0;
        if (is_script)
            snprintf(script, sizeof script, "%s/client/%s", TESTS_FOLDER, word);
        words[count++] = is_script ? script : word;
    }
    assert_true(Launch_Read(&launch, count, words, &(wgError_t){ 0 }));
}

static void Point(point_t point) {
    int x;
    int y;
    Window child;
    XTranslateCoordinates(Server(), system_window.info.x11.window, DefaultRootWindow(Server()),
                          (int)lroundf(point.x * app.window.scale), (int)lroundf(point.y * app.window.scale), &x, &y,
                          &child);
    XTestFakeMotionEvent(Server(), -1, x, y, CurrentTime);
    Deliver();
}

void User_Launch(const char *options) {
    ReadOptions(options);
    // Otherwise real time would decide what a click means.
    SDL_SetHint(SDL_HINT_MOUSE_DOUBLE_CLICK_TIME, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    wgError_t error;
    if (!App_Open(&app, &launch, &error))
        fail_msg("%s", error.message);
    SDL_VERSION(&system_window.version);
    assert_true(SDL_GetWindowWMInfo(app.window.handle, &system_window));
    XSetInputFocus(Server(), system_window.info.x11.window, RevertToNone, CurrentTime); // there is no window manager
    Point((point_t){ app.window.width / 2, app.window.height / 3 });
}

int User_Quit(void **state) {
    (void)state;
    App_Close(&app);
    Launch_Free(&launch);
    app = (app_t){ 0 };
    return 0;
}

void User_Wait(float seconds) {
    App_Update(&app, seconds);
}

void User_Look(void) {
    App_Update(&app, 0);
    App_Draw(&app);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

void User_Press(const char *key) {
    const KeyCode code = XKeysymToKeycode(Server(), XStringToKeysym(key));
    assert_int_not_equal(code, 0);
    XTestFakeKeyEvent(Server(), code, True, CurrentTime);
    XTestFakeKeyEvent(Server(), code, False, CurrentTime);
    Deliver();
}

static void SetButton(unsigned button, bool is_down) {
    XTestFakeButtonEvent(Server(), button, is_down, CurrentTime);
    Deliver();
}

void User_Click(point_t point, unsigned button) {
    Point(point);
    SetButton(button, true);
    SetButton(button, false);
}

void User_Drag(point_t from, point_t to) {
    Point(from);
    SetButton(SDL_BUTTON_LEFT, true);
    Point(to);
    SetButton(SDL_BUTTON_LEFT, false);
}

const widget_t *User_FindButton(const char *label) {
    User_Look();
    LIST_EACH (const widget_t, widget, &app.form.widgets)
        if (strcmp(widget->label, label) == 0)
            return widget;
    return NULL;
}

void User_ClickButton(const char *label) {
    const widget_t *button = User_FindButton(label);
    if (button)
        User_Click((point_t){ button->rect.x + button->rect.width / 2, button->rect.y + button->rect.height / 2 },
                   SDL_BUTTON_LEFT);
    else
        fail_msg("there is no button labelled %s", label);
}

static point_t PointOver(float x, float y, float altitude) {
    const play_t *play = &app.match.play;
    point_t point;
    assert_true(
        Camera_Project(&play->camera, (vec3s){ { x, y, Ground_Height(&play->ground, x, y) + altitude } }, &point));
    assert_true(Rect_Contains(Play_WorldRect(play), point));
    return point;
}

point_t User_PointAt(float x, float y) {
    return PointOver(x, y, 0);
}

void User_ClickUnit(wgEntity_t id, unsigned button) {
    const wgUnit_t unit = World_Unit(id);
    User_Look(); // only what has been drawn can be picked
    User_Click(PointOver(unit.x, unit.y, 30), button);
}

wgWorld_t *World(void) {
    assert_true(Match_IsOpen(&app.match));
    return app.match.play.session.world;
}

wgPlayer_t World_Player(int id) {
    wgPlayer_t player;
    assert_true(Wg_GetPlayerById(World(), id, &player));
    return player;
}

wgUnit_t World_Unit(wgEntity_t id) {
    wgUnit_t unit;
    assert_true(Wg_GetUnit(World(), WG_ALL_SEEING, id, &unit));
    return unit;
}

static int FindLiving(const char *type, wgUnit_t units[MOST_UNITS]) {
    const int count = Wg_GetUnits(World(), WG_ALL_SEEING, units, MOST_UNITS);
    assert_in_range(count, 0, MOST_UNITS);
    int found = 0;
    for (int i = 0; i < count; i++)
        if (units[i].type == WG_RAWCODE(type[0], type[1], type[2], type[3]) && !units[i].is_dead)
            units[found++] = units[i];
    return found;
}

int World_Count(int owner, const char *type) {
    wgUnit_t units[MOST_UNITS];
    int count = 0;
    for (int i = FindLiving(type, units) - 1; i >= 0; i--)
        count += units[i].owner == owner;
    return count;
}

wgUnit_t World_Nearest(const char *type, float x, float y) {
    wgUnit_t units[MOST_UNITS];
    const int count = FindLiving(type, units);
    assert_true(count > 0);
    int nearest = 0;
    for (int i = 1; i < count; i++)
        if (hypotf(units[i].x - x, units[i].y - y) < hypotf(units[nearest].x - x, units[nearest].y - y))
            nearest = i;
    return units[nearest];
}

wgUnit_t World_NearHome(const char *type) {
    const wgPlayer_t user = World_Player(0);
    return World_Nearest(type, user.start_x, user.start_y);
}

int World_Tick(void) {
    return Wg_GetSummary(World()).tick;
}
