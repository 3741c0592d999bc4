/* shown.h: what is on show, as a panel sees it. A panel gets this and its own state, and no more. */
#pragma once
#include "convention/conversion.h"
#include "scenes/runner.h"
#include "viewer/actions.h"
#include "viewer/inspector/inspector.h"
#include "viewer/layout.h"
#include "viewer/message.h"
#include "viewer/pictures.h"

/* All that would give an exercise away. showing.c alone decides whether to hand it out; a panel that has none names no
 * mistake or cause, and marks no number as wrong. */
struct Answers {
    MistakeSet mistakes;  /* that are switched on */
    Conversion faultless; /* what the GL path would do without any */
    const char *notice;   /* NULL, or what the source has to say of its present picture */
};

/* Not while it shows Direct3D's notation alone. */
static inline bool slide_has_gl_path(const Slide *slide)
{
    return wording_shows((Wording){slide_notation(slide), slide->layout.one_notation}, NOTATION_OPENGL);
}

/* It lasts for one frame. A change that is made through it shows in the next. */
typedef struct Shown {
    /* From the Source. */
    const char *title;
    const Frame *frame; /* NULL if it gave none */
    const LessonOutput *notes;
    const Lesson *lesson; /* what can be set; NO_LESSON if nothing */
    const LessonInput *input;
    const SceneFault *fault;   /* NULL, or why the frame is a scene's last good one */
    const SceneRunner *runner; /* NULL unless the frame is of the slide's present scene */
    Wording wording;           /* Direct3D alone means the CPU path alone, with no switches and no mistakes */

    uint64_t version;             /* grows whenever either path would draw something else */
    const Pass *pass;             /* onto the target that the pictures are of */
    const Draw *draw;             /* the one that the panels describe; NULL if there is none */
    Convention switches;          /* as the user set them */
    const Conversion *conversion; /* in force on the GL path, for its numbers */
    const Pictures *pictures;
    bool is_timed;          /* not without a display */
    bool notes_fit_gl;      /* labels stand where Direct3D puts things, so on a broken picture they point at nothing */
    UiImage unconverted;    /* small, and there only just after a switch */
    const Answers *answers; /* NULL while an exercise hides them */
    bool is_exercise;
    Inspector *inspector;

    /* The parts of the slide that a panel may change. */
    SlideLayout *layout;
    SlideCode *code;
    LessonCamera *camera;
    InspectorChoices *choices;

    const Layout *places;
    Message *message;
    Viewer *viewer; /* closed to a panel: it is for actions.h */
} Shown;
