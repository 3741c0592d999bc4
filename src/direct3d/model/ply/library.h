/* library.h: RPly, reading from memory. */
#pragma once
#include <rply.h>

#include "base/text.h"

typedef struct PlySource {
    const Text *text;
    size_t at;
    bool add_line_end; /* after a word that ends with the file, RPly would read outside its buffer */
    bool exhausted;    /* RPly has asked for more than there is */
} PlySource;

/* As ply_open. The source must outlive the result. */
p_ply ply_open_source(PlySource *source, p_ply_error_cb report_error, void *context);
