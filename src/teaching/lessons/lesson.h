/* lesson.h: what a lesson is, what it is given and what it hands back.
 *
 * A lesson is an ordinary Direct3D 9 program whose picture depends on its LessonInput alone, so the window, the
 * command line and the tests all see the same frame. Its subject is always draw 0: the matrix panel and the vertex
 * trace start there. Read orbit.c for an example, props/props.h for the scenery, and listing/listing.h for how its code
 * is shown. */
#pragma once
#include <d3dx9.h>
#include <stdbool.h>

enum {
    LESSON_MAX_PARAMETERS = 24,
    LESSON_MAX_ROWS = 6,
    LESSON_MAX_TRIES = 3,
    LESSON_MAX_LABELS = 64,
    LESSON_MAX_READOUTS = 32,
    LESSON_MAX_PLOTS = 2,
    LESSON_MAX_LINES = 96,
    LESSON_MAX_MISTAKES = 8,
    LESSON_MAX_SHOWN = 8,
    LESSON_MAX_PARTS = 32,
    LESSON_MAX_HANDLES = 16,
    PLOT_MAX_CURVES = 4,
    PLOT_SAMPLES = 96,
};

/* ---- Parameters ---- */

typedef enum ParameterKind {
    PARAMETER_NUMBER,
    PARAMETER_ANGLE, /* in degrees */
    PARAMETER_WHOLE,
    PARAMETER_TOGGLE, /* 0 or 1 */
    PARAMETER_CHOICE, /* a whole number from min to max; choices[value - min] names it */
} ParameterKind;

typedef struct ParameterChoice {
    const char *name; /* for menus and --set: "clockwise" */
    const char *code; /* as the listing spells it: "D3DCULL_CW"; NULL if the listing never does */
} ParameterChoice;

/* Within a million a float still has sixteenths, and a product of six such numbers stays finite. */
#define PARAMETER_LIMIT 1e6f

typedef struct Interval {
    float min, max;
} Interval;

typedef struct Parameter {
    const char *name;  /* lower case with underscores, for --set and decks */
    const char *title; /* for its control; NULL if the name will do */
    const char *help;
    ParameterKind kind;
    float initial;
    float min, max;  /* the range of a drag */
    Interval domain; /* what may be typed; if left out, any number or angle, but whole numbers only from min to max */
    const ParameterChoice *choices;
    bool logarithmic; /* a drag should multiply rather than add; min is above 0 */
    bool control;     /* wants a control of its own; the others are dragged where the listing shows them */
} Parameter;

/* 0 unless it is a choice. */
int parameter_choice_count(const Parameter *parameter);

/* The values that mean something: the range of a drag, and perhaps more. */
Interval parameter_domain(const Parameter *parameter);

/* The nearest value that the parameter can take: within its domain, whole if it must be, and `initial` for NaN. */
float parameter_clamp(const Parameter *parameter, float value);

/* The same for a drag: within its range, and rounded to a few digits, so that the listing reads 0.35f rather than
 * 0.3487216f. */
float parameter_round(const Parameter *parameter, float value);

/* ---- Input ---- */

/* The camera that the mouse turns. At yaw 0 and pitch 0 it looks along +z; positive pitch looks down from above, and
 * positive yaw turns the view towards +x. The eye is `distance` behind the target. */
typedef struct LessonCamera {
    float yaw, pitch; /* degrees */
    float distance;
    float target[3];
} LessonCamera;

/* Keeps the eye off the poles, and neither inside the subject nor too far to see it. */
LessonCamera lesson_camera_clamp(LessonCamera camera);

/* The factors of a product that the user may reorder and switch off. */
typedef struct LessonRows {
    int order[LESSON_MAX_ROWS]; /* order[place] = row: a permutation of 0..row_count-1, first factor first */
    bool off[LESSON_MAX_ROWS];  /* by row, not by place */
} LessonRows;

/* The factors of a product as a lesson's code sees them: those that are switched on take places 0 to count - 1. */
typedef struct Rows {
    int place[LESSON_MAX_ROWS];
    int count;
} Rows;

Rows rows_place(const LessonRows *rows, int row_count);

/* The user's own file: see lesson_model.h. */
typedef struct LessonModel LessonModel;

typedef struct LessonInput {
    float values[LESSON_MAX_PARAMETERS];
    LessonRows rows;
    LessonCamera camera;
    float seconds;
    int width, height;        /* of the back buffer */
    bool has_cursor;          /* without one, a lesson that follows the cursor aims by its parameters */
    float cursor[2];          /* in the picture's pixels, y down */
    bool right_handed;        /* the hand that the OpenGL side is shown in; it changes labels, never the picture */
    const LessonModel *model; /* may be NULL */

    UINT (*count_draws)(IDirect3DDevice9 *device); /* so far in this frame; without it, no parts are noted */
} LessonInput;

/* ---- Output ---- */

/* A number that differs between the paths has a label for each. */
typedef enum LabelPath { LABEL_ON_BOTH, LABEL_ON_CPU, LABEL_ON_GL } LabelPath;

/* Text to write over the picture, centred on `pixel`, and in the observer at `world`. */
typedef struct LessonLabel {
    char text[48];
    D3DCOLOR color; /* chosen to be read on the picture's dark backdrop */
    bool in_picture, in_world;
    float pixel[2];
    D3DXVECTOR3 world;
    LabelPath path;
} LessonLabel;

static inline bool label_is_on(const LessonLabel *label, bool gl)
{
    return label->path != (gl ? LABEL_ON_CPU : LABEL_ON_GL);
}

