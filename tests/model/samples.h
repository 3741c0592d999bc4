/* samples.h: one triangle in every format. Seen from the front it has a right angle at the origin, a corner 2 to the
 * right, and a corner 3 up that leans 1 towards the viewer; its texture has the top left at that last corner. */
#pragma once
#include "base/text.h"
#include "model/model.h"
#include "support/shell.h"

typedef struct Sample {
    const char *name;
    Text bytes;
    bool text, textured; /* with an embedded picture of one orange pixel */
} Sample;

enum {
    OBJ,
    X_TEXT,
    X_BINARY,
    X_COMPRESSED,
    GLTF,
    GLB,
    FBX_Y_UP,
    FBX_Z_UP,
    PLY_TEXT,
    PLY_BINARY,
    STL_TEXT,
    STL_BINARY,
    SAMPLE_COUNT
};

/* Group set-up and tear-down: they make and free `samples`, in a scratch folder. */
int samples_open(void **state);
int samples_close(void **state);
extern Sample samples[SAMPLE_COUNT];

/* A glTF file of that triangle with the given nodes, of which the scene holds the first, and further members. */
Text sample_gltf(const char *nodes, const char *attributes, const char *members);

/* Each fails the test if the model does not load, or does. A refusal must name the file, and give the fact. */
Model *load_text(const char *name, const char *text);
void check_refused(const char *name, const char *text, Refusal refusal, const char *fact);

/* Checks that a model is the triangle in Direct3D's conventions, and destroys it. */
void check_is_the_triangle(Model *model);
