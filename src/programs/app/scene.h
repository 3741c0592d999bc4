/* scene.h: a SUBJECT and its options, made into a Slide, a Frame and pictures. Every command that draws starts here. */
#pragma once
#include "app/options.h"
#include "classroom/player.h"
#include "classroom/subject.h"
#include "inspect/compare.h"
#include "renderer/renderer.h"

typedef struct Scene {
    const Options *options;
    SubjectKind kind;
    Deck deck;
    int index;   /* of the slide in the deck */
    Slide slide; /* with the options applied */
    PlayerView view;
    Player *player;
    const Take *take; /* take->frame is what is drawn */
    Renderer *gl, *cpu;
} Scene;

/* Opens the subject at --slide, applies the other options and records its Frame. --shaders is checked at once,
 * whichever path will be drawn. Call scene_close whatever the result. */
bool scene_open(Scene *scene, const char *subject, const Options *options, Problem *problem);
void scene_close(Scene *scene);

/* The first half of that, for commands that record nothing themselves: it fills in the deck, `index` and `slide`. */
bool scene_choose(Scene *scene, const char *subject, const Options *options, Problem *problem);

/* Goes to another slide of the deck, counted from 0, and records it. */
bool scene_select(Scene *scene, int index, Problem *problem);

/* Draws the Frame and returns the renderer that holds the picture. PATH_CPU never touches OpenGL. Any other is the GL
 * path, with the slide's switches, mistakes and shaders, and gives NULL on a machine without OpenGL 3.3. */
Renderer *scene_draw(Scene *scene, SlidePath path, Problem *problem);
bool scene_draw_both(Scene *scene, Shot *gl, Shot *cpu, Problem *problem);
