/* canvas.c: makes the framebuffer. Its depth is a texture too, since only a shader can read depth in WebGL2. */
#include "gl/canvas.h"

#include "platform/gl_pixels.h"

typedef struct DepthStorage {
    GLint internal_format;
    GLenum type;
} DepthStorage;

static DepthStorage depth_storage(Target target)
{
    if (target.depth_format == DEPTH_FLOAT)
        return target.has_stencil ? (DepthStorage){GL_DEPTH32F_STENCIL8, GL_FLOAT_32_UNSIGNED_INT_24_8_REV}
                                  : (DepthStorage){GL_DEPTH_COMPONENT32F, GL_FLOAT};
    if (target.has_stencil)
        return (DepthStorage){GL_DEPTH24_STENCIL8, GL_UNSIGNED_INT_24_8};
    return target.depth_format == DEPTH_16 ? (DepthStorage){GL_DEPTH_COMPONENT16, GL_UNSIGNED_SHORT}
                                           : (DepthStorage){GL_DEPTH_COMPONENT24, GL_UNSIGNED_INT};
}

static GLuint bind_new_texture(GLint filter)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

GLuint gl_canvas_make_depth(Target target)
{
    DepthStorage storage = depth_storage(target);
    GLuint depth = bind_new_texture(GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, storage.internal_format, target.width, target.height, 0,
                 target.has_stencil ? GL_DEPTH_STENCIL : GL_DEPTH_COMPONENT, storage.type, NULL);
    glBindTexture(GL_TEXTURE_2D, 0);
    return depth;
}

void gl_canvas_attach_depth(GLuint depth, bool has_stencil)
{
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D, has_stencil ? depth : 0, 0);
    if (!has_stencil)
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth, 0);
}

bool gl_canvas_refuse(int width, int height, Problem *problem)
{
    return problem_refuse(problem, "no-room-for-picture",
                          "The graphics driver has no room for a picture of %d x %d. Choose a smaller size.", width,
                          height);
}

bool gl_canvas_create(GlCanvas *canvas, Target target, Problem *problem)
{
    *canvas = (GlCanvas){.target = target};
    gl_context_forget_errors();
    glGenFramebuffers(1, &canvas->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->framebuffer);

    canvas->color = bind_new_texture(GL_LINEAR);
    gl_pixels_upload(GL_TEXTURE_2D, 0, target.width, target.height, NULL);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, canvas->color, 0);
    glBindTexture(GL_TEXTURE_2D, 0);
    if (target.depth_format != DEPTH_NONE) {
        canvas->depth = gl_canvas_make_depth(target);
        gl_canvas_attach_depth(canvas->depth, target.has_stencil);
    }

    if (glGetError() == GL_NO_ERROR && glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE)
        return true;
    gl_canvas_destroy(canvas);
    return gl_canvas_refuse(target.width, target.height, problem);
}

void gl_canvas_destroy(GlCanvas *canvas)
{
    glDeleteFramebuffers(1, &canvas->framebuffer);
    glDeleteTextures(1, &canvas->color);
    glDeleteTextures(1, &canvas->depth);
    *canvas = (GlCanvas){0};
}
