/* library.h: RPly, reading from memory. */
#pragma once
#include <rply.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct PlySource {
    struct {
        const char *bytes;
        size_t size;
    } parts[3];     /* what is left of each; they are read one after another */
    bool exhausted; /* RPly has asked for more than there is */
} PlySource;

/* As ply_open. The source must outlive the result. */
p_ply ply_open_source(PlySource *source, p_ply_error_cb report_error, void *context);
