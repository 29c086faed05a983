// The land's programs. Light and fog are worked out for each vertex, so that a software renderer has little to do for
// each pixel.
#pragma once

#include "client/core/gl.h"

GLuint Shaders_Ground(void);
GLuint Shaders_Water(void);
GLuint Shaders_Props(void);
