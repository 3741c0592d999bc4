/* inspector.h: the window's panels that question a frame: the observer, the vertex trace, pixel history, "why is it
 * black?" and the live shader. They only present; the answers come from inspect/. */
#pragma once
#include "classroom/slide.h"
#include "inspect/statistics.h"
#include "renderer/supersampler.h"
#include "ui/geometry.h"
#include "viewer/inspector/shader_session.h"

typedef struct Inspector Inspector;
typedef struct Answers Answers; /* viewer/shown.h */

/* What is on show. All of it is borrowed until the next inspector_show. */
typedef struct Inspected {
    const Frame *frame;
    const Pass *pass;           /* onto the target on show; NULL for the back buffer */
    uint64_t version;           /* differs whenever the frame, the target, the conversion or the shaders do */
    Renderer *gl, *cpu;         /* `gl` has the conversion in force */
    RendererKind path;          /* the one that the answers describe; its renderer has drawn the frame */
    const LessonOutput *lesson; /* for the observer's lines and labels */
    const char *topic;          /* the lesson's name */
    InspectorChoices *choices;  /* the panels change these */
    Wording wording;
    bool is_timed;          /* someone is watching, so a slow answer may wait for the frame to rest */
    const Answers *answers; /* without them, name no cause and mark no number as wrong */
} Inspected;

/* `shader_folder`, which may be NULL, is watched, and is where the editor saves. Destroy the inspector while the
 * interface's OpenGL context is current. */
Inspector *inspector_create(const char *shader_folder);
void inspector_destroy(Inspector *inspector);
/* Its context is lost. The shaders will be compiled again. */
void inspector_release_graphics(Inspector *inspector);

/* Call in each step, before drawing the frame. It hands `gl` the shaders that were edited in the window or saved in the
 * watched folder, and returns true if they changed, or were refused: draw again. */
bool inspector_update_shaders(Inspector *inspector, Renderer *gl);

/* How many seconds an idle window may sleep before the next step; INFINITY unless a folder is watched. */
double inspector_sleep_limit(const Inspector *inspector);

/* NULL, or why the latest shaders were refused while the last good ones go on drawing. */
const char *inspector_shader_fault(const Inspector *inspector);

ShaderSession *inspector_shader_session(Inspector *inspector);

/* Call in each step that describes the interface, before anything below. Nothing is worked out until it is asked for,
 * and then once for each version. */
void inspector_show(Inspector *inspector, const Inspected *inspected);

/* Whether the frame is small enough to search on every move of the mouse. */
bool inspector_is_light(const Inspector *inspector);

/* Of the triangles, for the status line. They may lag a moment behind a moving frame, and are NULL for a large one. */
const Statistics *inspector_statistics(Inspector *inspector);

/* NULL, or the first cause if nothing shows in the picture. Valid until the next inspector_show. */
const char *inspector_why_blank(Inspector *inspector);

/* `picture` is where the whole of the target is shown, in the current panel. */
void inspector_mark_picture(Inspector *inspector, UiRect picture, SlideTool tool);

/* A click without a drag. Chooses the pixel if `tool` is the pixel's, and otherwise the nearest vertex. Returns the
 * tool that the dock should now show. */
SlideTool inspector_click_picture(Inspector *inspector, UiRect picture, UiPoint at, SlideTool tool);

/* These fill `rect` of the current panel. The observer returns true when a click in it chose a vertex. */
bool inspector_observer(Inspector *inspector, SlideTool tool, UiRect rect);
void inspector_tool(Inspector *inspector, SlideTool tool, UiRect rect);

/* An animation's observer is fitted to its first frame, widened for a few more, and then held still. */
typedef enum ObserverFit { OBSERVER_FIT, OBSERVER_WIDEN, OBSERVER_HOLD } ObserverFit;

/* The observer in a figure: with no controls and no gliding. */
void inspector_observer_figure(Inspector *inspector, UiRect rect, ObserverFit fit, SampleCount samples, bool on_paper);

/* The height, in ems, that suits a tool. It makes do with as little as 9. */
float inspector_tool_height(SlideTool tool);
