#include "client/core/gl.h"

#include <stdio.h>
#include <stdlib.h>

static int draw_calls;

static void Attach(GLuint program, GLenum kind, const char *source) {
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 2, (const char *[]){ "#version 330 core\n", source }, NULL);
    glCompileShader(shader);
    GLint compiled;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[2048];
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        fprintf(stderr, "waygate: a shader does not compile: %s\n", log);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLuint Gl_Program(const char *vertex_source, const char *fragment_source) {
    const GLuint program = glCreateProgram();
    Attach(program, GL_VERTEX_SHADER, vertex_source);
    Attach(program, GL_FRAGMENT_SHADER, fragment_source);
    glLinkProgram(program);
    GLint linked;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked)
        return program;
    char log[2048];
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    fprintf(stderr, "waygate: this OpenGL cannot run the game's shaders: %s\n", log);
    exit(EXIT_FAILURE);
}

void Gl_Describe(GLuint index, int count, GLenum type, size_t stride, size_t offset) {
    glEnableVertexAttribArray(index);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
    glVertexAttribPointer(index, count, type, type != GL_FLOAT, (GLsizei)stride, (const void *)offset);
}

void Gl_DrawTriangles(int first, int count, int instances) {
    if (count <= 0 || instances <= 0)
        return;
    glDrawArraysInstanced(GL_TRIANGLES, first, count, instances);
    draw_calls++;
}

void Gl_DrawIndexedTriangles(int first, int count, int instances) {
    if (count <= 0 || instances <= 0)
        return;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
    glDrawElementsInstanced(GL_TRIANGLES, count, GL_UNSIGNED_INT, (const void *)((size_t)first * sizeof(GLuint)),
                            instances);
    draw_calls++;
}

int Gl_TakeDrawCalls(void) {
    const int taken = draw_calls;
    draw_calls = 0;
    return taken;
}
