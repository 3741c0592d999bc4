/* actions.h: everything that the user can ask the window to do. Keys, buttons, menus and the help all come from the one
 * table in actions.c. To add an action, name it here, in the order of the help, and give it a row there. */
#pragma once
#include "classroom/slide.h"
#include "ui/widgets.h"

typedef struct Viewer Viewer;

typedef enum Action {
    ACTION_SWITCH,                                /* + a Switch */
    ACTION_FORGET = ACTION_SWITCH + SWITCH_COUNT, /* + a Switch */
    ACTION_NEXT_STEP = ACTION_FORGET + SWITCH_COUNT,
    ACTION_PREVIOUS_STEP,
    ACTION_ONE_NOTATION,
    ACTION_NEXT_PATH,
    ACTION_PREVIOUS_PATH,
    ACTION_NEXT_VIEW,
    ACTION_PREVIOUS_VIEW,
    ACTION_NEXT_TARGET,
    ACTION_PREVIOUS_TARGET,
    ACTION_PASTE,
    ACTION_MEND,

    ACTION_PLAY,
    ACTION_EARLIER,
    ACTION_LATER,

    ACTION_BACK,
    ACTION_ON,
    ACTION_RESET,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_SAVE,
    ACTION_NEW_SCENE,
    ACTION_SAVE_SCENE,
    ACTION_RECOVER,
    ACTION_PUT_OFF,
    ACTION_DISCARD,
    ACTION_RESUME,

    ACTION_PRESENT,
    ACTION_SHOW_ALL,
    ACTION_CUE,
    ACTION_CURTAIN,
    ACTION_FOLD,
    ACTION_LESSON_PANEL,
    ACTION_MATRIX_PANEL,
    ACTION_OBSERVER,
    ACTION_VERTEX,
    ACTION_PIXEL,
    ACTION_WHY,
    ACTION_SHADER,
    ACTION_SLIDES, /* these four are tabs of a phone or tablet */
    ACTION_WORDS,
    ACTION_VIEWS,
    ACTION_MISTAKES,
    ACTION_SWAP_LAYOUT,
    ACTION_LARGER_TEXT,
    ACTION_SMALLER_TEXT,
    ACTION_NATURAL_TEXT,
    ACTION_THEME,
    ACTION_FULL_SCREEN,
    ACTION_SCREENSHOT,
    ACTION_FIGURE,
    ACTION_CLOCK_GIF,
    ACTION_MORPH_GIF,
    ACTION_SWEEP_GIF,
    ACTION_STOP_EXPORT,
    ACTION_HELP,
    ACTION_DISMISS,
    ACTION_QUIT,
    ACTION_COUNT
} Action;

/* Letters go by the key. Signs go by the character typed, since layouts reach "?" and "[" in different ways. */
enum { SHORTCUT_TYPED = 1 << 8, MOST_SHORTCUTS = 3 };

typedef struct Shortcut {
    int key;            /* a Key, or a character; 0 for none */
    unsigned modifiers; /* bits of Modifier, or SHORTCUT_TYPED */
} Shortcut;

typedef struct ActionInfo {
    const char *name;                   /* on its button or in its menu; tests find the control by it */
    Shortcut shortcuts[MOST_SHORTCUTS]; /* the first is the one that the user is told of */
    void (*run)(Viewer *viewer, int argument);
    int argument;
    const char *help;    /* starts a line of the help, which the actions after it share until the next */
    const char *heading; /* starts a section of the help */
    const char *tip;     /* NULL if the name says it all */
    bool (*is_possible)(const Viewer *viewer, int argument); /* NULL: always */
    bool (*is_on)(const Viewer *viewer, int argument);       /* NULL: never */
    bool repeats;                                            /* while its key is held */
    bool while_typing;                                       /* its keys work in a text field too */
} ActionInfo;

const ActionInfo *action_info(Action action);
bool action_is_possible(const Viewer *viewer, Action action);
bool action_is_on(const Viewer *viewer, Action action);
/* Does nothing unless it is possible. */
void action_do(Viewer *viewer, Action action);

/* For the controls that name a value, where a key only goes on to the next. */
void action_set_switch(Viewer *viewer, Switch which, bool value);
void action_toggle_mistakes(Viewer *viewer, MistakeSet mistakes);
/* Goes to the lesson, with the switches and mistakes that are on now. */
void action_try_in(Viewer *viewer, const Lesson *lesson);

/* ---- shortcuts.c ---- */

/* What a key that went down, or a character, asks for; ACTION_COUNT if nothing. */
Action action_for_event(const Viewer *viewer, const Event *event);
/* Whether that key may act while a text field or a dialog has the keyboard. */
bool action_overrides_typing(Action action, const Event *event);

typedef struct ActionText {
    char text[160];
} ActionText;

/* "Ctrl+S"; without the modifiers that are among `understood`. */
ActionText action_key_name(Action action, unsigned understood);
/* "Undo (Ctrl+Z)" */
ActionText action_tip(Action action);

/* ---- action_controls.c ---- */

/* `face` is what it shows, such as "↶". It is faint while the action is not possible. */
void action_button(Viewer *viewer, Action action, UiRect rect, const char *face, UiButtonStyle style);
/* A row of a menu, with its key at the right. */
void action_menu_item(Viewer *viewer, Action action);
