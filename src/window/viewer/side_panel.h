/* side_panel.h: the left column: its tabs, the lesson's text and code, and the time. */
#pragma once
#include "listing/listing.h"
#include "viewer/bars.h"
#include "viewer/captions.h"
#include "viewer/matrix_panel.h"
#include "viewer/paste/paste.h"
#include "viewer/scene/scene_panel.h"

typedef struct CodePanel {
    Listing listing;
    uint64_t version; /* of the frame that it lists */
    int columns;
    float drag; /* how far along its range the dragged value is, before rounding */
    int lit;    /* the parameter under the mouse in the last frame, or -1 */
    int typing; /* the value_id of what is being typed, or -1 */
    bool take_focus;
    char typed[32];
    int numbers[LESSON_MAX_PARAMETERS]; /* the value_id of each number's first place on show, in the order of Tab */
    int number_count;
} CodePanel;

/* The last two are a handheld's, which has no bars to hold them. */
typedef enum SideTab { TAB_LESSON, TAB_SLIDES, TAB_MATRICES, TAB_WORDS, TAB_VIEWS, TAB_MISTAKES, TAB_COUNT } SideTab;

typedef struct SidePanel {
    SideTab tab;
    bool idea_folded;
    bool hides_cue;     /* the class is looking */
    bool scroll_to_top; /* of the lesson, in the next frame */
    CodePanel code;
    ScenePanel scene;
} SidePanel;

/* The other panels that its tabs hold. */
typedef struct SideTabs {
    Presenter *presenter;
    Slide *live;
    Captions *captions;
    MatrixPanel *matrix;
    Paste *paste;
    StatusBar *status;
} SideTabs;

void side_panel(SidePanel *side, const Shown *shown, const SideTabs *tabs);
void time_bar(const Shown *shown, Slide *slide, UiRect rect);
void code_panel(CodePanel *code, const Shown *shown);
