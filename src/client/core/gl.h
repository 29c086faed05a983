// What every drawer needs of OpenGL 3.3. All drawing goes through the Gl_Draw calls, which count it.
#pragma once

#include <epoxy/gl.h>

// The sources leave out the #version line. They are our own, so one that does not compile ends the program.
GLuint Gl_Program(const char *vertex_source, const char *fragment_source);

// Of a vertex's member in the bound buffer. Integers are read as shares of their range.
void Gl_Describe(GLuint index, int count, GLenum type, size_t stride, size_t offset);

void Gl_DrawTriangles(int first, int count, int instances);
void Gl_DrawIndexedTriangles(int first, int count, int instances); // with 32-bit indexes

// How many there have been since it was last asked.
int Gl_TakeDrawCalls(void);
