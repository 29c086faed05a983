// The camera, as far as scripts can read it back.
#include "natives/n_native.h"

enum {
    HIGH_CORNER = 2, // in a tag, above the axis
    BOUNDS_CORNERS = 4,
};

static void SetCameraBounds(jassCall_t *call) {
    box_t bounds = { N_Point(call, 0), N_Point(call, 0) };
    for (int i = 1; i < BOUNDS_CORNERS; i++) {
        const vec2_t corner = N_Point(call, 2 * i);
        bounds.low = (vec2_t){ Math_Min(bounds.low.x, corner.x), Math_Min(bounds.low.y, corner.y) };
        bounds.high = (vec2_t){ Math_Max(bounds.high.x, corner.x), Math_Max(bounds.high.y, corner.y) };
    }
    world->script->camera.bounds = bounds;
}

static void GetBound(jassCall_t *call) {
    const box_t *bounds = &world->script->camera.bounds;
    N_ReturnPlace(call, N_HasTag(call, HIGH_CORNER) ? bounds->high : bounds->low);
}

// How far the camera's bounds lie inside the playable area: left, right, top, bottom.
static void GetCameraMargin(jassCall_t *call) {
    const box_t inner = world->stage->camera_bounds;
    const box_t outer = world->stage->playable;
    const float margins[] = { inner.low.x - outer.low.x, outer.high.x - inner.high.x, outer.high.y - inner.high.y,
                              inner.low.y - outer.low.y };
    const int side = Jass_Integer(call, 0);
    if (side >= 0 && side < (int)COUNT_OF(margins))
        Jass_ReturnReal(call, margins[side]);
}

static void SetCameraPosition(jassCall_t *call) {
    scriptCamera_t *camera = &world->script->camera;
    camera->target = Box_Nearest(camera->bounds, N_Point(call, 0));
}

static void GetTarget(jassCall_t *call) {
    N_ReturnPlace(call, world->script->camera.target);
}

static const jassNative_t natives[] = {
    PRESENTATION(SetCameraBounds, "real, real, real, real, real, real, real, real"),
    VARIANT(GetCameraBoundMinX, "-> real", GetBound, AXIS_X),
    VARIANT(GetCameraBoundMinY, "-> real", GetBound, AXIS_Y),
    VARIANT(GetCameraBoundMaxX, "-> real", GetBound, HIGH_CORNER | AXIS_X),
    VARIANT(GetCameraBoundMaxY, "-> real", GetBound, HIGH_CORNER | AXIS_Y),
    NATIVE(GetCameraMargin, "integer -> real"),
    PRESENTATION(SetCameraPosition, "real, real"),
    PRESENTATION_VARIANT(PanCameraTo, "real, real", SetCameraPosition, 0),
    PRESENTATION_VARIANT(PanCameraToTimed, "real, real, real", SetCameraPosition, 0),
    VARIANT(GetCameraTargetPositionX, "-> real", GetTarget, AXIS_X),
    VARIANT(GetCameraTargetPositionY, "-> real", GetTarget, AXIS_Y),
    VARIANT(GetCameraTargetPositionLoc, "-> location", GetTarget, BY_LOCATION),
    CUE(SetCameraQuickPosition, "real, real"),
};

const topic_t camera_topic = { natives, COUNT_OF(natives) };
