/* page.h: what the web page around the window offers. On a desktop there is none, and these do nothing. */
#pragma once
#include <stdbool.h>

bool page_is_present(void);

/* Its address up to the "#"; never NULL. */
const char *page_address(void);
void page_set_fragment(const char *fragment);

/* While there is unsaved work, the browser asks before it leaves the page. */
void page_guard_unsaved(bool unsaved);

/* Opens the browser's file chooser, whose files arrive as if dropped. False on a desktop. */
bool page_choose_files(void);
/* A page's files live in memory, so one that the user saves is also handed over as a download. */
void page_download(const char *filename);

/* For tests, the list of ui/names.h: on a page it is the canvas's "data-controls", and on a desktop it goes to the file
 * that SOUTHPAW_CONTROLS names, if any. */
void page_publish_controls(const char *list);
