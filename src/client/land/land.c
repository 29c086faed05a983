#include "client/land/land.h"

struct land_s {
    int unused;
};

land_t *Land_Create(play_t *play) {
    (void)play;
    return Client_Alloc(sizeof(land_t));
}

void Land_Destroy(land_t *land) {
    free(land);
}

void Land_DrawGround(play_t *play) {
    (void)play;
}

void Land_DrawWater(play_t *play) {
    (void)play;
}

light_t Land_Light(const play_t *play) {
    (void)play;
    return (light_t){ 0 };
}

GLuint Land_MapTexture(const play_t *play) {
    (void)play;
    return (GLuint){ 0 };
}

GLuint Land_FogTexture(const play_t *play) {
    (void)play;
    return (GLuint){ 0 };
}
