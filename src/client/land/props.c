#include "client/land/props.h"

props_t Props_Create(void) {
    props_t props = { 0 };
    facets_t facets = { 0 };
    for (propShape_t shape = 0; shape < PROP_SHAPE_COUNT; shape++) {
        Props_AddShape(&facets, shape);
        props.starts[shape + 1] = facets.count;
    }
    props.mesh = Mesh_Create(&facets);
    LIST_FREE(&facets);

    glGenBuffers(1, &props.instance_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, props.instance_buffer);
    Gl_Describe(4, 3, GL_FLOAT, sizeof(prop_t), offsetof(prop_t, place));
    Gl_Describe(5, 1, GL_FLOAT, sizeof(prop_t), offsetof(prop_t, facing));
    Gl_Describe(6, 3, GL_FLOAT, sizeof(prop_t), offsetof(prop_t, size));
    Gl_Describe(7, 4, GL_UNSIGNED_BYTE, sizeof(prop_t), offsetof(prop_t, tint));
    for (GLuint attribute = 4; attribute <= 7; attribute++)
        glVertexAttribDivisor(attribute, 1);
    return props;
}

void Props_Free(props_t *props) {
    Mesh_Free(&props->mesh);
    glDeleteBuffers(1, &props->instance_buffer);
    for (propShape_t shape = 0; shape < PROP_SHAPE_COUNT; shape++)
        LIST_FREE(&props->batches[shape]);
}

static bool IsInView(const prop_t *prop, vec4s planes[6]) {
    const float reach = 1.3F * fmaxf(prop->size.x, prop->size.y);
    const vec3s at = prop->place;
    vec3s box[] = { { { at.x - reach, at.y - reach, at.z } }, { { at.x + reach, at.y + reach, at.z + prop->size.z } } };
    return glms_aabb_frustum(box, planes);
}

void Props_Draw(props_t *props, const propList_t *list, const camera_t *camera) {
    vec4s planes[6];
    glms_frustum_planes(camera->transform, planes);
    LIST_EACH (const prop_t, prop, list)
        if (Camera_MaySee(camera, prop->place.x, prop->place.y) && IsInView(prop, planes))
            LIST_PUSH(&props->batches[prop->shape], *prop);

    glBindVertexArray(props->mesh.vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, props->instance_buffer);
    for (propShape_t shape = 0; shape < PROP_SHAPE_COUNT; shape++) {
        propList_t *batch = &props->batches[shape];
        if (!batch->count)
            continue;
        glBufferData(GL_ARRAY_BUFFER, batch->count * (GLsizeiptr)sizeof(prop_t), batch->items, GL_STREAM_DRAW);
        Gl_DrawTriangles(props->starts[shape], props->starts[shape + 1] - props->starts[shape], batch->count);
        batch->count = 0;
    }
}
