/* asset.h: the files that a program names. */
#pragma once
#include <d3dx9.h>
#include <wchar.h>

#include "base/problem.h"
#include "base/text.h"
#include "base/unicode.h"

/* Finds a file as Windows would, and reads it. On failure, logs where it was sought and returns the error that
 * programs expect. The caller frees `contents` and, unless it passed NULL, `found`. */
HRESULT asset_read(const char *filename, size_t limit, const char *kind, Text *contents, char **found);

/* Logs why a file cannot be used, and returns D3DXERR_INVALIDDATA. */
HRESULT asset_refuse(const Problem *problem);

/* The body of a W function: `call` is its A twin, given `narrow` for the string `wide`. */
#define RETURN_WITH_NARROW(wide, call)                                                                                 \
    Text utf8 = {0};                                                                                                   \
    text_append_wide(&utf8, (wide) ? (wide) : L"", (wide) ? wcslen(wide) : 0);                                         \
    const char *narrow = (wide) ? text_string(&utf8) : NULL;                                                           \
    const HRESULT result = (call);                                                                                     \
    text_free(&utf8);                                                                                                  \
    return result
