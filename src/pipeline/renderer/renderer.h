/* renderer.h: one face for the two paths. Everything that draws a Frame goes through it. */
#pragma once
#include "base/image.h"
#include "convention/mistakes.h"
#include "convention/switches.h"
#include "frame/traced_vertex.h"

typedef enum RendererKind { RENDERER_GL, RENDERER_CPU, RENDERER_KIND_COUNT } RendererKind;

typedef struct Renderer Renderer;

/* The GL kind draws in the window's context if one is current, and otherwise in one with no display; it is NULL on a
 * machine without OpenGL 3.3. The CPU kind needs no OpenGL and cannot fail. */
Renderer *renderer_create(RendererKind kind, Problem *problem);
void renderer_destroy(Renderer *renderer);
RendererKind renderer_kind(const Renderer *renderer);

/* For later draws. The CPU kind converts nothing and ignores it. */
void renderer_set_conversion(Renderer *renderer, Convention convention, MistakeSet mistakes);

/* Draws a whole Frame from its start, and waits until it is done. Only the GL kind can fail. */
bool renderer_draw(Renderer *renderer, const Frame *frame, Problem *problem);

/* Likewise, but only the commands before `end`. The picture, depths and texture below are then those of the target of
 * `shown`, which is one of the Frame's passes, rather than the back buffer's. */
bool renderer_draw_part(Renderer *renderer, const Frame *frame, size_t end, const Pass *shown, Problem *problem);

/* What has been drawn, valid until the next draw or run. Each is fetched when first asked for. Rows run from the top.
 */
const Image *renderer_picture(Renderer *renderer);
const float *renderer_depths(Renderer *renderer); /* 0..1, laid out like the picture */
/* The picture as an RGBA texture in the current OpenGL context, to be drawn opaque. The GL kind reads nothing back for
 * this; the CPU kind uploads its picture, and must then be destroyed while that context is current. */
unsigned renderer_texture(Renderer *renderer);
double renderer_seconds(const Renderer *renderer); /* how long the draw took */

/* For a device, which draws its Frame in parts: runs commands onto the surfaces as earlier runs left them. If `picture`
 * is not NULL it has the back buffer's size and receives its colours. */
bool renderer_run(Renderer *renderer, const Frame *frame, CommandRange range, Image *picture, Problem *problem);

/* What those runs have left on a pass's target, and how many fragments of a counted draw of the last one passed. */
void renderer_read_color(Renderer *renderer, const Pass *pass, Image *picture);
void renderer_read_depth(Renderer *renderer, const Pass *pass, float *depths);
uint64_t renderer_fragments_passed(Renderer *renderer, uint32_t draw);

/* What this path's own vertex pipeline makes of some of a draw's vertices. */
void renderer_trace_vertices(Renderer *renderer, const Draw *draw, uint32_t first, uint32_t count,
                             TracedVertex *vertices);

/* The back end itself, for traces and shader edits. NULL for the other kind. */
struct GlBackend *renderer_gl(Renderer *renderer);
struct CpuRenderer *renderer_cpu(Renderer *renderer);
