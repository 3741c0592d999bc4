/* state.h: what the inspector's panels share. Each answer is worked out when first asked for, and then kept until the
 * frame or the question changes. */
#pragma once
#include "inspect/glsl/running.h"
#include "inspect/pixel_history.h"
#include "inspect/render_targets.h"
#include "inspect/trace.h"
#include "inspect/why.h"
#include "ui/code_editor.h"
#include "ui/widgets.h"
#include "viewer/inspector/inspector.h"
#include "viewer/inspector/observer_view.h"
#include "viewer/inspector/shader_session.h"

/* What an answer was the answer to. All zero matches no question. */
typedef struct Query {
    uint64_t showing;
    int first, second; /* a draw and a vertex, or a pixel */
} Query;

/* When an answer that may lag behind a moving frame was last worked out. */
typedef struct Reading {
    uint64_t showing;
    double taken_at;
} Reading;

struct Inspector {
    Inspected shown;
    uint64_t showing; /* counts changes of version and path, from 1 */
    uint64_t steps_at_rest;
    bool can_survey; /* and if not, ... */
    Problem too_large;
    CpuRenderer *probe;

    Survey survey, sketch_survey;
    Frame sketch;
    Pick sketched_vertex; /* the chosen one, by its number in the sketch */
    VertexTrace traces[RENDERER_KIND_COUNT];
    PixelHistory history;
    Why why;
    Statistics statistics;
    uint64_t surveys_taken; /* of either kind */
    Query surveyed, sketched, traced, recalled;
    Reading explained, counted;

    int trace_page, trace_light;
    int shader_mode, shader_companion;
    RunningShaders running_shaders;
    ObserverView observer;
    ShaderSession shaders;
    CodeEditor shader_editors[2]; /* left and right */
};

FramePath inspector_path(const Inspector *inspector, RendererKind kind);
Renderer *inspector_renderer(const Inspector *inspector);
Target inspector_target(const Inspector *inspector); /* the one on show */

/* The user's choices, brought within what the frame has. There must be a draw. */
uint32_t inspector_draw(const Inspector *inspector);
uint32_t inspector_vertex(const Inspector *inspector);
void inspector_choose(Inspector *inspector, Pick pick);
void inspector_choose_pixel(Inspector *inspector, int x, int y);

PickView inspector_camera_view(const Inspector *inspector);
const Survey *inspector_survey(Inspector *inspector);
const VertexTrace *inspector_traces(Inspector *inspector);   /* by RendererKind */
const PixelHistory *inspector_history(Inspector *inspector); /* empty while the survey waits */
const Why *inspector_why(Inspector *inspector); /* while the frame keeps changing, it may be a moment old */

/* A large frame is not surveyed while it keeps changing, unless a click needs that. A sketch of it may be. */
bool inspector_survey_waits(const Inspector *inspector);
const Survey *inspector_sketch(Inspector *inspector);

/* The ring that marks the chosen vertex in either picture. */
void inspector_draw_ring(UiPoint centre, bool chosen);

/* In place of a panel, for a frame that has no draws or is too large to survey. */
void inspector_excuse(const Inspector *inspector, UiRect rect);

/* A phone has no room for a tool's parts to stand beside each other. */
static inline bool tool_is_narrow(UiRect rect)
{
    return ui_is_handheld() && rect.width < 44 * ui_em();
}

void trace_panel(Inspector *inspector, UiRect rect);
void pixel_panel(Inspector *inspector, UiRect rect);
void loupe(Inspector *inspector, UiRect rect, const HistoryEntry *marked); /* `marked` may be NULL */
void why_panel(Inspector *inspector, UiRect rect);
extern const CodeLanguage GLSL_LANGUAGE;
void shader_panel(Inspector *inspector, UiRect rect);
