/* prepare.h: what the checks of the text formats share. */
#pragma once
#include "model/loading.h"

/* Makes it UTF-8 with no byte-order mark. */
void prepare_text(Text *text);

/* For OBJ and its material files: also drops each line's indentation, and ends the last line. assimp skips an
 * indented line, which shifts every index after it, and reads past the end of an unfinished one. */
void prepare_obj_lines(Text *text);
