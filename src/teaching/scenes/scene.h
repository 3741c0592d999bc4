/* scene.h: a scene is a Lua text that draws one frame through Direct3D; docs/scenes.md teaches the language.
 *
 * It runs from the top for every frame, in a fresh state. Opening it runs it once, to learn what it declares, and gives
 * that the shape of a Lesson, so that its controls and its camera are set, saved and shown as a lesson's are.
 * Read runner.h next. Everything in this folder is for one thread. */
#pragma once
#include "base/problem.h"
#include "base/text.h"
#include "convention/wording.h"
#include "lessons/lesson.h"

enum { SCENE_MAX_BYTES = 64 * 1024 };
#define SCENE_LESSON_NAME "scene"

extern const char *const notation_names[NOTATION_COUNT + 1]; /* ends with NULL */

typedef struct SceneFault {
    Problem problem; /* without the line */
    int line;        /* counted from 1 */
} SceneFault;

/* A run is stopped by its count of steps, which is the same on every machine. Behind that stands a clock, short enough
 * for a window; what must not depend on how busy the machine is sets a longer one, for the whole process. */
#define SCENE_OUT_OF_TIME "scene-out-of-time"
void scene_set_time_limit(double seconds);

/* Always false. The problem is "line 3: ...". */
bool scene_refuse(const SceneFault *fault, Problem *problem);

/* Never changed and never freed, so a slide may hold one and still be copied freely. A text that is opened twice gives
 * the same Scene, and an edit costs little more than the bytes that it changed. */
typedef struct Scene Scene;

/* Takes the text as people save it: UTF-8 or UTF-16, with any line ends. NULL only if it is not text, or is over the
 * limit: a text with a fault in it is a Scene too. `before` is the scene that it was edited from, or NULL. A broken
 * text keeps that one's controls, camera and notation, so that a slip of the keyboard loses none of them. */
const Scene *scene_open(const char *bytes, size_t size, const Scene *before, Problem *problem);

/* The same for a lesson of the catalogue, whose Lesson has this lasting name in place of SCENE_LESSON_NAME. An edit
 * loses the name, and one that restores the text brings it back. */
const Scene *scene_open_as(const char *name, const char *bytes, size_t size, Problem *problem);

/* Appends the text, in UTF-8 with \n. */
void scene_text(const Scene *scene, Text *text);
/* Appends a text that declares this scene's controls, camera and notation, and has none of its code. Opened as the
 * `before` of a broken text, it gives that back what it had kept. */
void scene_outline(const Scene *scene, Text *text);

/* Whether the two have one text. Either may be NULL. */
bool scene_equal(const Scene *a, const Scene *b);
/* Whether they differ in nothing but comments, spacing and where their controls open. Neither may be NULL. */
bool scene_same_code(const Scene *a, const Scene *b);

/* Its title and idea are the comment that the text opens with. It has no `draw`: see runner.h. */
const Lesson *scene_lesson(const Scene *scene);
Notation scene_notation(const Scene *scene);

/* NULL unless it failed as it opened. It may still fail later, at another time or with other controls. */
const SceneFault *scene_fault(const Scene *scene);
