/* link.h: one slide, spelled as the part of a web address that follows the "#". */
#pragma once
#include "base/text.h"
#include "classroom/slide.h"

enum { LINK_MAX_BYTES = 1 << 20 };

/* Appends the lesson's name and, if the slide is not as the lesson opens, a slash and what differs. That part is JSON
 * in base64url, so that an exercise's address does not show its answer. Files cannot travel, and are left out. */
void link_write(const Slide *slide, Text *fragment);

/* Takes a whole address or the fragment alone. On failure `slide` is left alone. */
bool link_read(const char *link, Slide *slide, Problem *problem);

/* Fails if the link would leave out a file that the slide needs. */
bool link_can_carry(const Slide *slide, Problem *problem);
