/* prepare.h: what the readers of text formats share. */
#pragma once
#include "base/text.h"

/* Makes it UTF-8 with no byte-order mark. */
void prepare_text(Text *text);

/* Whether every brace outside strings is closed. JSON has escapes in strings; FBX has comments after semicolons. */
bool prepare_braces_are_closed(const Text *text, bool json);
