/* painter.c: see painter.h. The picture's first row is its top one, as in the renderers' pictures. */
#include "ui/painter.h"

#include <stddef.h>

#include "base/array.h"
#include "platform/gl_pixels.h"
#include "platform/gl_program.h"
#include "ui/strokes.h"

static const char vertex_shader[] = "layout(location = 0) in vec2 pixel;\n"
                                    "layout(location = 1) in vec2 vertex_uv;\n"
                                    "layout(location = 2) in vec4 vertex_color;\n"
                                    "uniform vec2 size;\n"
                                    "out vec2 uv;\n"
                                    "out vec4 color;\n"
                                    "void main() {\n"
                                    "    uv = vertex_uv;\n"
                                    "    color = vertex_color;\n"
                                    "    gl_Position = vec4(2.0 * pixel / size - 1.0, 0.0, 1.0);\n"
                                    "}\n";

#define INK(expression)                                                                                                \
    "in vec2 uv; in vec4 color; out vec4 result; uniform sampler2D image;\n"                                           \
    "void main() { result = " expression "; }\n"

static const char *const fragment_shaders[INK_COUNT] = {
    [INK_GLYPHS] = INK("vec4(color.rgb, color.a * texture(image, uv).r)"),
    [INK_SOLID] = INK("color"),
    [INK_IMAGE] = INK("texture(image, uv)"),
};

struct Painter {
    GLuint programs[INK_COUNT];
    GLuint vertex_array, vertex_buffer, index_buffer;
    GLuint glyphs;
    GLuint samplers[2]; /* by UiImage.smooth */
    GLuint framebuffer, picture;
    GLuint source_framebuffer; /* for copying from an image */
    int width, height;
    Damage damage;
    Strokes strokes;
};

static bool link_programs(Painter *painter, Problem *problem)
{
    for (int ink = 0; ink < INK_COUNT; ink++) {
        painter->programs[ink] =
            gl_program_create(&(ProgramSource){.texts = {vertex_shader, fragment_shaders[ink]}}, NULL);
        if (!painter->programs[ink])
            return problem_refuse(problem, "driver-refuses-shaders",
                                  "The graphics driver cannot compile the window's shaders. Update the driver.");
    }
    return true;
}

static void describe_vertices(Painter *painter)
{
    glGenVertexArrays(1, &painter->vertex_array);
    glGenBuffers(1, &painter->vertex_buffer);
    glGenBuffers(1, &painter->index_buffer);
    glBindVertexArray(painter->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, painter->vertex_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, painter->index_buffer);
    // NOLINTBEGIN(performance-no-int-to-ptr): OpenGL takes offsets as pointers
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(UiVertex), (void *)offsetof(UiVertex, x));
    glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(UiVertex), (void *)offsetof(UiVertex, u));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(UiVertex), (void *)offsetof(UiVertex, rgba));
    // NOLINTEND(performance-no-int-to-ptr)
    for (GLuint attribute = 0; attribute < 3; attribute++)
        glEnableVertexAttribArray(attribute);
    glBindVertexArray(0);
}

