#include "client/play.h"

#include "client/control/control.h"
#include "client/figures/figures.h"
#include "client/hud/hud.h"
#include "client/land/land.h"

// On the viewer's oldest unit, which is its hall in a melee game.
static void AimCamera(play_t *play) {
    const wgBox_t *playable = &play->ground.terrain.playable;
    play->camera =
        (camera_t){ .focus = { { (playable->left + playable->right) / 2, (playable->bottom + playable->top) / 2, 0 } },
                    .distance = CAMERA_DISTANCE };
    LIST_EACH (const wgUnit_t, unit, &play->session.spare_units)
        if (play->session.viewer == WG_ALL_SEEING ? !unit->is_neutral : unit->owner == play->session.viewer) {
            play->camera.focus = (vec3s){ { unit->x, unit->y, 0 } };
            break;
        }
    Camera_Update(&play->camera, &play->ground, play->window, 1);
}

void Play_Begin(play_t *play, window_t *window, paint_t *paint) {
    play->window = window;
    play->paint = paint;
    play->ground = Ground_Create(play->session.game);
    Session_NoteJump(&play->session);
    AimCamera(play);
    play->land = Land_Create(play);
    play->figures = Figures_Create(play);
    play->control = Control_Create(play);
    play->hud = Hud_Create(play);
}

void Play_End(play_t *play) {
    Hud_Destroy(play->hud);
    Control_Destroy(play->control);
    Figures_Destroy(play->figures);
    Land_Destroy(play->land);
    Ground_Free(&play->ground);
    LIST_FREE(&play->marks);
    LIST_FREE(&play->remembered);
    Session_Close(&play->session);
    *play = (play_t){ 0 };
}

bool Play_Handle(play_t *play, const SDL_Event *event) {
    return Hud_Handle(play, event) || Control_Handle(play, event);
}

bool Play_Advance(play_t *play, float seconds, wgError_t *error) {
    play->seconds = seconds;
    play->uptime += seconds;
    play->marks.count = 0;
    if (!Session_Advance(&play->session, seconds, error))
        return false;
    Control_Update(play);
    Hud_Update(play);
    Camera_Update(&play->camera, &play->ground, play->window, seconds);
    return true;
}

void Play_Draw(play_t *play) {
    LIST_FETCH(&play->remembered, Wg_GetRememberedBuildings, play->session.world, play->session.viewer);
    Land_DrawGround(play);
    Figures_Draw(play);
    Land_DrawWater(play);
    Figures_DrawEffects(play);
    Hud_Draw(play);
    if (!Hud_IsCinematic(play))
        Control_Draw(play);
}
