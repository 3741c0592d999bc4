/* substitutes.c: WebGL2 lacks wireframe, first-vertex flat shading, clip planes, a border colour, Direct3D's order of
 * bytes and a way to read depth. Desktop OpenGL lacks a little too. */
#include "gl/substitutes.h"

#include "gl/compile.h"
#include "gl/elements.h"

static bool on_desktop(void)
{
    return gl_context_dialect() == DIALECT_CORE;
}

bool substitutes_address_mode(AddressMode mode)
{
    return mode == ADDRESS_MIRROR_ONCE || (mode == ADDRESS_BORDER && !on_desktop());
}

bool substitutes_cubes_are_seamless(void)
{
    return !on_desktop();
}

/* Apple's drivers stop at 64 pixels, and Mesa's at 255. The shader asks for one pixel more than it needs. */
PointCells substitutes_point_cells(const Draw *draw)
{
    const PointCells whole = {.across = 1};
    if (!substitutes_draws_points(draw))
        return whole;
    const PointStyle *points = &draw->raster->points;
    const bool sizes_vary = points->scaled || draw->layout->point_size.count > 0;
    const float size = sizes_vary ? points->largest : fminf(fmaxf(points->size, points->smallest), points->largest);
    const float room = gl_context_largest_point() - 1;
    if (size <= room)
        return whole;
    const int side = GREATER((int)room, 2);
    return (PointCells){side, (int)ceilf(size / (float)side) + 1};
}

static bool is_unfilled(const Draw *draw)
{
    return draw->topology >= TOPOLOGY_TRIANGLES && draw->raster->fill != FILL_SOLID;
}

/* In a wireframe, OpenGL would draw the edges that a clip plane makes. */
int substitutes_hardware_clip_planes(const Draw *draw)
{
    return on_desktop() && !is_unfilled(draw) ? draw->raster->clip_plane_count : 0;
}

bool substitutes_need_stand_in(const Pass *pass)
{
    return !on_desktop() && pass->target.depth_format != DEPTH_NONE &&
           (pass->depths.width != pass->target.width || pass->depths.height != pass->target.height);
}

GLenum substitutes_occlusion_query(void)
{
    return on_desktop() ? GL_SAMPLES_PASSED : GL_ANY_SAMPLES_PASSED;
}

void substitutes_set_desktop_state(const Draw *draw)
{
    if (!on_desktop())
        return;
    bool wireframe = draw && draw->raster->fill == FILL_WIREFRAME;
    glPolygonMode(GL_FRONT_AND_BACK, wireframe ? GL_LINE : GL_FILL);
    (wireframe && draw->raster->slope_depth_bias != 0 ? glEnable : glDisable)(GL_POLYGON_OFFSET_LINE);
    (draw && substitutes_draws_points(draw) ? glEnable : glDisable)(GL_PROGRAM_POINT_SIZE);
    glProvokingVertex(draw && draw->raster->flat ? GL_FIRST_VERTEX_CONVENTION : GL_LAST_VERTEX_CONVENTION);

    int planes = draw ? substitutes_hardware_clip_planes(draw) : 0;
    for (int i = 0; i < MOST_CLIP_PLANES; i++)
        (i < planes ? glEnable : glDisable)(GL_CLIP_DISTANCE0 + (GLenum)i);
}

/* Desktop OpenGL can draw a triangle's corners as points, but drivers disagree about their size and clipping. */
bool substitutes_take_triangles_apart(const Draw *draw)
{
    return is_unfilled(draw) && (draw->raster->fill == FILL_POINT || !on_desktop());
}

/* WebGL2 always takes the largest 16-bit index to mean "start a new strip". */
static bool uses_restart_index(const Draw *draw)
{
    const IndexRange *indices = &draw->indices;
    return !on_desktop() && indices->block && indices->size == 2 && indices->lowest + draw->vertices.count > UINT16_MAX;
}

bool substitutes_last_corner_is_flat(const Draw *draw)
{
    return draw->raster->flat && !on_desktop();
}

/* There is no base vertex in WebGL2, so the attributes start where index 0 would lie. That may be before the buffer. */
static bool index_0_is_outside(const Draw *draw)
{
    return draw->indices.block && (uint64_t)draw->indices.lowest * draw->vertices.stride > draw->vertices.offset;
}

bool substitutes_need_elements(const Draw *draw)
{
    return substitutes_take_triangles_apart(draw) || substitutes_last_corner_is_flat(draw) || elements_wrap(draw) ||
           uses_restart_index(draw) || index_0_is_outside(draw);
}

/* Draws each depth's four bytes as a colour. */
static const char depth_as_color[] =
    "uniform sampler2D depths;\n"
    "out vec4 pixel;\n"
    "void main() {\n"
    "    uint bits = floatBitsToUint(texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r);\n"
    "    pixel = vec4(uvec4(bits) >> uvec4(0, 8, 16, 24) & 255u) / 255.0;\n"
    "}\n";

static bool prepare_reader(DepthReader *reader, Target target)
{
    Target colors = {.width = target.width, .height = target.height};
    Problem unheard;
    if (!reader->program)
        reader->program = compile_chore(depth_as_color);
    if (target_equals(reader->canvas.target, colors))
        return true;
    gl_canvas_destroy(&reader->canvas);
    return gl_canvas_create(&reader->canvas, colors, &unheard);
}

void substitutes_read_depth(DepthReader *reader, Target target, GLuint texture, float *depths)
{
    int width = target.width, height = target.height;
    if (on_desktop()) {
        glReadPixels(0, 0, width, height, GL_DEPTH_COMPONENT, GL_FLOAT, depths);
        return;
    }
    if (!prepare_reader(reader, target)) { /* no memory: zeros will at least not pass for a right answer */
        memset(depths, 0, (size_t)width * (size_t)height * sizeof *depths);
        return;
    }
    glBindFramebuffer(GL_FRAMEBUFFER, reader->canvas.framebuffer);
    glViewport(0, 0, width, height);
    glUseProgram(reader->program);
    glUniform2f(glGetUniformLocation(reader->program, "corner"), -1, -1);
    glBindSampler(0, 0);
    glBindTexture(GL_TEXTURE_2D, texture);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glBindTexture(GL_TEXTURE_2D, 0);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, depths);
}

void substitutes_free_reader(DepthReader *reader)
{
    glDeleteProgram(reader->program);
    gl_canvas_destroy(&reader->canvas);
}
