/* backend.h: the GL path. It converts a Frame's matrices (convention/conversion.h) and runs the GLSL in shaders/.
 *
 * Any number of back ends may share a context with each other and with other drawing. A call sets whatever state it
 * needs, and on return has put back OpenGL's default bindings and turned its tests off; the viewport is left changed.
 */
#pragma once
#include "base/image.h"
#include "convention/conversion.h"
#include "frame/traced_vertex.h"
#include "gl/shaders.h"
#include "platform/gl_program.h"

typedef struct GlBackend GlBackend;

/* Lives in the window's context if there is one, and otherwise in one with no display. NULL without OpenGL 3.3. */
GlBackend *gl_create(Problem *problem);
void gl_destroy(GlBackend *gl);

/* For later runs and traces. A new back end is textbook OpenGL with no mistakes. */
void gl_set_conversion(GlBackend *gl, Convention convention, MistakeSet mistakes);

/* With conversion_floats, this gives the very numbers that a draw uploads. */
const Conversion *gl_conversion(const GlBackend *gl);

/* Runs commands onto surfaces that last from call to call. The back buffer starts anew when the Frame's target changes.
 * The range may be empty. It does not wait for OpenGL to finish. False if the driver has no room for a target or a
 * texture, or if a draw's shader does not compile; the other draws are still made. */
bool gl_run(GlBackend *gl, const Frame *frame, CommandRange range, Problem *problem);

/* Makes every surface off screen as a Frame finds it at its start: new, or as the earlier Frames leave it. */
bool gl_start(GlBackend *gl, const Frame *frame, Problem *problem);

/* For a counted draw of the last run. It waits for that draw. */
uint64_t gl_fragments_passed(GlBackend *gl, uint32_t draw);

/* Waits until everything run so far is drawn. The two readers below need no such call. */
void gl_finish(GlBackend *gl);

/* What the runs so far have left on a pass's target, first row first. `picture` has the target's size; `depths` has as
 * many floats, which are in 0..1, and all 1 with no depth buffer. */
void gl_read_color(GlBackend *gl, const Pass *pass, Image *picture);
void gl_read_depth(GlBackend *gl, const Pass *pass, float *depths);

/* The back buffer as an RGBA texture whose first row is the top. Its name changes when the target does. */
unsigned gl_color_texture(const GlBackend *gl);

/* Reads vertices first .. first + count - 1 of a draw back from the running shader, by transform feedback. */
void gl_trace_vertices(GlBackend *gl, const Draw *draw, uint32_t first, uint32_t count, TracedVertex *vertices);

/* Likewise each light's part in one vertex. `lights` has room for MOST_LIGHTS. Returns how many there are. */
int gl_trace_lights(GlBackend *gl, const Draw *draw, uint32_t vertex, TracedLight *lights);

/* gl_trace_vertices for the inspector. Ask again after gl_set_conversion. */
VertexSource gl_vertex_source(GlBackend *gl);

/* Compiles ahead the program that would draw or trace `draw` under another conversion, and changes no picture. True if
 * there was one to compile. `target` is the back buffer's; a draw that uses another is rehearsed only for tracing. */
bool gl_rehearse(GlBackend *gl, Target target, const Draw *draw, const Conversion *conversion, bool traces);

/* Compiles `shaders` and, if that works, draws with a copy of them from now on. Otherwise the last good ones stay. */
bool gl_set_shaders(GlBackend *gl, const GlShaders *shaders, ShaderFault *fault);
const GlShaders *gl_shaders(const GlBackend *gl);

/* Appends one of the two shaders that this draw is drawn with: the files in use, joined, with its constants. */
LineMap gl_shader_source(const GlBackend *gl, const Draw *draw, ShaderKind kind, Text *source);

/* Appends the constants that are put before the shaders' text for this draw: the switches, then the render state. */
void gl_describe_constants(const GlBackend *gl, const Draw *draw, Text *text);

/* The statements of transform.glsl that the switches choose between, quoted from the text in use. */
typedef struct PositionLines {
    char flip[128];    /* "position.z = -position.z;", or empty if that is not done */
    char product[128]; /* "clip = projection * (view * (world * position));" */
    char remap[128];   /* "clip.z = 2.0 * clip.z - clip.w;", or empty */
    char upload[128];  /* and the C that sends each matrix: "glUniformMatrix4fv(location, 1, GL_FALSE, floats);" */
} PositionLines;

PositionLines gl_position_lines(const GlBackend *gl);
