// The screen on which a match is played or watched: what its parts share, and the parts.
//
// A part is made by its _Create when the match opens, and may keep whatever it likes. Each frame the input goes to the
// HUD and then the control, until one takes it; then the match advances; then the parts draw.
#pragma once

#include "client/core/camera.h"
#include "client/core/paint.h"
#include "client/core/session.h"

enum {
    MOST_SELECTED = WG_LARGEST_SELECTION
};

#define TOP_BAR_HEIGHT 28.F
#define CONSOLE_HEIGHT 164.F // along the bottom: the minimap, the unit panel and the command card
#define CARD_WIDTH 220.F

// The control writes it. All of these are among the session's actors.
typedef struct {
    wgEntity_t units[MOST_SELECTED];
    int count;
    wgEntity_t leader; // whose card and panel are shown
    wgEntity_t hovered;
} selection_t;

typedef enum {
    MARK_RING,
    MARK_DISC,
    MARK_SQUARE,
    MARK_FLAG,  // a rally point
    MARK_GHOST, // a building of `type` that is being placed
} markKind_t;

// Something to draw on the ground in this frame alone. Any part may add one before the figures are drawn.
typedef struct {
    markKind_t kind;
    float x;
    float y;
    float radius; // for a square, half its side
    color_t color;
    uint32_t type;
} mark_t;

typedef struct {
    window_t *window;
    paint_t *paint;
    session_t session;
    ground_t ground;
    camera_t camera;
    selection_t selection;
    LIST(mark_t) marks;
    LIST(wgUnit_t) remembered; // the buildings in the fog, as of the frame being drawn
    float seconds;             // of real time, since the last frame
    double uptime;             // of real time, since the match opened
    bool is_typing;            // keys are going to the chat line

    struct land_s *land;
    struct figures_s *figures;
    struct control_s *control;
    struct hud_s *hud;
} play_t;

// Where the world shows, between the top bar and the console.
static inline rect_t Play_WorldRect(const play_t *play) {
    return (rect_t){ 0, TOP_BAR_HEIGHT, play->window->width, play->window->height - TOP_BAR_HEIGHT - CONSOLE_HEIGHT };
}

// Call it once the session is open and has its viewer.
void Play_Begin(play_t *play, window_t *window, paint_t *paint);
void Play_End(play_t *play); // closes the session too

// True if the event was used.
bool Play_Handle(play_t *play, const SDL_Event *event);

// False if the world fails.
bool Play_Advance(play_t *play, float seconds, wgError_t *error);
void Play_Draw(play_t *play);
