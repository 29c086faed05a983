#include "client/figures/sprites.h"

#include "client/core/gl.h"
#include "client/core/list.h"

#define PATCH_SIZE 96.F // of ground that is taken to be flat
#define MOST_PATCHES 24 // along a side
#define CRISP_EDGE 2.5F // in the world's units

typedef struct {
    vec3s place;
    vec2s offset; // from the middle, in radii
    vec3s style;  // the hole's radius, the blur and the glow
    color_t color;
} vertex_t;

struct sprites_s {
    const camera_t *camera;
    const ground_t *ground;
    GLuint program;
    GLuint vertex_array;
    GLuint buffer;
    LIST(vertex_t) vertices;
};

// A sprite slides a little towards the eye, which keeps its place on the screen and lifts it clear of bumps.
static const char vertex_source[] = "layout(location = 0) in vec3 place;\n"
                                    "layout(location = 1) in vec2 offset_in;\n"
                                    "layout(location = 2) in vec3 style;\n"
                                    "layout(location = 3) in vec4 color_in;\n"
                                    "uniform mat4 view;\n"
                                    "uniform vec3 eye;\n"
                                    "out vec2 offset;\n"
                                    "flat out vec2 edge;\n"
                                    "flat out vec4 color;\n"
                                    "void main() {\n"
                                    "    gl_Position = view * vec4(place + 10.0 * normalize(eye - place), 1.0);\n"
                                    "    offset = offset_in;\n"
                                    "    edge = vec2(style.x, 1.0 / style.y);\n"
                                    "    color = color_in.a * vec4(color_in.rgb, 1.0 - style.z);\n"
                                    "}\n";

static const char fragment_source[] = "in vec2 offset;\n"
                                      "flat in vec2 edge;\n"
                                      "flat in vec4 color;\n"
                                      "out vec4 result;\n"
                                      "void main() {\n"
                                      "    float reach = length(offset);\n"
                                      "    float depth = min(1.0 - reach, reach - edge.x);\n"
                                      "    result = color * smoothstep(0.0, 1.0, depth * edge.y);\n"
                                      "}\n";

sprites_t *Sprites_Create(const camera_t *camera, const ground_t *ground) {
    sprites_t *sprites = Client_Alloc(sizeof *sprites);
    *sprites = (sprites_t){ camera, ground, .program = Gl_Program(vertex_source, fragment_source) };
    glGenVertexArrays(1, &sprites->vertex_array);
    glGenBuffers(1, &sprites->buffer);
    glBindVertexArray(sprites->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, sprites->buffer);
    Gl_Describe(0, 3, GL_FLOAT, sizeof(vertex_t), offsetof(vertex_t, place));
    Gl_Describe(1, 2, GL_FLOAT, sizeof(vertex_t), offsetof(vertex_t, offset));
    Gl_Describe(2, 3, GL_FLOAT, sizeof(vertex_t), offsetof(vertex_t, style));
    Gl_Describe(3, 4, GL_UNSIGNED_BYTE, sizeof(vertex_t), offsetof(vertex_t, color));
    return sprites;
}

void Sprites_Destroy(sprites_t *sprites) {
    glDeleteProgram(sprites->program);
    glDeleteVertexArrays(1, &sprites->vertex_array);
    glDeleteBuffers(1, &sprites->buffer);
    LIST_FREE(&sprites->vertices);
    free(sprites);
}

static float Hole(const sprite_t *sprite) {
    return sprite->thickness > 0 ? 1 - sprite->thickness / sprite->radius : -1;
}

static vertex_t Vertex(const sprite_t *sprite, vec3s place, vec2s offset) {
    const float blur = fmaxf(sprite->blur, fminf(CRISP_EDGE / sprite->radius, 1));
    return (vertex_t){
        place, sprite->is_square ? glms_vec2_zero() : offset, { { Hole(sprite), blur, sprite->glow } }, sprite->color
    };
}

