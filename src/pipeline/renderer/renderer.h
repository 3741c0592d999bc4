/* renderer.h: one face for the two paths. Everything that draws a Frame goes through it. */
#pragma once
#include "base/image.h"
#include "convention/mistakes.h"
#include "convention/switches.h"
#include "frame/frame.h"

typedef enum RendererKind { RENDERER_GL, RENDERER_CPU, RENDERER_KIND_COUNT } RendererKind;

typedef struct Renderer Renderer;

/* The GL kind draws in the window's context if one is current, and otherwise in one with no display; it is NULL on a
 * machine without OpenGL 3.3. The CPU kind needs no OpenGL and cannot fail. */
Renderer *renderer_create(RendererKind kind, Problem *problem);
void renderer_destroy(Renderer *renderer);
RendererKind renderer_kind(const Renderer *renderer);

/* For later draws. The CPU kind converts nothing and ignores it. */
void renderer_set_conversion(Renderer *renderer, Convention convention, MistakeSet mistakes);

/* Draws a whole Frame on a new target, and waits until it is done. Only the GL kind can fail. */
bool renderer_draw(Renderer *renderer, const Frame *frame, Problem *problem);

/* What has been drawn, valid until the next draw or run. Each is fetched when first asked for. Rows run from the top.
 */
const Image *renderer_picture(Renderer *renderer);
const float *renderer_depths(Renderer *renderer); /* 0..1, laid out like the picture */
/* The picture as an RGBA texture in the current OpenGL context, to be drawn opaque. The GL kind reads nothing back for
 * this; the CPU kind uploads its picture, and must then be destroyed while that context is current. */
unsigned renderer_texture(Renderer *renderer);
double renderer_seconds(const Renderer *renderer); /* how long the draw took */

/* For a device, which draws its Frame in parts: runs commands onto the target as earlier runs left it. If `picture` is
 * not NULL it has the target's size and receives the colours. */
bool renderer_run(Renderer *renderer, const Frame *frame, CommandRange range, Image *picture, Problem *problem);

/* The back end itself, for traces and shader edits. NULL for the other kind. */
struct GlBackend *renderer_gl(Renderer *renderer);
struct CpuRenderer *renderer_cpu(Renderer *renderer);
