/* labels.h: a lesson's labels over its picture. */
#pragma once
#include "lessons/lesson.h"
#include "ui/ui.h"

enum { MOST_TAGS = 2 };

/* The GL path has the picture left of `split`, a fraction of its width. The labels keep clear of each other and of the
 * `tags`, which may be empty. */
void labels_draw(const LessonOutput *notes, UiRect picture, float split, const UiRect tags[MOST_TAGS]);
