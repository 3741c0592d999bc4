#include "scenes/plain_gl.h"

#include <glad/gl.h>
#include <stddef.h>
#include <stdlib.h>

#include "base/memory.h"

static const char VERTEX_SHADER[] = "uniform mat4 model, view, projection;\n"
                                    "layout(location = 0) in vec3 position;\n"
                                    "layout(location = 1) in vec3 own_color;\n"
                                    "layout(location = 2) in vec2 own_uv;\n"
                                    "SHADING out vec3 color; out vec2 uv;\n"
                                    "void main() {\n"
                                    "    gl_Position = projection * view * model * vec4(position, 1.0);\n"
                                    "    color = own_color; uv = own_uv;\n"
                                    "}\n";
static const char FRAGMENT_SHADER[] = "uniform sampler2D picture; SHADING in vec3 color; in vec2 uv; out vec4 result;\n"
                                      "void main() { result = vec4(color, 1.0) * texture(picture, uv); }\n";

static GLuint use_program(const PlainDraw *draw)
{
    const GLuint program = glCreateProgram();
    for (int i = 0; i < 2; i++) {
        const GLuint shader = glCreateShader(i ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        const char *parts[] = {"#version 330 core\n#define SHADING ", draw->flat ? "flat\n" : "smooth\n",
                               i ? FRAGMENT_SHADER : VERTEX_SHADER};
        glShaderSource(shader, 3, parts, NULL);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "model"), 1, GL_FALSE, draw->model);
    glUniformMatrix4fv(glGetUniformLocation(program, "view"), 1, GL_FALSE, draw->view);
    glUniformMatrix4fv(glGetUniformLocation(program, "projection"), 1, GL_FALSE, draw->projection);
    return program;
}

static void use_texture(const PlainDraw *draw, GLuint texture)
{
    static const unsigned char white[4] = {255, 255, 255, 255};
    const GLsizei side = draw->texels ? 2 : 1;
    glActiveTexture(GL_TEXTURE0);
    glBindSampler(0, 0);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 draw->texels ? *draw->texels : white);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

static void use_vertices(const PlainDraw *draw, GLuint array, GLuint buffer)
{
    glBindVertexArray(array);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, draw->vertex_count * (GLsizeiptr)sizeof(PlainVertex), draw->vertices, GL_STATIC_DRAW);
    const size_t offsets[] = {offsetof(PlainVertex, position), offsetof(PlainVertex, color), offsetof(PlainVertex, uv)};
    for (GLuint i = 0; i < 3; i++) {
        glEnableVertexAttribArray(i);
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer */
        glVertexAttribPointer(i, i < 2 ? 3 : 2, GL_FLOAT, GL_FALSE, sizeof(PlainVertex), (const void *)offsets[i]);
    }
}

static void use_target(GLuint framebuffer, const GLuint buffers[2], int width, int height)
{
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    for (int i = 0; i < 2; i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffers[i]);
        glRenderbufferStorage(GL_RENDERBUFFER, i ? GL_DEPTH_COMPONENT24 : GL_RGBA8, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, i ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                                  buffers[i]);
    }
    glViewport(0, 0, width, height);
}

/* A new context's state, since the GL path shares this one, and then the depth test. */
static void use_state(const PlainDraw *draw)
{
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    glDisable(GL_STENCIL_TEST);
    glFrontFace(GL_CCW);
    glProvokingVertex(GL_LAST_VERTEX_CONVENTION);
    glColorMask(1, 1, 1, 1);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LESS);
    glClearColor(0, 0, 0, 1);
    glClearDepth(1);
    glEnable(GL_DEPTH_TEST);
    (draw->culled ? glEnable : glDisable)(GL_CULL_FACE);
    glCullFace(draw->culled ? draw->culled : GL_BACK);
}

Image plain_gl_draw(const PlainDraw *draw, int width, int height)
{
    GLuint framebuffer, targets[2], array, buffer, texture;
    glGenFramebuffers(1, &framebuffer);
    glGenRenderbuffers(2, targets);
    glGenVertexArrays(1, &array);
    glGenBuffers(1, &buffer);
    glGenTextures(1, &texture);
    const GLuint program = use_program(draw);
    use_target(framebuffer, targets, width, height);
    use_vertices(draw, array, buffer);
    use_texture(draw, texture);
    use_state(draw);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDrawArrays(draw->mode, 0, draw->vertex_count);

    Image picture = image_create(width, height);
    for (int y = 0; y < height; y++) /* OpenGL's rows run from the bottom */
        glReadPixels(0, y, width, 1, GL_BGRA, GL_UNSIGNED_BYTE, picture.pixels + (height - 1 - y) * width);
    glDeleteProgram(program);
    glDeleteTextures(1, &texture);
    glDeleteBuffers(1, &buffer);
    glDeleteVertexArrays(1, &array);
    glDeleteRenderbuffers(2, targets);
    glDeleteFramebuffers(1, &framebuffer);
    return picture;
}
