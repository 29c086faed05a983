#include "client/control/control.h"

struct control_s {
    int unused;
};

control_t *Control_Create(play_t *play) {
    (void)play;
    return Client_Alloc(sizeof(control_t));
}

void Control_Destroy(control_t *control) {
    free(control);
}

bool Control_Handle(play_t *play, const SDL_Event *event) {
    (void)play;
    (void)event;
    return (bool){ 0 };
}

void Control_Update(play_t *play) {
    (void)play;
}

void Control_Draw(play_t *play) {
    (void)play;
}

bool Control_ClickMap(play_t *play, float x, float y, int mouse_button) {
    (void)play;
    (void)x;
    (void)y;
    (void)mouse_button;
    return (bool){ 0 };
}

void Control_ClickUnit(play_t *play, wgEntity_t unit, int clicks) {
    (void)play;
    (void)unit;
    (void)clicks;
}

void Control_ClickItem(play_t *play, int inventory_slot, int mouse_button) {
    (void)play;
    (void)inventory_slot;
    (void)mouse_button;
}

void Control_ClickQueue(play_t *play, int position) {
    (void)play;
    (void)position;
}

void Control_SelectIdleWorker(play_t *play) {
    (void)play;
}
