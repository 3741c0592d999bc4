/* mark.h: the one function that decides whether work is right, for the window and for the command alike.
 * docs/marking.md has the rules. Read marker.c, takes.c and duel.h next. */
#pragma once
#include "classroom/slide.h"
#include "gl/shaders.h"
#include "marking/pictures.h"

/* What a student hands in, or what it is marked against: a slide or else a picture. All of it is borrowed. */
typedef struct Work {
    const Slide *slide;
    const Image *picture;
    const GlShaders *shaders; /* of a submission's slide; NULL for those that the slide has */
} Work;

typedef struct Mark {
    float score;               /* 1 if right. Only GLSL and a scene's checks earn a part. */
    Finding finding;           /* what is wrong, if anything */
    PixelCounts pixels;        /* all zero unless pictures were compared */
    int checks, checks_passed; /* both 0 unless the reference is a scene with a `check` */
} Mark;

static inline bool mark_is_right(const Mark *mark)
{
    return mark->score >= 1;
}

typedef enum MarkOutcome {
    MARK_GIVEN,
    MARK_UNREADABLE, /* the submission cannot be run: its model is damaged, or its scene or shader is broken */
    MARK_IMPOSSIBLE, /* the reference or the machine is at fault, and nobody should get 0 for that */
} MarkOutcome;

typedef struct Marker Marker;

/* A hurried marker gives the same verdicts, but spends no time on partial credit. One that has marked GLSL holds
 * OpenGL objects, and must be destroyed before their context is. */
Marker *marker_create(bool hurried);
void marker_destroy(Marker *marker);

/* A reference that has a target stands for that target, and a submission's own is ignored. Unless the outcome is
 * MARK_GIVEN, the score is 0 and `problem` says why. */
MarkOutcome marker_mark(Marker *marker, Work submission, Work reference, Mark *mark, Problem *problem);

/* The picture in a file, kept until another is asked for. NULL if it cannot be read. */
const Image *marker_read_picture(Marker *marker, const char *filename, Problem *problem);
