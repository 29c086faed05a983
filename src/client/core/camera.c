#include "client/core/camera.h"

#define PITCH glm_rad(56)
#define FIELD_OF_VIEW glm_rad(42)
#define LOOK_BEHIND 0.07F // of the distance, so that the focus is in the middle of what the HUD leaves clear
#define SETTLING_RATE 5.F
#define VISIBLE_MARGIN 400.F
#define DEEPEST_DROP 500.F // how far below the focus the ground in view is taken to go
#define RAY_STRIDE 16.F
#define SHALLOWEST_RAY 0.1F // a drag can take the pointer above the window, and so above the horizon

static vec3s RayThrough(const camera_t *camera, point_t point) {
    const vec4s clip = { { 2 * point.x / camera->screen.x - 1, 1 - 2 * point.y / camera->screen.y, 0, 1 } };
    const vec4s place = glms_mat4_mulv(camera->inverse, clip);
    return glms_vec3_normalize(glms_vec3_sub(glms_vec3_divs(glms_vec3(place), place.w), camera->eye));
}

static wgBox_t VisibleBox(const camera_t *camera) {
    const vec3s corner = RayThrough(camera, (point_t){ 0, 0 });
    const vec3s near = RayThrough(camera, (point_t){ 0, camera->screen.y });
    const float above = camera->eye.z - camera->focus.z;
    const float reach = (above + DEEPEST_DROP) / -corner.z;
    const float half_width = -corner.x * reach + VISIBLE_MARGIN;
    return (wgBox_t){ camera->eye.x - half_width, camera->eye.y + near.y * above / -near.z - VISIBLE_MARGIN,
                      camera->eye.x + half_width, camera->eye.y + corner.y * reach + VISIBLE_MARGIN };
}

void Camera_Update(camera_t *camera, const ground_t *ground, const window_t *window, float seconds) {
    const wgBox_t *limits = &ground->terrain.playable;
    camera->focus.x = glm_clamp(camera->focus.x, limits->left, limits->right);
    camera->focus.y = glm_clamp(camera->focus.y, limits->bottom, limits->top);
    const float height = Ground_Height(ground, camera->focus.x, camera->focus.y);
    camera->focus.z = glm_lerpc(camera->focus.z, height, seconds * SETTLING_RATE);

    const vec3s target = { { camera->focus.x, camera->focus.y - camera->distance * LOOK_BEHIND, camera->focus.z } };
    camera->eye = glms_vec3_add(target, glms_vec3_scale((vec3s){ { 0, -cosf(PITCH), sinf(PITCH) } }, camera->distance));
    camera->screen = (point_t){ window->width, window->height };
    const mat4s projection =
        glms_perspective(FIELD_OF_VIEW, window->width / window->height, camera->distance / 10, camera->distance * 5);
    camera->transform = glms_mat4_mul(projection, glms_lookat(camera->eye, target, (vec3s){ { 0, 0, 1 } }));
    camera->inverse = glms_mat4_inv(camera->transform);
    camera->visible = VisibleBox(camera);
}

bool Camera_Project(const camera_t *camera, vec3s place, point_t *point) {
    const vec4s clip = glms_mat4_mulv(camera->transform, glms_vec4(place, 1));
    if (clip.w <= 0)
        return false;
    *point = (point_t){ (clip.x / clip.w + 1) / 2 * camera->screen.x, (1 - clip.y / clip.w) / 2 * camera->screen.y };
    return true;
}

vec3s Camera_GroundAt(const camera_t *camera, const ground_t *ground, point_t point) {
    const vec3s ray = RayThrough(camera, point);
    vec3s place = camera->eye;
    for (int left = (int)(camera->distance * 5 / RAY_STRIDE);
         left > 0 && place.z > Ground_Height(ground, place.x, place.y); left--)
        place = glms_vec3_muladds(ray, RAY_STRIDE, place);
    return glms_vec3_muladds(
        ray, glm_clamp((Ground_Height(ground, place.x, place.y) - place.z) / ray.z, -RAY_STRIDE, 0), place);
}

vec3s Camera_LevelAt(const camera_t *camera, float height, point_t point) {
    const vec3s ray = RayThrough(camera, point);
    return glms_vec3_muladds(ray, (height - camera->eye.z) / fminf(ray.z, -SHALLOWEST_RAY), camera->eye);
}
