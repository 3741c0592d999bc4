/* names.h: every control that can be seen, by name, so that a test need not know where it is.
 *
 * A control's name is its id, and "id/label" for a part of a segmented one. After a frame in which the list changed it
 * is handed to page_publish_controls, a line for each in the order drawn: "x y width height name". */
#pragma once
#include "ui/geometry.h"

void ui_names_note(const char *name, UiRect visible);
void ui_names_end_frame(void);
void ui_names_release(void);

/* The list as of the last frame. */
const char *ui_names(void);
