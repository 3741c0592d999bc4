/* mistakes.h: the ways to get the conversion wrong on purpose. Each breaks one step, on the GL path only.
 * conversion.c carries them out; docs/conventions.md derives what each looks like. */
#pragma once
#include <stdint.h>

#include "convention/switches.h"

typedef enum Mistake {
    MISTAKE_WORLD_TRANSPOSED,
    MISTAKE_VIEW_TRANSPOSED,
    MISTAKE_PROJECTION_TRANSPOSED,
    MISTAKE_PRODUCT_NOT_REVERSED,
    MISTAKE_POSITIONS_NOT_FLIPPED,
    MISTAKE_NORMALS_NOT_FLIPPED,
    MISTAKE_LIGHTS_NOT_FLIPPED,
    MISTAKE_WORLD_NOT_FLIPPED,
    MISTAKE_VIEW_NOT_FLIPPED,
    MISTAKE_PROJECTION_NOT_FLIPPED,
    MISTAKE_FLIP_AFTER_PROJECTION,
    MISTAKE_GL_CAMERA_ON_UNFLIPPED_DATA,
    MISTAKE_CLIP_PLANE_NOT_FLIPPED,
    MISTAKE_FRONT_FACE_WRONG,
    MISTAKE_REMAP_LEFT_OUT,
    MISTAKE_REMAP_TWICE,
    MISTAKE_HALF_PIXEL_LEFT_OUT,
    MISTAKE_TARGET_UPSIDE_DOWN,
    MISTAKE_COUNT
} Mistake;

typedef struct MistakeInfo {
    const char *name;        /* on the command line and in decks: "world-transposed" */
    const char *title;       /* "World transposed" */
    const char *symptom;     /* whole sentences: what the class sees */
    const char *cause;       /* why */
    const char *fix;         /* what to change */
    const char *hidden_when; /* a clause that follows "hidden when": "the world matrix is symmetric" */
    const char *lesson;      /* a lesson whose opening picture shows it */
} MistakeInfo;

const MistakeInfo *mistake_info(Mistake mistake);

/* Looks up MistakeInfo.name. Returns false, leaving *mistake alone, if there is no such name. */
bool mistake_find(const char *name, Mistake *mistake);

/* Bit i is mistake i; 0 is a faultless conversion. */
typedef uint32_t MistakeSet;
#define MISTAKE_BIT(mistake) ((MistakeSet)1 << (mistake))

static inline bool mistakes_have(MistakeSet set, Mistake mistake)
{
    return (set & MISTAKE_BIT(mistake)) != 0;
}

/* The mistakes that cannot be made together with this one: the remap is either left out or done twice. */
MistakeSet mistake_excludes(Mistake mistake);

/* Both sets together. Where they exclude each other, `added` wins. */
MistakeSet mistakes_add(MistakeSet set, MistakeSet added);

/* Removes `toggled` if all of it is in the set, and adds it otherwise. */
MistakeSet mistakes_toggle(MistakeSet set, MistakeSet toggled);

/* What Shift with a switch's key forgets. For majorness that is three mistakes: every matrix transposed. */
MistakeSet mistakes_forgetting(Switch which);

/* One caption for the whole of that set. */
const MistakeInfo *mistakes_forgetting_info(Switch which);
