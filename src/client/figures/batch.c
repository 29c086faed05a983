#include "client/figures/batch.h"

typedef LIST(solid_t) solids_t;

typedef struct {
    LIST(vec3s) corners;
    LIST(GLuint) indexes;
} mesh_t;

struct batch_s {
    GLuint program;
    GLuint vertex_array;
    GLuint corner_buffer;
    GLuint index_buffer;
    GLuint solid_buffer;
    int first_index[SHAPE_COUNT + 1];
    solids_t opaque[SHAPE_COUNT];
    solids_t translucent[SHAPE_COUNT];
};

static const char vertex_source[] = "layout(location = 0) in vec3 corner;\n"
                                    "layout(location = 1) in mat4 transform;\n"
                                    "layout(location = 5) in vec2 taper_and_glow;\n"
                                    "layout(location = 6) in vec4 color_in;\n"
                                    "uniform mat4 view;\n"
                                    "out vec3 place;\n"
                                    "out float shade;\n"
                                    "flat out vec4 color;\n"
                                    "flat out float glow;\n"
                                    "void main() {\n"
                                    "    vec2 across = corner.xy * (1.0 - taper_and_glow.x * corner.z);\n"
                                    "    place = (transform * vec4(across, corner.z, 1.0)).xyz;\n"
                                    "    gl_Position = view * vec4(place, 1.0);\n"
                                    "    shade = 0.92 + 0.2 * (corner.z - 0.5) * normalize(transform[2].xyz).z;\n"
                                    "    color = color_in;\n"
                                    "    glow = taper_and_glow.y;\n"
                                    "}\n";

// A solid darkens towards its foot, which parts it from its neighbours.
// A face's normal comes from its slope on the screen, so faces share their corners and any stretch is lit rightly.
static const char fragment_source[] =
    "in vec3 place;\n"
    "in float shade;\n"
    "flat in vec4 color;\n"
    "flat in float glow;\n"
    "uniform vec3 sun;\n"
    "uniform vec3 direct;\n"
    "uniform vec3 ambient;\n"
    "out vec4 result;\n"
    "void main() {\n"
    "    vec3 normal = normalize(cross(dFdx(place), dFdy(place)));\n"
    "    vec3 light = ambient * (1.05 + 0.15 * normal.z) + direct * max(dot(normal, sun), 0.0);\n"
    "    result = vec4(color.rgb * mix(shade * light, vec3(0.95 + 0.15 * normal.z), glow), color.a);\n"
    "}\n";

static void AddFace(mesh_t *mesh, int first, int second, int third) {
    LIST_PUSH(&mesh->indexes, (GLuint)first);
    LIST_PUSH(&mesh->indexes, (GLuint)second);
    LIST_PUSH(&mesh->indexes, (GLuint)third);
}

// Returns its first corner. `twist` is in sides.
static int AddHoop(mesh_t *mesh, int sides, float radius, float height, float twist) {
    for (int side = 0; side < sides; side++) {
        const float angle = ((float)side + twist) * 2 * GLM_PIf / (float)sides;
        LIST_PUSH(&mesh->corners, (vec3s){ { radius * cosf(angle), radius * sinf(angle), height } });
    }
    return mesh->corners.count - sides;
}

static void AddBand(mesh_t *mesh, int sides, int lower, int upper) {
    for (int side = 0; side < sides; side++) {
        const int next = (side + 1) % sides;
        AddFace(mesh, lower + side, lower + next, upper + side);
        AddFace(mesh, lower + next, upper + next, upper + side);
    }
}

static void AddLid(mesh_t *mesh, int sides, int hoop, bool faces_up) {
    for (int side = 2; side < sides; side++)
        AddFace(mesh, hoop, hoop + side - faces_up, hoop + side - !faces_up);
}

static void AddPoint(mesh_t *mesh, int sides, int hoop, bool faces_up) {
    const int tip = AddHoop(mesh, 1, 0, faces_up, 0);
    for (int side = 0; side < sides; side++)
        AddFace(mesh, tip, hoop + (side + !faces_up) % sides, hoop + (side + faces_up) % sides);
}

static int AddColumn(mesh_t *mesh, int sides, float radius) {
    const int lower = AddHoop(mesh, sides, radius, 0, 0.5F);
    const int upper = AddHoop(mesh, sides, radius, 1, 0.5F);
    AddBand(mesh, sides, lower, upper);
    AddLid(mesh, sides, lower, false);
    AddLid(mesh, sides, upper, true);
    return upper;
}

