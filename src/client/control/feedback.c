// How the player learns what came of an order: a ripple where it points, a rally flag, or the reason for a refusal.
#include "client/control/control_internal.h"
#include "client/core/theme.h"

#define RIPPLE_SECONDS 0.6F
#define RIPPLE_RADIUS 56.F
#define REFUSAL_SECONDS 3.F
#define REFUSAL_LIFT 70.F // above the console

void Feedback_MakeSentence(const char *reason, char *buffer, size_t size) {
    snprintf(buffer, size, "%s.", reason);
    buffer[0] = (char)SDL_toupper((unsigned char)buffer[0]);
}

void Feedback_Refuse(play_t *play, const char *reason) {
    feedback_t *feedback = &play->control->feedback;
    if (!*reason)
        return;
    Feedback_MakeSentence(reason, feedback->refusal, sizeof feedback->refusal);
    feedback->refusal_time = play->uptime;
}

void Feedback_Ripple(play_t *play, spot_t spot, color_t color) {
    LIST_PUSH(&play->control->feedback.ripples, (ripple_t){ spot, color, play->uptime });
}

static float Reach(const wgUnit_t *unit) {
    return fmaxf(unit->radius, unit->footprint_height / 2);
}

// One on the ground closes in on its point. One on a target closes in on the target's edge.
static void MarkRipple(play_t *play, const ripple_t *ripple, float share) {
    const actor_t *target = Session_Find(&play->session, ripple->spot.entity);
    mark_t mark = { MARK_RING, ripple->spot.x, ripple->spot.y, RIPPLE_RADIUS * (1.1F - share),
                    .color = Color_Faded(ripple->color, 2 - 2 * share) };
    if (ripple->spot.entity) {
        mark.x = target ? target->x : ripple->spot.place.x;
        mark.y = target ? target->y : ripple->spot.place.y;
        mark.radius += target ? Reach(&target->unit) : RIPPLE_RADIUS;
    }
    LIST_PUSH(&play->marks, mark);
}

static void MarkRally(play_t *play, wgEntity_t id) {
    const wgUnit_t *unit = Selection_Eligible(play, id);
    wgUnitDetails_t details;
    if (!unit || !Wg_GetUnitDetails(play->session.world, play->session.viewer, id, &details) ||
        !details.has_rally_point || details.rally_target == id)
        return;
    const actor_t *target = Session_Find(&play->session, details.rally_target);
    const float front = target ? Reach(&target->unit) : 0; // in a building, the flag would not be seen
    LIST_PUSH(&play->marks,
              (mark_t){ MARK_FLAG, target ? target->x : details.rally_x, target ? target->y - front : details.rally_y,
                        .color = Color_Opaque(unit->color) });
}

void Feedback_Update(play_t *play) {
    feedback_t *feedback = &play->control->feedback;
    int kept = 0;
    for (int i = 0; i < feedback->ripples.count; i++) {
        const ripple_t ripple = feedback->ripples.items[i];
        const float share = (float)(play->uptime - ripple.time) / RIPPLE_SECONDS;
        if (share >= 1)
            continue;
        MarkRipple(play, &ripple, share);
        feedback->ripples.items[kept++] = ripple;
    }
    feedback->ripples.count = kept;
    for (int i = 0; i < play->selection.count; i++)
        MarkRally(play, play->selection.units[i]);
}

void Feedback_Draw(play_t *play) {
    const feedback_t *feedback = &play->control->feedback;
    const float seconds_left = REFUSAL_SECONDS - (float)(play->uptime - feedback->refusal_time);
    if (seconds_left <= 0)
        return;
    const textStyle_t style = { 18, Color_Faded(THEME_GOLD, seconds_left), ALIGN_CENTER, .is_bold = true,
                                .has_shadow = true };
    Paint_Text(play->paint, (point_t){ play->window->width / 2, play->window->height - CONSOLE_HEIGHT - REFUSAL_LIFT },
               style, feedback->refusal);
}
