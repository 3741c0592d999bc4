/* slide.h: everything that decides what the window shows, as one plain value.
 *
 * A Slide owns no memory: copy it with `=`. A deck is a list of them, undo is a stack of them, and a link spells one.
 * player.h turns a Slide into a Frame. To add a field, give it a row in slide_fields.c; it is then saved and compared.
 */
#pragma once
#include "base/problem.h"
#include "classroom/catalogue.h"
#include "classroom/focus.h"
#include "classroom/shader_edits.h"
#include "convention/mistakes.h"
#include "inspect/choices.h"
#include "inspect/views.h"
#include "lessons/lesson.h"
#include "scenes/scene.h"

enum { SLIDE_TITLE_SIZE = 160, SLIDE_NOTE_SIZE = 4096, SLIDE_CUE_SIZE = 1024, SLIDE_FILENAME_SIZE = 1024 };

/* Within a million seconds a float still tells sixteenths of a second apart. */
#define SLIDE_MAX_SECONDS 1e6f

typedef enum SlidePath { PATH_GL, PATH_CPU, PATH_SIDE_BY_SIDE, PATH_WIPE, PATH_DIFFERENCE, PATH_COUNT } SlidePath;
typedef enum SlideTool { TOOL_NONE, TOOL_VERTEX, TOOL_PIXEL, TOOL_WHY, TOOL_SHADER, TOOL_COUNT } SlideTool;

/* A MatrixRole, or the product of all three. */
typedef unsigned SlideMatrix;
enum { SLIDE_MATRIX_ALL = MATRIX_ROLE_COUNT, SLIDE_MATRIX_COUNT };

typedef struct SlideLayout {
    SlidePath path;
    float wipe; /* where the two paths meet: 0 at the left edge, 1 at the right */
    View view;
    bool lesson_panel, matrix_panel, observer;
    SlideTool tool;
    SlideMatrix matrix;
    int step;    /* of the matrix panel through the conversion: 0 for none, else 1 + ConversionStep */
    int factors; /* 0 unless that panel takes a scene's world matrix apart; else 1 + how many are yet to act */
    bool curtain;
    bool one_notation; /* nothing is shown in the notation that the subject is not written in */
} SlideLayout;

/* What a student can change in a lesson's code. */
typedef struct SlideCode {
    const Scene *scene; /* NULL for a lesson in C */
    float values[LESSON_MAX_PARAMETERS];
    LessonRows rows;
} SlideCode;

typedef enum TargetKind {
    TARGET_NONE,
    TARGET_CODE,    /* this slide, drawn on the CPU path with other code; the camera and the time stay the student's */
    TARGET_PICTURE, /* a picture file, which gives nothing away to someone who reads the deck */
} TargetKind;

/* What a scene's exercise asks for. It need not be said while the two texts show it: see marking/scene_controls.h. */
typedef enum SceneTask { TASK_UNSAID, TASK_TEXT, TASK_CONTROLS, TASK_COUNT } SceneTask;

/* The picture that an exercise asks the student to match. */
typedef struct SlideTarget {
    TargetKind kind;
    SlideCode code;
    SceneTask task;
    char picture[SLIDE_FILENAME_SIZE];
} SlideTarget;

typedef struct SceneFile SceneFile; /* the window's */

typedef struct Slide {
    const Lesson *lesson;            /* never NULL; for a scene, scene_lesson(code.scene) */
    char model[SLIDE_FILENAME_SIZE]; /* the file that a lesson with shows_model draws; empty for its own teapot */
    SlideCode code;
    SceneFile *scene_file;      /* never saved: NULL, or the .lua file that the scene follows */
    const ShaderEdits *shaders; /* NULL for the built-in ones */
    LessonCamera camera;
    float seconds;
    bool playing;
    Convention convention;
    MistakeSet mistakes;
    SlideLayout layout;
    InspectorChoices inspector;

    char title[SLIDE_TITLE_SIZE]; /* empty for the model's name, or the lesson's title */
    char note[SLIDE_NOTE_SIZE];   /* for the class */
    char cue[SLIDE_CUE_SIZE];     /* for the lecturer */
    Focus focus;
    bool exercise;
    bool revealed; /* never saved: a deck opens with its answers hidden */
    SlideTarget target;
} Slide;

/* The lesson as it opens. */
Slide slide_for_lesson(const Lesson *lesson);

Slide slide_for_scene(const Scene *scene);

/* The slide's lesson or scene, as that opens. */
Slide slide_opening(const Slide *slide);

/* Gives a slide an edited scene. Its controls and its camera stay where they were put, unless the edit moved them. */
void slide_edit_scene(Slide *slide, const Scene *scene);

static inline Notation slide_notation(const Slide *slide)
{
    return slide->code.scene ? scene_notation(slide->code.scene) : NOTATION_DIRECT3D;
}

const Lesson *slide_model_lesson(void);

/* That lesson, showing this file. It fails only if the path is too long; player.h reads the file. */
bool slide_for_model(const char *filename, Slide *slide, Problem *problem);

/* Whether the two would be saved alike. */
bool slide_equal(const Slide *a, const Slide *b);

const char *slide_title(const Slide *slide);

/* Copies what was written about a slide (title, note, cue, focus and exercise) and leaves its picture alone. */
void slide_copy_writing(Slide *to, const Slide *from);

/* While this holds, show nothing that names or highlights a mistake: no captions, no mistake menu and no `why`. */
static inline bool slide_hides_answers(const Slide *slide)
{
    return slide->exercise && !slide->revealed;
}

/* The slide whose CPU picture is the target, when the target's kind is TARGET_CODE. */
Slide slide_solved(const Slide *slide);

/* Sets a parameter from what a user typed: a number within its domain, the name of a choice, or on or off. */
bool slide_set_value(float *values, const Lesson *lesson, const char *name, const char *value, Problem *problem);

/* Adds a mistake by its name, unless the slide has one that excludes it. */
bool slide_add_mistake(Slide *slide, const char *name, Problem *problem);
