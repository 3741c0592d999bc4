/* state.h: what the viewer's own files share. All that decides the picture is in `slide`; the rest is either derived
 * from it or belongs to this sitting alone, such as the text size and a half-finished drag. */
#pragma once
#include "classroom/player.h"
#include "convention/conversion.h"
#include "listing/listing.h"
#include "viewer/history.h"
#include "viewer/inspector/inspector.h"
#include "viewer/layout.h"
#include "viewer/paste/paste.h"
#include "viewer/pictures.h"
#include "viewer/viewer.h"

/* The frame on show, and where it came from. */
typedef struct Showing {
    const Frame *frame;         /* NULL only if the lesson could not be recorded */
    const Take *take;           /* NULL unless the frame is a lesson's */
    const LessonOutput *output; /* its labels; may be NULL */
    MistakeSet mistakes;        /* all that the GL path makes: the user's and the lesson's */
    uint64_t version;           /* grows whenever either path would draw something else */

    /* What it was recorded from. */
    Slide slide;
    PlayerView view;
    uint64_t paste_version;
    bool stale;
} Showing;

/* A slide that waits for its model. */
typedef struct Arrival {
    bool pending;
    bool is_first; /* so there is nothing to show meanwhile */
    Slide slide;
    float fraction;
} Arrival;

typedef struct Message {
    Problem line;
    bool is_error;
    double until; /* on the wall clock; 0 when there is none */
} Message;

/* After a switch: what it did, and a small picture of what would be drawn without the conversion. */
typedef struct SwitchCaption {
    Switch which;
    double until; /* on the wall clock; 0 when there is none */
    Renderer *renderer;
    UiImage inset;
    bool inset_wanted; /* from the second frame on, so that the switch itself shows at once */
} SwitchCaption;

typedef struct CodePanel {
    Listing listing;
    uint64_t version; /* of the frame that it lists */
    int columns;
    float drag; /* how far along its range the dragged value is, before rounding */
    int lit;    /* the parameter under the mouse in the last frame, or -1 */
    int typing; /* the id of the value being typed, or -1 */
    bool take_focus;
    char typed[32];
} CodePanel;

typedef enum SideTab { TAB_LESSON, TAB_SLIDES, TAB_MATRICES } SideTab;

struct Viewer {
    PlatformWindow *window; /* NULL without a display */
    ViewerOptions options;
    WindowSize size;
    ViewerStatus status;
    double now, drawn_at; /* on the wall clock */

    Slide slide;
    History history;
    double wheel_until; /* until then, changes join one step of the history, as a wheel's notches should */
    Arrival arrival;
    Player *player;
    Showing showing;
    Pictures pictures;
    Statistics statistics; /* as of the last comparison */
    Inspector *inspector;
    Paste *paste;

    Layout layout;
    UiTheme theme;
    int text_percent;
    bool text_size_is_chosen; /* until it is, full screen enlarges the text */
    SideTab tab;
    bool idea_folded;
    bool scroll_to_top; /* of the lesson, in the next frame */
    float figures_ems;  /* the most height that the slide's plots and readouts have needed */
    bool has_cursor;    /* the mouse is over the picture, at ... */
    float cursor[2];    /* ... these fractions of its width and height */
    CodePanel code;
    int lit_element; /* the one under the mouse in the matrix panel, or -1 */
    SwitchCaption caption;
    MistakeSet latest_mistakes; /* the last that the user switched */
    bool mistake_caption_folded, seeks_wrong_numbers;
    Message message;
    double warned_until; /* until then, leaving may lose unsaved shaders */
    char title[SLIDE_TITLE_SIZE + 16];
    bool help_open, presenter_asks, screenshot_wanted, exposed;
};

/* How a frozen frame opens. Only its switches and its layout mean anything. */
Slide viewer_slide_for_frame(const ViewerOptions *options);

/* ---- showing.c: from the slide to the frame and its pictures ---- */

/* Takes the presenter's next slide once its model is ready, and moves time on by `seconds`. */
void showing_advance(Viewer *viewer, double seconds);
/* For when there is no window to keep alive: waits for the model of the slide that is on its way. */
bool showing_finish_loading(Viewer *viewer, Problem *problem);
/* Records the frame if anything that it depends on has changed. */
void showing_record(Viewer *viewer);
void showing_draw(Viewer *viewer);
bool showing_is_moving(const Viewer *viewer);
const char *showing_title(const Viewer *viewer);
/* The draw that the panels describe; NULL if the frame has none. */
const Draw *showing_chosen_draw(const Viewer *viewer);
/* The switches and mistakes in force on the GL path. */
const Conversion *showing_conversion(const Viewer *viewer);

/* ---- actions.c: what keys and buttons both do ---- */

void action_tell(Viewer *viewer, bool is_error, const char *format, ...) __attribute__((format(printf, 3, 4)));
void action_set_switch(Viewer *viewer, Switch which, bool value);
void action_toggle_mistakes(Viewer *viewer, MistakeSet mistakes);
void action_step_conversion(Viewer *viewer, int by);
void action_move(Viewer *viewer, int by);
void action_step_time(Viewer *viewer, int frames);
void action_reset(Viewer *viewer);
void action_toggle_tool(Viewer *viewer, SlideTool tool);
void action_toggle_panels(Viewer *viewer);
void action_resize_text(Viewer *viewer, int steps); /* 0 goes back to the natural size */
void action_toggle_full_screen(Viewer *viewer);
void action_save_screenshot(Viewer *viewer);
void action_open(Viewer *viewer, const char *filename);
void action_paste(Viewer *viewer);
void action_resume(Viewer *viewer); /* the program whose frame is frozen */
void action_close(Viewer *viewer);

/* ---- keys.c ---- */

/* Takes a key that went down, or a character. The keyboard may be taken by a text field or a dialog. */
void keys_handle(Viewer *viewer, const Event *event, bool keyboard_is_taken);

/* ---- The panels, a file each. Those that take no rectangle fill the current container. ---- */

void panels_describe(Viewer *viewer);
void top_bar(Viewer *viewer, UiRect rect);
void mistake_menu(Viewer *viewer);
void status_bar(Viewer *viewer, UiRect rect);
void help_dialog(Viewer *viewer);
void side_panel(Viewer *viewer);
bool side_shows_lesson(const Viewer *viewer);
void code_panel(Viewer *viewer);
void matrix_panel(Viewer *viewer);
void picture_bar(Viewer *viewer, UiRect rect);
void picture_panel(Viewer *viewer);
/* Over the picture: the hand's axes and the key to a view's colours. */
void picture_legends(Viewer *viewer, UiRect rect);

/* figures.c: the lesson's plots and readouts. */
float figures_height(const LessonOutput *output, float width);
void figures(const LessonOutput *output);

/* captions.c */
void captions_over_picture(Viewer *viewer, UiRect rect);
/* Only the latest message and the progress of a model. */
void captions_news(Viewer *viewer, UiRect rect);

/* switch_caption.c and mistake_caption.c. Each goes over the picture, cutting its place from `room`, or else, if it
 * would hide too much there, at the top of the lesson's panel. */
void switch_caption_over_picture(Viewer *viewer, UiRect *room);
void switch_caption_in_panel(Viewer *viewer);
UiRect switch_caption_inset(const Viewer *viewer); /* its size */
void mistake_caption_over_picture(Viewer *viewer, UiRect *room);
void mistake_caption_in_panel(Viewer *viewer);
