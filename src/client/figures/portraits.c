#include "client/figures/portraits.h"

enum {
    CELL_PIXELS = 192,
    CELLS_ACROSS = 8,
    CELL_COUNT = CELLS_ACROSS * CELLS_ACROSS,
    SHEET_PIXELS = CELL_PIXELS * CELLS_ACROSS,
    SMALLEST_LEVEL = 3, // of the mipmaps; beyond it the cells would run together
};

#define FIELD_OF_VIEW 0.4F

typedef struct {
    const model_t *model;
    uint32_t team_color;
    uint64_t last_use;
} cell_t;

struct portraits_s {
    GLuint texture;
    GLuint depth;
    GLuint framebuffer;
    uint64_t uses;
    cell_t cells[CELL_COUNT];
};

static const light_t studio = { { { 0.7F, 0.35F, 0.62F } }, { { 0.62F, 0.57F, 0.48F } }, { { 0.52F, 0.53F, 0.6F } } };

portraits_t *Portraits_Create(void) {
    portraits_t *portraits = Client_Alloc(sizeof *portraits);
    glGenTextures(1, &portraits->texture);
    glBindTexture(GL_TEXTURE_2D, portraits->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, SHEET_PIXELS, SHEET_PIXELS, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, -0.6F);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, SMALLEST_LEVEL);
    glGenerateMipmap(GL_TEXTURE_2D);
    glGenRenderbuffers(1, &portraits->depth);
    glBindRenderbuffer(GL_RENDERBUFFER, portraits->depth);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, SHEET_PIXELS, SHEET_PIXELS);
    glGenFramebuffers(1, &portraits->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, portraits->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, portraits->texture, 0);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, portraits->depth);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return portraits;
}

void Portraits_Destroy(portraits_t *portraits) {
    glDeleteFramebuffers(1, &portraits->framebuffer);
    glDeleteRenderbuffers(1, &portraits->depth);
    glDeleteTextures(1, &portraits->texture);
    free(portraits);
}

static mat4s ViewOf(modelSize_t size) {
    const float half = size.is_upright ? 0.42F * size.height : fmaxf(0.6F * size.height, 1.35F * size.radius);
    const vec3s target = { { 0, 0, size.height * (size.is_upright ? 0.66F : 0.45F) } };
    const float distance = half / tanf(FIELD_OF_VIEW / 2);
    const vec3s eye = glms_vec3_muladds(glms_vec3_normalize((vec3s){ { 1, -0.55F, 0.36F } }), distance, target);
    return glms_mat4_mul(glms_perspective(FIELD_OF_VIEW, 1, distance / 4, distance * 2),
                         glms_lookat(eye, target, GLMS_ZUP));
}

static void Render(const portraits_t *portraits, batch_t *batch, int index) {
    const cell_t *cell = &portraits->cells[index];
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    const int left = index % CELLS_ACROSS * CELL_PIXELS;
    const int bottom = index / CELLS_ACROSS * CELL_PIXELS;
    glBindFramebuffer(GL_FRAMEBUFFER, portraits->framebuffer);
    glViewport(left, bottom, CELL_PIXELS, CELL_PIXELS);
    glScissor(left, bottom, CELL_PIXELS, CELL_PIXELS);
    glEnable(GL_SCISSOR_TEST);
    glDepthMask(GL_TRUE);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);

    pose_t pose = Pose_Standing(glms_vec3_zero(), 0);
    pose.team = Color_Opaque(cell->team_color);
    pose.is_close_up = true;
    Model_Draw(cell->model, &pose, batch);
    Batch_Flush(batch, ViewOf(Model_Size(cell->model)), studio);

    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
    glBindTexture(GL_TEXTURE_2D, portraits->texture);
    glGenerateMipmap(GL_TEXTURE_2D);
}

static int CellFor(portraits_t *portraits, batch_t *batch, const model_t *model, uint32_t team_color) {
    int oldest = 0;
    for (int i = 0; i < CELL_COUNT; i++) {
        const cell_t *cell = &portraits->cells[i];
        if (cell->model == model && cell->team_color == team_color)
            return i;
        if (cell->last_use < portraits->cells[oldest].last_use)
            oldest = i;
    }
    portraits->cells[oldest] = (cell_t){ model, .team_color = team_color };
    Render(portraits, batch, oldest);
    return oldest;
}

void Portraits_Paint(portraits_t *portraits, batch_t *batch, paint_t *paint, rect_t rect, const model_t *model,
                     uint32_t team_color) {
    const int index = CellFor(portraits, batch, model, team_color);
    portraits->cells[index].last_use = ++portraits->uses;
    const int row = index / CELLS_ACROSS;
    const float share = 1.F / CELLS_ACROSS;
    const rect_t part = { (float)(index % CELLS_ACROSS) * share, (float)(row + 1) * share, share, -share };
    const float side = fminf(rect.width, rect.height);
    const rect_t square = { rect.x + (rect.width - side) / 2, rect.y + rect.height - side, side, side };
    Paint_Gradient(paint, rect, Color_Opaque(0x141A26),
                   Color_Mix(Color_Opaque(0x3A4658), Color_Opaque(team_color), 0.15F));
    Paint_Picture(paint, square, portraits->texture, part, Color_Opaque(0xFFFFFF));
}
