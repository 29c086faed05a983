// The tilted camera. It looks north and down at a point on the ground.
#pragma once

#include <cglm/struct.h>

#include "client/core/ground.h"
#include "client/core/window.h"

#define CAMERA_DISTANCE 1750.F

typedef struct {
    vec3s focus; // set x and y; the height follows the ground
    float distance;

    // From Camera_Update.
    vec3s eye;
    mat4s transform; // from the world to clip space
    mat4s inverse;
    point_t screen;  // the window's size
    wgBox_t visible; // holds everything that can be on the screen
} camera_t;

void Camera_Update(camera_t *camera, const ground_t *ground, const window_t *window, float seconds);

// False if the place is behind the camera.
bool Camera_Project(const camera_t *camera, vec3s place, point_t *point);
vec3s Camera_GroundAt(const camera_t *camera, const ground_t *ground, point_t point);
vec3s Camera_LevelAt(const camera_t *camera, float height, point_t point); // on a level plane

static inline bool Camera_MaySee(const camera_t *camera, float x, float y) {
    return x >= camera->visible.left && x <= camera->visible.right && y >= camera->visible.bottom &&
           y <= camera->visible.top;
}
