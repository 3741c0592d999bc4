/* reading.h: what is on show, as text for a screen reader. Only a web page has anywhere to put it.
 *
 * A panel offers its text where it draws it, so what the curtain or an exercise hides is not read either. */
#pragma once
#include "platform/page.h"

/* For this frame. The last offer counts. */
void reading_offer(PageText part, const char *text);
void reading_add(PageText part, const char *sentence); /* to that offer */
/* While the answer is being worked out anew: it may well come out the same, and should not be read twice. */
void reading_keep(PageText part);
/* Hands the page the parts that have changed. */
void reading_end_frame(void);
void reading_release(void);

/* As of the last frame. */
const char *reading_text(PageText part);
