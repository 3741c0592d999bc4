/* scene_panel.h: the side panel's pages for a scene: its text, and the vocabulary. */
#pragma once
#include "ui/code_editor.h"
#include "viewer/deck/presenter.h"
#include "viewer/shown.h"

/* All zero is ready for use. */
typedef struct ScenePanel {
    CodeEditor editor;
    bool draw_is_chosen; /* by the user, since the slide arrived; until then no line is lit */
    int draw;
    char search[48];
} ScenePanel;

void scene_panel_start_afresh(ScenePanel *panel);
void scene_panel_free(ScenePanel *panel);

/* Fills what is left of the current page: the text, and a line on its fault or on the word at the caret.
 */
void scene_panel(ScenePanel *panel, const Shown *shown, Slide *live);

/* words_page.c */
void words_page(ScenePanel *panel, Notation notation);

/* scene_menu.c: rows of a menu, for a new scene and for the assignments. */
void scene_menu(Presenter *presenter);
