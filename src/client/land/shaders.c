#include "client/land/shaders.h"

#define VERTEX_PRELUDE                                                     \
    "layout(location = 0) in vec3 place;\n"                                \
    "layout(location = 1) in vec3 normal;\n"                               \
    "layout(location = 2) in vec4 color;\n"                                \
    "uniform mat4 transform;\n"                                            \
    "uniform vec4 map;\n" /* its corner and its size */                    \
    "uniform vec3 sun, direct, ambient;\n"                                 \
    "uniform float time;\n"                                                \
    "uniform sampler2D fog, blight, shade;\n"                              \
    "float Read(sampler2D layer, vec3 at) {\n"                             \
    "    return textureLod(layer, (at.xy - map.xy) / map.zw, 0.).r;\n"     \
    "}\n"                                                                  \
    "vec3 Light(vec3 facing) {\n"                                          \
    "    return ambient + direct * max(dot(facing, sun), 0.);\n"           \
    "}\n"                                                                  \
    "vec3 Fogged(vec3 lit, float clearness) {\n"                           \
    "    vec3 grey = dot(lit, vec3(.3, .55, .15)) * vec3(.85, 1., 1.2);\n" \
    "    return mix(grey, lit, .3 + .7 * clearness) * clearness;\n"        \
    "}\n"

static const char plain_fragment[] = "in vec3 lit;\n"
                                     "out vec4 pixel;\n"
                                     "void main() {\n"
                                     "    pixel = vec4(lit, 1.);\n"
                                     "}\n";

GLuint Shaders_Ground(void) {
    return Gl_Program(VERTEX_PRELUDE
                      "out vec3 lit;\n"
                      "void main() {\n"
                      "    vec3 blighted = vec3(.24, .17, .28) + .22 * color.g;\n"
                      "    vec3 soil = mix(color.rgb, blighted, .92 * smoothstep(.25, .65, Read(blight, place)));\n"
                      "    soil *= 1. - vec3(.5, .42, .36) * Read(shade, place);\n"
                      "    lit = Fogged(soil * Light(normal), Read(fog, place));\n"
                      "    gl_Position = transform * vec4(place, 1.);\n"
                      "}\n",
                      plain_fragment);
}

GLuint Shaders_Water(void) {
    return Gl_Program(VERTEX_PRELUDE "layout(location = 3) in float depth;\n"
                                     "out vec4 water;\n"
                                     "out vec2 shore;\n" // how far it is from the foam, and how bright that is
                                     "void main() {\n"
                                     "    float swell = sin(time * 1.3 + place.x * .011 + place.y * .017);\n"
                                     "    float glint = dot(normal.xy, vec2(cos(time * .9), sin(time * .9)));\n"
                                     "    float clearness = Read(fog, place);\n"
                                     "    vec3 light = Light(vec3(0., 0., 1.));\n"
                                     "    vec3 lit = color.rgb * light * (1. + .035 * glint + .03 * swell);\n"
                                     "    water = vec4(Fogged(lit, clearness), color.a);\n"
                                     "    shore = vec2(depth / (8. + 3. * swell), light.g * clearness * .9);\n"
                                     "    gl_Position = transform * vec4(place, 1.);\n"
                                     "}\n",
                      "in vec4 water;\n"
                      "in vec2 shore;\n"
                      "out vec4 pixel;\n"
                      "void main() {\n"
                      "    float foam = clamp(3. - 3. * shore.x, 0., .7);\n"
                      "    pixel = mix(water, vec4(shore.yyy, .9), foam);\n"
                      "    pixel.a *= clamp(shore.x * 6., 0., 1.);\n"
                      "}\n");
}

GLuint Shaders_Props(void) {
    return Gl_Program(VERTEX_PRELUDE
                      "layout(location = 4) in vec3 origin;\n"
                      "layout(location = 5) in float facing;\n"
                      "layout(location = 6) in vec3 size;\n"
                      "layout(location = 7) in vec4 tint;\n"
                      "out vec3 lit;\n"
                      "void main() {\n"
                      "    mat3 turn = mat3(cos(facing), sin(facing), 0., -sin(facing), cos(facing), 0., 0., 0., 1.);\n"
                      "    vec3 at = origin + turn * (place * size);\n"
                      "    vec3 paint = color.rgb * mix(vec3(1.), 2. * tint.rgb, color.a);\n"
                      "    lit = Fogged(paint * Light(turn * normalize(normal / size)), Read(fog, at));\n"
                      "    gl_Position = transform * vec4(at, 1.);\n"
                      "}\n",
                      plain_fragment);
}
