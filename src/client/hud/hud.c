#include "client/hud/hud.h"

struct hud_s {
    int unused;
};

hud_t *Hud_Create(play_t *play) {
    (void)play;
    return Client_Alloc(sizeof(hud_t));
}

void Hud_Destroy(hud_t *hud) {
    free(hud);
}

bool Hud_Handle(play_t *play, const SDL_Event *event) {
    (void)play;
    (void)event;
    return (bool){ 0 };
}

void Hud_Update(play_t *play) {
    (void)play;
}

void Hud_Draw(play_t *play) {
    (void)play;
}