static void AddShape(mesh_t *mesh, shape_t shape) {
    if (shape == SPIKE) {
        const int base = AddHoop(mesh, 4, GLM_SQRT1_2f, 0, 0.5F);
        AddLid(mesh, 4, base, false);
        AddPoint(mesh, 4, base, true);
    } else if (shape == BALL) {
        const int lower = AddHoop(mesh, 5, 0.52F, 0.26F, 0);
        const int upper = AddHoop(mesh, 5, 0.52F, 0.76F, 0.5F);
        AddBand(mesh, 5, lower, upper);
        AddPoint(mesh, 5, lower, false);
        AddPoint(mesh, 5, upper, true);
    } else if (shape == PRISM || shape == DRUM) {
        AddColumn(mesh, shape == PRISM ? 6 : 10, 0.52F);
    } else {
        const int top = AddColumn(mesh, 4, GLM_SQRT1_2f);
        for (int corner = top; shape == ROOF && corner < mesh->corners.count; corner++)
            mesh->corners.items[corner].y = 0;
    }
}

static void UploadShapes(batch_t *batch) {
    mesh_t mesh = { 0 };
    for (shape_t shape = BOX; shape < SHAPE_COUNT; shape++) {
        AddShape(&mesh, shape);
        batch->first_index[shape + 1] = mesh.indexes.count;
    }
    glBindBuffer(GL_ARRAY_BUFFER, batch->corner_buffer);
    glBufferData(GL_ARRAY_BUFFER, mesh.corners.count * (GLsizeiptr)sizeof(vec3s), mesh.corners.items, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, batch->index_buffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, mesh.indexes.count * (GLsizeiptr)sizeof(GLuint), mesh.indexes.items,
                 GL_STATIC_DRAW);
    Gl_Describe(0, 3, GL_FLOAT, sizeof(vec3s), 0);
    LIST_FREE(&mesh.corners);
    LIST_FREE(&mesh.indexes);
}

static void DescribeSolid(GLuint index, int count, GLenum type, size_t offset) {
    Gl_Describe(index, count, type, sizeof(solid_t), offset);
    glVertexAttribDivisor(index, 1);
}

batch_t *Batch_Create(void) {
    batch_t *batch = Client_Alloc(sizeof *batch);
    batch->program = Gl_Program(vertex_source, fragment_source);
    glGenVertexArrays(1, &batch->vertex_array);
    glGenBuffers(1, &batch->corner_buffer);
    glGenBuffers(1, &batch->index_buffer);
    glGenBuffers(1, &batch->solid_buffer);
    glBindVertexArray(batch->vertex_array);
    UploadShapes(batch);
    glBindBuffer(GL_ARRAY_BUFFER, batch->solid_buffer);
    for (GLuint column = 0; column < 4; column++)
        DescribeSolid(1 + column, 4, GL_FLOAT, offsetof(solid_t, transform) + column * sizeof(vec4s));
    DescribeSolid(5, 2, GL_FLOAT, offsetof(solid_t, taper));
    DescribeSolid(6, 4, GL_UNSIGNED_BYTE, offsetof(solid_t, color));
    return batch;
}

void Batch_Destroy(batch_t *batch) {
    for (shape_t shape = BOX; shape < SHAPE_COUNT; shape++) {
        LIST_FREE(&batch->opaque[shape]);
        LIST_FREE(&batch->translucent[shape]);
    }
    glDeleteProgram(batch->program);
    glDeleteVertexArrays(1, &batch->vertex_array);
    glDeleteBuffers(3, (GLuint[]){ batch->corner_buffer, batch->index_buffer, batch->solid_buffer });
    free(batch);
}

void Batch_Add(batch_t *batch, shape_t shape, const solid_t *solid) {
    solids_t *solids = solid->color.alpha == UINT8_MAX ? &batch->opaque[shape] : &batch->translucent[shape];
    LIST_PUSH(solids, *solid);
}

static void DrawLayer(const batch_t *batch, solids_t *layer) {
    for (shape_t shape = BOX; shape < SHAPE_COUNT; shape++) {
        solids_t *solids = &layer[shape];
        if (!solids->count)
            continue;
        glBufferData(GL_ARRAY_BUFFER, solids->count * (GLsizeiptr)sizeof(solid_t), solids->items, GL_STREAM_DRAW);
        const int first = batch->first_index[shape];
        Gl_DrawIndexedTriangles(first, batch->first_index[shape + 1] - first, solids->count);
        solids->count = 0;
    }
}

void Batch_Flush(batch_t *batch, mat4s view, light_t light) {
    glUseProgram(batch->program);
    glUniformMatrix4fv(glGetUniformLocation(batch->program, "view"), 1, GL_FALSE, view.raw[0]);
    glUniform3fv(glGetUniformLocation(batch->program, "sun"), 1, light.direction.raw);
    glUniform3fv(glGetUniformLocation(batch->program, "direct"), 1, light.direct.raw);
    glUniform3fv(glGetUniformLocation(batch->program, "ambient"), 1, light.ambient.raw);
    glBindVertexArray(batch->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, batch->solid_buffer);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    DrawLayer(batch, batch->opaque);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    DrawLayer(batch, batch->translucent);
    glDisable(GL_BLEND);
    glDisable(GL_CULL_FACE);
}
