/* page.h: what the web page around the window offers. On a desktop there is none, and these do nothing. */
#pragma once
#include <stdbool.h>

bool page_is_present(void);

/* False from when the browser takes its graphics away until it gives them back, without all that they held. At least
 * one step is taken meanwhile. */
bool page_has_graphics(void);

/* Its address up to the "#"; never NULL. */
const char *page_address(void);
void page_set_fragment(const char *fragment);

/* While there is unsaved work, the browser asks before it leaves the page. */
void page_guard_unsaved(bool unsaved);

/* Opens the browser's file chooser, whose files arrive as if dropped. False on a desktop. */
bool page_choose_files(void);
/* A page's files live in memory, so one that the user saves is also handed over as a download. */
void page_download(const char *filename);

/* Tab (1) or Shift+Tab (-1) has passed the last control, so the keyboard goes on to what lies around the page. */
void page_leave_keyboard(int direction);

typedef enum PageText {
    PAGE_TITLE,
    PAGE_NOTE,
    PAGE_AGREEMENT, /* of the two paths */
    PAGE_MARK,      /* of an exercise or a quiz's answer */
    PAGE_MESSAGE,
    PAGE_CONTROL, /* the one that has the keys */
    PAGE_TEXT_COUNT
} PageText;

/* For a screen reader, which reads it out at each call. It is never taken for markup. */
void page_offer_text(PageText part, const char *text);

/* For tests, the list of ui/names.h: on a page it is the canvas's "data-controls", and on a desktop it goes to the file
 * that SOUTHPAW_CONTROLS names, if any. */
void page_publish_controls(const char *list);
