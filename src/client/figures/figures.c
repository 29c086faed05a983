#include "client/figures/figures.h"

struct figures_s {
    int unused;
};

figures_t *Figures_Create(play_t *play) {
    (void)play;
    return Client_Alloc(sizeof(figures_t));
}

void Figures_Destroy(figures_t *figures) {
    free(figures);
}

void Figures_Draw(play_t *play) {
    (void)play;
}

void Figures_DrawEffects(play_t *play) {
    (void)play;
}

wgEntity_t Figures_Pick(const play_t *play, point_t point) {
    (void)play;
    (void)point;
    return (wgEntity_t){ 0 };
}

void Figures_PaintPortrait(play_t *play, rect_t rect, uint32_t type, uint32_t team_color) {
    (void)play;
    (void)rect;
    (void)type;
    (void)team_color;
}
