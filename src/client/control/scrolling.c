// Moves the camera, for the player and for the map's script.
#include "client/control/control_internal.h"

#define EDGE_WIDTH 5.F
#define SCROLL_SPEED 1.5F // in camera distances a second
#define LONGEST_STEP 0.1F // in seconds, so that one slow frame does not throw the view away
#define NEAREST 800.F
#define FARTHEST 3200.F
#define ZOOM_FACTOR 1.12F // for a notch of the wheel
#define ZOOM_RATE 14.F

// The map has one camera, and it is one player's.
static bool ObeysMap(const play_t *play) {
    return play->session.viewer == Wg_GetLocalPlayer(play->session.world);
}

// A request that was made before a save is old news. One that was made as the map started is not.
void Scrolling_Reset(play_t *play) {
    play->control->scrolling.wish = Wg_GetCamera(play->session.world);
    if (play->session.tick == 0)
        play->control->scrolling.wish.request_tick = -1;
}

void Scrolling_Center(play_t *play, float x, float y) {
    play->camera.focus.x = x;
    play->camera.focus.y = y;
    Camera_Update(&play->camera, &play->ground, play->window, 1);
}

static bool NoteArrow(play_t *play, const SDL_KeyboardEvent *key) {
    const int arrow = (int)key->keysym.scancode - SDL_SCANCODE_RIGHT;
    if (arrow < 0 || arrow >= ARROW_COUNT || play->is_typing || key->repeat)
        return false;
    play->control->scrolling.is_held[arrow] = true;
    return true;
}

static void Drag(play_t *play) {
    const vec3s grip = play->control->scrolling.grip;
    const vec3s under = Camera_LevelAt(&play->camera, grip.z, play->window->mouse);
    play->camera.focus.x += grip.x - under.x;
    play->camera.focus.y += grip.y - under.y;
    Camera_Update(&play->camera, &play->ground, play->window, 0);
}

bool Scrolling_Handle(play_t *play, const SDL_Event *event) {
    scrolling_t *scrolling = &play->control->scrolling;
    switch (event->type) {
    case SDL_KEYDOWN:
        return NoteArrow(play, &event->key);
    case SDL_MOUSEWHEEL:
        scrolling->zoom_left += (float)event->wheel.y;
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button != SDL_BUTTON_MIDDLE)
            return false;
        scrolling->is_dragging = event->type == SDL_MOUSEBUTTONDOWN;
        scrolling->grip = Camera_GroundAt(&play->camera, &play->ground, play->window->mouse);
        return true;
    case SDL_MOUSEMOTION:
        scrolling->is_dragging = scrolling->is_dragging && event->motion.state & SDL_BUTTON_MMASK;
        if (scrolling->is_dragging)
            Drag(play);
        return scrolling->is_dragging;
    default:
        return false;
    }
}

// A key that went down and up within one frame still counts for that frame.
static bool TakeArrow(scrolling_t *scrolling, SDL_Scancode key) {
    bool *is_held = &scrolling->is_held[key - SDL_SCANCODE_RIGHT];
    const bool was_held = *is_held;
    *is_held = was_held && SDL_GetKeyboardState(NULL)[key];
    return was_held;
}

static void Scroll(play_t *play) {
    scrolling_t *scrolling = &play->control->scrolling;
    const window_t *window = play->window;
    const bool by_edge = window->has_mouse && !scrolling->is_dragging && !SDL_GetMouseState(NULL, NULL);
    const bool east =
        TakeArrow(scrolling, SDL_SCANCODE_RIGHT) || (by_edge && window->mouse.x >= window->width - EDGE_WIDTH);
    const bool west = TakeArrow(scrolling, SDL_SCANCODE_LEFT) || (by_edge && window->mouse.x < EDGE_WIDTH);
    const bool north = TakeArrow(scrolling, SDL_SCANCODE_UP) || (by_edge && window->mouse.y < EDGE_WIDTH);
    const bool south =
        TakeArrow(scrolling, SDL_SCANCODE_DOWN) || (by_edge && window->mouse.y >= window->height - EDGE_WIDTH);
    const float step = play->camera.distance * SCROLL_SPEED * fminf(play->seconds, LONGEST_STEP);
    play->camera.focus.x += step * (float)(east - west);
    play->camera.focus.y += step * (float)(north - south);
}

static void Zoom(play_t *play) {
    const float notches = play->control->scrolling.zoom_left * fminf(play->seconds * ZOOM_RATE, 1);
    play->control->scrolling.zoom_left -= notches;
    play->camera.distance = glm_clamp(play->camera.distance / powf(ZOOM_FACTOR, notches), NEAREST, FARTHEST);
}

static void FollowMap(play_t *play) {
    const wgCamera_t earlier = play->control->scrolling.wish;
    const wgCamera_t wish = Wg_GetCamera(play->session.world);
    vec3s *focus = &play->camera.focus;
    play->control->scrolling.wish = wish;
    if (wish.is_held || earlier.is_held || wish.request_tick != earlier.request_tick) {
        focus->x = wish.x;
        focus->y = wish.y;
    }
    if (wish.bounds.left < wish.bounds.right && wish.bounds.bottom < wish.bounds.top) {
        focus->x = glm_clamp(focus->x, wish.bounds.left, wish.bounds.right);
        focus->y = glm_clamp(focus->y, wish.bounds.bottom, wish.bounds.top);
    }
}

void Scrolling_Update(play_t *play) {
    Scroll(play);
    Zoom(play);
    if (ObeysMap(play))
        FollowMap(play);
}