Painter *painter_create(Problem *problem)
{
    Painter *painter = memory_allocate(1, sizeof *painter);
    describe_vertices(painter);
    glGenTextures(1, &painter->glyphs);
    glGenFramebuffers(1, &painter->framebuffer);
    glGenFramebuffers(1, &painter->source_framebuffer);
    glGenTextures(1, &painter->picture);
    glGenSamplers(2, painter->samplers);
    for (int smooth = 0; smooth < 2; smooth++) {
        glSamplerParameteri(painter->samplers[smooth], GL_TEXTURE_MIN_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
        glSamplerParameteri(painter->samplers[smooth], GL_TEXTURE_MAG_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
        glSamplerParameteri(painter->samplers[smooth], GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glSamplerParameteri(painter->samplers[smooth], GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
    if (link_programs(painter, problem))
        return painter;
    painter_destroy(painter);
    return NULL;
}

void painter_destroy(Painter *painter)
{
    if (!painter)
        return;
    for (int ink = 0; ink < INK_COUNT; ink++)
        glDeleteProgram(painter->programs[ink]);
    glDeleteVertexArrays(1, &painter->vertex_array);
    glDeleteBuffers(1, &painter->vertex_buffer);
    glDeleteBuffers(1, &painter->index_buffer);
    glDeleteTextures(1, &painter->glyphs);
    glDeleteSamplers(2, painter->samplers);
    glDeleteFramebuffers(1, &painter->framebuffer);
    glDeleteFramebuffers(1, &painter->source_framebuffer);
    glDeleteTextures(1, &painter->picture);
    damage_release(&painter->damage);
    strokes_release(&painter->strokes);
    free(painter);
}

void painter_set_glyphs(Painter *painter, const uint8_t *coverage, int width, int height)
{
    glBindTexture(GL_TEXTURE_2D, painter->glyphs);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, width, height, 0, GL_RED, GL_UNSIGNED_BYTE, coverage);
    glBindTexture(GL_TEXTURE_2D, 0);
    damage_forget(&painter->damage);
}

void painter_add_glyphs(Painter *painter, const uint8_t *coverage, PixelBox rows)
{
    glBindTexture(GL_TEXTURE_2D, painter->glyphs);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, rows.top, rows.right, rows.bottom - rows.top, GL_RED, GL_UNSIGNED_BYTE,
                    coverage + (ptrdiff_t)rows.top * rows.right);
    glBindTexture(GL_TEXTURE_2D, 0);
}

static void bind_picture(Painter *painter, int width, int height)
{
    glBindFramebuffer(GL_FRAMEBUFFER, painter->framebuffer);
    if (painter->width != width || painter->height != height) {
        painter->width = width;
        painter->height = height;
        glBindTexture(GL_TEXTURE_2D, painter->picture);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST); /* complete without mipmaps */
        gl_pixels_upload(GL_TEXTURE_2D, 0, width, height, NULL);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, painter->picture, 0);
        for (int ink = 0; ink < INK_COUNT; ink++) {
            glUseProgram(painter->programs[ink]);
            glUniform2f(glGetUniformLocation(painter->programs[ink], "size"), (float)width, (float)height);
        }
    }
    glViewport(0, 0, width, height);
}

static void upload(const Painter *painter, const UiMesh *mesh)
{
    glBindVertexArray(painter->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, painter->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, mesh->vertex_count * (GLsizeiptr)sizeof(UiVertex), mesh->vertices, GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, arrlen(painter->strokes.indices) * (GLsizeiptr)sizeof(uint32_t),
                 painter->strokes.indices, GL_STREAM_DRAW);
}

static void copy_image(const Painter *painter, const Stroke *stroke)
{
    const PixelBox to = stroke->clip;
    const int x = stroke->image_x, y = stroke->image_y;
    glDisable(GL_SCISSOR_TEST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, painter->source_framebuffer);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, stroke->image.texture, 0);
    glBlitFramebuffer(to.left - x, to.top - y, to.right - x, to.bottom - y, to.left, to.top, to.right, to.bottom,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 0, 0);
    glEnable(GL_SCISSOR_TEST);
}

static void draw_stroke(const Painter *painter, const Stroke *stroke)
{
    const PixelBox clip = stroke->clip;
    glScissor(clip.left, clip.top, clip.right - clip.left, clip.bottom - clip.top);
    glUseProgram(painter->programs[stroke->ink]);
    glBindTexture(GL_TEXTURE_2D, stroke->image.texture);
    glBindSampler(0, painter->samplers[stroke->image.smooth]);
    (stroke->ink == INK_GLYPHS ? glEnable : glDisable)(GL_BLEND);
    const size_t offset = (size_t)stroke->first_index * sizeof(uint32_t);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers
    glDrawElements(GL_TRIANGLES, stroke->index_count, GL_UNSIGNED_INT, (void *)offset);
}

/* The renderers leave OpenGL's state as they found it, and so does this. */
static void restore_defaults(void)
{
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    glBindSampler(0, 0);
    glBindTexture(GL_TEXTURE_2D, 0);
    glUseProgram(0);
    glBindVertexArray(0);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

bool painter_paint(Painter *painter, const UiMesh *mesh)
{
    damage_find(&painter->damage, mesh);
    if (arrlen(painter->damage.boxes) == 0)
        return false;
    strokes_plan(&painter->strokes, mesh, &painter->damage, painter->glyphs);

    bind_picture(painter, mesh->width, mesh->height);
    upload(painter, mesh);
    glEnable(GL_SCISSOR_TEST);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    for (ptrdiff_t i = 0; i < arrlen(painter->strokes.list); i++)
        (painter->strokes.list[i].is_copy ? copy_image : draw_stroke)(painter, &painter->strokes.list[i]);
    restore_defaults();
    return true;
}

/* The window has no alpha to show through, so the picture's does not matter. */
void painter_present(const Painter *painter)
{
    const int width = painter->width, height = painter->height;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, painter->framebuffer);
    glBlitFramebuffer(0, 0, width, height, 0, height, width, 0, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

void painter_read(const Painter *painter, uint32_t *pixels)
{
    glBindFramebuffer(GL_READ_FRAMEBUFFER, painter->framebuffer);
    gl_pixels_read(&(Image){painter->width, painter->height, pixels});
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    for (size_t i = 0; i < (size_t)painter->width * (size_t)painter->height; i++)
        pixels[i] |= 0xFF000000;
}