// Of a quad, whose corners go along one side and then along the opposite one.
static vec2s Corner(int index) {
    return (vec2s){ { index & 1 ? 1.F : -1.F, index & 2 ? 1.F : -1.F } };
}

static void AddQuad(sprites_t *sprites, const vertex_t *corners) {
    static const int order[] = { 0, 1, 2, 1, 3, 2 };
    for (int i = 0; i < COUNT_OF(order); i++)
        LIST_PUSH(&sprites->vertices, corners[order[i]]);
}

// `middle` and `half` are in radii.
static void LayPatch(sprites_t *sprites, vec2s center, const sprite_t *sprite, vec2s middle, float half) {
    const float reach = glms_vec2_norm(middle);
    if (!sprite->is_square && (reach - GLM_SQRT2f * half > 1 || reach + GLM_SQRT2f * half < Hole(sprite)))
        return;
    vertex_t corners[4];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        const vec2s offset = glms_vec2_muladds(Corner(i), half, middle);
        const vec2s point = glms_vec2_muladds(offset, sprite->radius, center);
        const vec3s place = { { point.x, point.y, Ground_Footing(sprites->ground, point.x, point.y) } };
        corners[i] = Vertex(sprite, place, offset);
    }
    AddQuad(sprites, corners);
}

void Sprites_Lay(sprites_t *sprites, float x, float y, sprite_t sprite) {
    if (!(sprite.radius > 0))
        return;
    const int patches = (int)fminf(ceilf(2 * sprite.radius / PATCH_SIZE), MOST_PATCHES);
    const float half = 1 / (float)patches;
    for (int row = 0; row < patches; row++)
        for (int column = 0; column < patches; column++) {
            const vec2s middle = { { (float)(2 * column + 1) * half - 1, (float)(2 * row + 1) * half - 1 } };
            LayPatch(sprites, (vec2s){ { x, y } }, &sprite, middle, half);
        }
}

// As long as `radius`, and square to both `direction` and the line of sight.
static vec3s Across(const sprites_t *sprites, vec3s place, vec3s direction, float radius) {
    return glms_vec3_scale_as(glms_vec3_cross(glms_vec3_sub(sprites->camera->eye, place), direction), radius);
}

void Sprites_Float(sprites_t *sprites, vec3s place, sprite_t sprite) {
    if (!(sprite.radius > 0))
        return;
    const vec3s up = Across(sprites, place, GLMS_XUP, sprite.radius);
    const vec3s right = Across(sprites, place, up, sprite.radius);
    vertex_t corners[4];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        const vec2s offset = Corner(i);
        corners[i] =
            Vertex(&sprite, glms_vec3_muladds(up, offset.y, glms_vec3_muladds(right, offset.x, place)), offset);
    }
    AddQuad(sprites, corners);
}

void Sprites_Stretch(sprites_t *sprites, vec3s from, vec3s to, sprite_t sprite) {
    const vec3s side = Across(sprites, from, glms_vec3_sub(to, from), sprite.radius);
    vertex_t corners[4];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        const vec2s offset = Corner(i);
        const vec3s place = glms_vec3_muladds(side, offset.x, offset.y < 0 ? from : to);
        corners[i] = Vertex(&sprite, place, (vec2s){ { offset.x, 0 } });
    }
    AddQuad(sprites, corners);
}

void Sprites_Flush(sprites_t *sprites) {
    glUseProgram(sprites->program);
    glUniformMatrix4fv(glGetUniformLocation(sprites->program, "view"), 1, GL_FALSE, sprites->camera->transform.raw[0]);
    glUniform3fv(glGetUniformLocation(sprites->program, "eye"), 1, sprites->camera->eye.raw);
    glBindVertexArray(sprites->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, sprites->buffer);
    glBufferData(GL_ARRAY_BUFFER, sprites->vertices.count * (GLsizeiptr)sizeof(vertex_t), sprites->vertices.items,
                 GL_STREAM_DRAW);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_FALSE);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    Gl_DrawTriangles(0, sprites->vertices.count, 1);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    sprites->vertices.count = 0;
}
