/* paste.h: the window's side of explain/: Ctrl+V, the three slots that become a scene, and the converter. */
#pragma once
#include "viewer/source.h"

typedef struct Paste Paste;

Paste *paste_create(void);
void paste_destroy(Paste *paste);

/* Ctrl+V: opens the panel on what the text is, or on why it cannot be read. */
void paste_take_text(Paste *paste, const char *text);

/* The slots are kept while the panel is closed. */
bool paste_is_open(const Paste *paste);
void paste_close(Paste *paste);

/* Fills the current panel, which should scroll. It works from 20 em wide, and reads best at 28. */
void paste_panel(Paste *paste);

/* Once after each change: the scene that draws a letter with the matrices on the panel's page. Otherwise NULL. */
const Scene *paste_take_scene(Paste *paste);

/* A frozen frame has no deck for that scene to join, so there it takes the frame's place while the panel is open. */
void paste_replace_source(Paste *paste, Player *player, Source *source);

/* Adds the converter to the current panel. It converts to the system of that name, starting from Direct3D and from the
 * matrices of the frame's first draw, until the user chooses otherwise. */
void paste_converter(Paste *paste, const char *system, const Frame *frame);