/* A live number or a line of working. The text is aligned with spaces, so it wants a fixed-width font. */
typedef struct LessonReadout {
    char name[24]; /* empty when the line continues the one above */
    char text[96];
} LessonReadout;

typedef struct PlotAxis {
    const char *name;
    float min, max;
    bool logarithmic;
} PlotAxis;

typedef struct PlotCurve {
    const char *name;
    bool in_use;           /* the curve of the present setting, to be drawn boldest */
    float y[PLOT_SAMPLES]; /* at plot_sample_x(plot, i); finite, but possibly outside the y axis */
} PlotCurve;

typedef struct LessonPlot {
    const char *title;
    PlotAxis x, y;
    PlotCurve curves[PLOT_MAX_CURVES];
    int curve_count;
    const char *marker_name; /* NULL, or what stands at marker_x */
    float marker_x;
} LessonPlot;

/* Samples are evenly spaced along the x axis as it is drawn, from its min to its max. */
float plot_sample_x(const LessonPlot *plot, int sample);

/* A line in world space that only the observer shows, such as a picking ray. */
typedef struct LessonLine {
    D3DXVECTOR3 from, to;
    D3DCOLOR color;
} LessonLine;

/* A point whose coordinates are parameters, so that the mouse can drag it in the picture: see handle.h. */
typedef struct LessonHandle {
    char name[48];
    D3DXVECTOR3 point;
    int parameters[3];    /* by axis; -1 for a coordinate that is fixed */
    D3DXMATRIX to_pixels; /* before the divide */
} LessonHandle;

/* The draws from `first_draw` until the next part's. Any that come before the first part belong to the subject. */
typedef struct LessonPart {
    UINT first_draw;
    const char *name; /* of a piece of the subject: "the letter"; NULL for ghosts and guides, which are not marked */
} LessonPart;

/* Holds no memory of its own: its pointers are to constants, so it may be copied and kept. */
typedef struct LessonOutput {
    LessonLabel labels[LESSON_MAX_LABELS];
    LessonReadout readouts[LESSON_MAX_READOUTS];
    LessonPlot plots[LESSON_MAX_PLOTS];
    LessonLine lines[LESSON_MAX_LINES];
    LessonHandle handles[LESSON_MAX_HANDLES];
    int handle_count;
    bool turns; /* a drag across the picture changes ... */
    int turned_parameter;
    LessonPart parts[LESSON_MAX_PARTS];
    const char *mistakes[LESSON_MAX_MISTAKES]; /* by name: to be made on the GL path, besides the user's own */
    const char *shown[LESSON_MAX_SHOWN];       /* the functions that ran and are to be listed; see listing/listing.h */
    int label_count, readout_count, plot_count, line_count, part_count, mistake_count, shown_count;
    UINT first_axes_draw, axes_draw_count; /* of the world's axes, for which the observer has its own */
    float last_digit;         /* what the last printed digit of a length is worth in the world, if not 0.01 */
    bool one_sample;          /* the pixels themselves are the subject, so the picture is never antialiased */
    bool exact_colors;        /* its colours are, so a figure on white paper changes only the backdrop */
    char notice[256];         /* empty, or a sentence about the present values, to be shown by the picture */
    const char *disagreement; /* NULL, or why the two paths may differ at the present values */
    const char *system;       /* NULL, or the coordinate system on show, as `southpaw convert` names it */
} LessonOutput;

/* ---- Lessons ---- */

/* What the window shows when the lesson opens, besides its text, its code and the picture. */
typedef struct LessonPanels {
    bool matrices;
    D3DTRANSFORMSTATETYPE matrix; /* D3DTS_VIEW or D3DTS_PROJECTION; otherwise the world matrix leads */
    bool observer;
    bool trace;
    bool side_by_side; /* both paths rather than GL alone */
    bool no_legend;    /* the picture is a diagram, and has no corner to spare for the axes' legend */
    bool converter;    /* converts to LessonOutput.system */
    bool one_notation; /* nothing is shown in the notation that the lesson is not written in */
} LessonPanels;

/* A device together with the props that lessons draw on it. */
typedef struct Studio Studio;

typedef struct Lesson {
    const char *name; /* also the name of its source file */
    const char *title;
    const char *idea;
    const char *tries[LESSON_MAX_TRIES]; /* the last may be NULL */
    const Parameter *parameters;
    int parameter_count;
    const char *const *rows; /* the names of the factors, for decks */
    int row_count;
    LessonCamera camera; /* distance 0: the lesson places its own camera, and the mouse does not turn it */
    LessonPanels panels;
    float period; /* seconds until the motion repeats; 0 for a still picture */
    bool follows_cursor;
    bool shows_model;
    D3DFORMAT (*depth_format)(const float *values); /* NULL for D3DFMT_D24S8 */
    void (*draw)(Studio *studio);
} Lesson;

/* The parameter's index, or -1. */
int lesson_find_parameter(const Lesson *lesson, const char *name);

/* The input that the lesson opens with, at time 0. */
LessonInput lesson_initial_input(const Lesson *lesson, int width, int height);

/* The depth buffer that the device must have been made or Reset with before lesson_draw. */
D3DFORMAT lesson_depth_format(const Lesson *lesson, const LessonInput *input);

/* Props are made when first used and kept, so a steady frame creates nothing; they survive a Reset. The device must
 * outlive the studio. Returns NULL when memory runs out. */
Studio *studio_create(IDirect3DDevice9 *device);
void studio_destroy(Studio *studio);

/* Draws one frame, from Clear to EndScene, on a device in its default state, as Reset leaves it. No Present. */
void lesson_draw(const Lesson *lesson, Studio *studio, const LessonInput *input, LessonOutput *output);
