#include "client/land/layer.h"

#include <cglm/util.h>
#include <string.h>

#include "client/core/list.h"

#define FADE_SECONDS 0.4F // from nothing to full

GLuint Layer_CreateTexture(const wgTerrain_t *terrain, GLenum format) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, terrain->width, terrain->height, 0, format, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

layer_t Layer_Create(const wgTerrain_t *terrain) {
    const size_t size = (size_t)terrain->width * (size_t)terrain->height;
    return (layer_t){ .width = terrain->width,
                      .height = terrain->height,
                      .wanted = Client_Alloc(size),
                      .blurred = Client_Alloc(size),
                      .shown = Client_Alloc(size),
                      .texture = Layer_CreateTexture(terrain, GL_RED) };
}

void Layer_Free(layer_t *layer) {
    free(layer->wanted);
    free(layer->blurred);
    free(layer->shown);
    glDeleteTextures(1, &layer->texture);
}

static void BlurRow(const layer_t *layer, int row) {
    const int width = layer->width;
    const uint8_t *middle = &layer->wanted[row * width];
    const uint8_t *south = row > 0 ? middle - width : middle;
    const uint8_t *north = row + 1 < layer->height ? middle + width : middle;
    uint8_t *blurred = &layer->blurred[row * width];
    int here = south[0] + 2 * middle[0] + north[0];
    int west = here;
    for (int column = 0; column < width; column++) {
        const int next = column + 1 < width ? column + 1 : column;
        const int east = south[next] + 2 * middle[next] + north[next];
        blurred[column] = (uint8_t)((west + 2 * here + east) / 16);
        west = here;
        here = east;
    }
}

void Layer_Commit(layer_t *layer) {
    for (int row = 0; row < layer->height; row++)
        BlurRow(layer, row);
    layer->is_settled = false;
}

static void Approach(uint8_t *shown, const uint8_t *goal, int count, int step) {
    for (int i = 0; i < count; i++) {
        const int gap = goal[i] - shown[i];
        shown[i] = (uint8_t)(shown[i] + (gap > step ? step : gap < -step ? -step : gap));
    }
}

void Layer_Advance(layer_t *layer, float seconds) {
    if (layer->is_settled)
        return;
    const int step = (int)glm_clamp(seconds / FADE_SECONDS * UINT8_MAX, 1, UINT8_MAX);
    const int width = layer->width;
    layer->is_settled = true;
    for (int start = 0; start < width * layer->height; start += width)
        if (memcmp(&layer->shown[start], &layer->blurred[start], (size_t)width) != 0) {
            Approach(&layer->shown[start], &layer->blurred[start], width, step);
            layer->is_settled = false;
        }
    glBindTexture(GL_TEXTURE_2D, layer->texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, layer->height, GL_RED, GL_UNSIGNED_BYTE, layer->shown);
}

int Layer_TileAt(const wgTerrain_t *terrain, float x, float y) {
    const int column = (int)glm_clamp((x - terrain->bounds.left) / WG_TILE_SIZE, 0, (float)(terrain->width - 1));
    const int row = (int)glm_clamp((y - terrain->bounds.bottom) / WG_TILE_SIZE, 0, (float)(terrain->height - 1));
    return row * terrain->width + column;
}
