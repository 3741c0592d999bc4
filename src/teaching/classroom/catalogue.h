/* catalogue.h: every lesson, in teaching order and by topic. Some are C files in lessons/, and some are scenes from
 * assets/scenes/lessons, each of which is opened when it is first asked for. */
#pragma once
#include "scenes/scene.h"

int lesson_count(void);
const Lesson *lesson_at(int index);
const Lesson *lesson_find(const char *name); /* NULL if there is none */

/* These open nothing. The lessons of a topic stand together, and share one string. */
const char *lesson_name_at(int index);
const char *lesson_topic_at(int index);

/* The scene that a lesson of the catalogue is written as; NULL for a lesson in C, and for any other scene. */
const Scene *lesson_scene(const Lesson *lesson);
