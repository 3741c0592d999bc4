/* exhibit.h: a SUBJECT and its options, made into a Slide, a Frame and pictures. Each command that draws starts here.
 */
#pragma once
#include "app/options.h"
#include "classroom/player.h"
#include "classroom/subject.h"
#include "inspect/agreement.h"
#include "renderer/renderer.h"

typedef struct Exhibit {
    const Options *options;
    const char *name;
    SubjectKind kind;
    Deck deck;
    int index;   /* of the slide in the deck */
    Slide slide; /* with the options applied */
    PlayerView view;
    Player *player;
    const Take *take; /* take->frame is what is drawn */
    const Pass *pass; /* onto the target that is drawn; each recording sets it back to NULL, the back buffer */
    Renderer *gl, *cpu;
    Referee *referee;
} Exhibit;

/* Opens the subject at --slide, applies the other options and records its Frame. --shaders is checked at once,
 * whichever path will be drawn. Call exhibit_close whatever the result. */
bool exhibit_open(Exhibit *exhibit, const char *subject, const Options *options, Problem *problem);
void exhibit_close(Exhibit *exhibit);

/* The first half of that, for commands that record nothing themselves: it fills in the deck, `index` and `slide`. */
bool exhibit_choose(Exhibit *exhibit, const char *subject, const Options *options, Problem *problem);

/* Refuses a scene that failed as it opened, by its file and line. Recording does so too; the window opens it. */
bool exhibit_check_scene(const Exhibit *exhibit, Problem *problem);

/* Records `slide` again, after a change to it. */
bool exhibit_record(Exhibit *exhibit, Problem *problem);

/* Goes to another slide of the deck, counted from 0, and records it. */
bool exhibit_select(Exhibit *exhibit, int index, Problem *problem);

/* Sets `pass` to the slide's render target. It refuses a --render-target that the Frame does not have. */
bool exhibit_choose_target(Exhibit *exhibit, Problem *problem);

/* Draws the Frame and returns the renderer that holds the picture. PATH_CPU never touches OpenGL. Any other is the GL
 * path, with the slide's switches, mistakes and shaders, and gives NULL on a machine without OpenGL 3.3. */
Renderer *exhibit_draw(Exhibit *exhibit, SlidePath path, Problem *problem);
bool exhibit_draw_both(Exhibit *exhibit, Shot *gl, Shot *cpu, Problem *problem);

/* Draws both, and says whether they agree. */
bool exhibit_judge(Exhibit *exhibit, Agreement *agreement, Problem *problem);
