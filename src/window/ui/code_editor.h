/* code_editor.h: the editor of scenes and shaders: colours, line numbers, indenting, completion, and numbers that can
 * be dragged. It keeps no undo: whoever owns the text may change it between any two frames. */
#pragma once
#include "ui/code_edits.h"

typedef struct NumberDrag {
    bool pressed, moving;
    bool had_keyboard; /* before the press */
    float from_x;
    size_t at;   /* within the number, in ... */
    Text before; /* ... the text as it was then */
} NumberDrag;

typedef struct Completion {
    bool open, steered; /* Enter takes a name only once the arrows have chosen one */
    int chosen;
    size_t start; /* of the name being typed */
    Suggestion *names;
    UiRect rows;
    int first_row, row_count;
} Completion;

/* All zero is ready for use. */
typedef struct CodeEditor {
    Text text; /* as it was last shown */
    UiCaret caret;
    bool typing;
    bool caret_was_put, was_clicked; /* by the user, in this frame */

    CodeSpan *spans;
    NumberDrag drag;
    Completion completion;
    float swiped;
    bool leave, follow_caret, holds_mouse;
    int wrong_line, lit_line; /* that were last brought into view */
} CodeEditor;

typedef struct CodeRequest {
    UiRect rect;
    const char *text;
    const CodeLanguage *language;
    const void *context;      /* for the language's `suggest` */
    int wrong_line, lit_line; /* counted from 1; 0 for none */
    bool read_only;
} CodeRequest;

/* True if the user changed the text, which is then `editor->text`. */
bool code_editor(CodeEditor *editor, const char *id, const CodeRequest *request);
void code_editor_free(CodeEditor *editor);
UiFont code_editor_font(UiRect rect);

/* ---- code_completion.c, for code_editor.c ---- */

/* Lists the names that would complete the one before the caret, and closes the list if there are none. */
void completion_update(CodeEditor *editor, const CodeRequest *request);
/* True if the list took this frame's key or click. */
bool completion_steer(CodeEditor *editor, const UiCodeView *view);
/* Beside `caret`, within `room`. */
void completion_draw(Completion *completion, UiRect caret, UiRect room, UiFont font);
