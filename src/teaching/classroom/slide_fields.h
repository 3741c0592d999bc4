/* slide_fields.h: a Slide, described as a table. Reading, writing and comparing slides all follow it. */
#pragma once
#include <stddef.h>

#include "classroom/slide.h"

typedef enum FieldKind {
    FIELD_FLAG,   /* bool */
    FIELD_NUMBER, /* float */
    FIELD_WHOLE,  /* int */
    FIELD_POINT,  /* float[3] */
    FIELD_CHOICE, /* an enum */
    FIELD_TEXT,   /* char[] */
    FIELD_FILE,   /* char[]: a path, saved as seen from the deck's folder */
    FIELD_GROUP,  /* a struct */
    FIELD_LESSON,
    FIELD_SCENE,
    FIELD_OUTLINE, /* of a broken scene, whose text no longer says what controls it has */
    FIELD_SHADERS,
    FIELD_VALUES,   /* SlideCode.values */
    FIELD_ORDER,    /* LessonRows.order */
    FIELD_OFF,      /* LessonRows.off */
    FIELD_CONTROLS, /* Focus.controls */
    FIELD_PARTS,    /* Focus.parts */
    FIELD_SWITCHES,
    FIELD_MISTAKES,
    FIELD_TARGET,
} FieldKind;

/* A table ends with a field whose key is NULL. */
typedef struct Field {
    const char *key;
    size_t offset, size; /* within the struct that the table describes */
    FieldKind kind;
    float min, max;
    bool always_saved;           /* even when it is as the lesson opens, so that a later release draws the same */
    const char *const *choices;  /* ends with NULL */
    const struct Field *members; /* of a group */
} Field;

extern const Field slide_fields[];
extern const Field code_fields[]; /* of a SlideCode */

/* `a` and `b` point to the field itself, not to the struct that holds it. */
bool field_equal(const Field *field, const void *a, const void *b);
