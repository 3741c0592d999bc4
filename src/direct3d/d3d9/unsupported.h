/* unsupported.h: the body of a method that Southpaw lacks. Every slot of a table has to be filled. */
#pragma once
#include "common/misuse.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

/* Says that the calling method is not supported and what to do, and is D3DERR_NOTAVAILABLE. `result` is where the
 * method was to put a pointer, which becomes NULL; or it is NULL itself. */
#define LACKING(result, remedy) unsupported_method(__func__, result, remedy)
HRESULT unsupported_method(const char *function, void *result, const char *remedy);
