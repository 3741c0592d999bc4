/* shipped_scenes.h: the scenes that come with the program, compiled in from assets/scenes. */
#pragma once
#include "classroom/slide.h"

/* For the catalogue. `name` must last. */
const Scene *scene_of_lesson(const char *name);

/* The short texts that a new scene can start from. */
int scene_start_count(void);
const Scene *scene_start(int index);

/* Each assignment is an exercise: its starter, with its solution as the target. */
typedef struct AssignmentName {
    char text[48]; /* "homework-perspective" */
} AssignmentName;

int assignment_count(void);
AssignmentName assignment_name(int index);
int assignment_find(const char *name); /* -1 if there is none */
Slide assignment_slide(int index);
