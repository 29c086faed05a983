// The models of the scenery, drawn in one batch for each shape.
#pragma once

#include "client/core/camera.h"
#include "client/land/facets.h"

// Each stands on the origin and reaches about 1 to either side and 1 up.
typedef enum {
    PROP_CONIFER,
    PROP_BROADLEAF,
    PROP_STUMP,
    PROP_ROCKS,
    PROP_CRATE,
    PROP_GATE, // it runs along x
    PROP_BLOCK,
    PROP_SHAPE_COUNT,
} propShape_t;

typedef struct {
    vec3s place;
    float facing;
    vec3s size;
    color_t tint;
    propShape_t shape;
} prop_t;

typedef LIST(prop_t) propList_t;

typedef struct {
    mesh_t mesh;
    int starts[PROP_SHAPE_COUNT + 1]; // each shape's first vertex
    GLuint instance_buffer;
    propList_t batches[PROP_SHAPE_COUNT];
} props_t;

props_t Props_Create(void);
void Props_Free(props_t *props);

// With the program that is in use, which gets the members of prop_t as attributes 4 to 7.
void Props_Draw(props_t *props, const propList_t *list, const camera_t *camera);

// A vertex's alpha is how much of the prop's tint it takes.
void Props_AddShape(facets_t *facets, propShape_t shape);
