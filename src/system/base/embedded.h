/* embedded.h: files that the build compiled in (southpaw_embed), so that the program runs from any folder. */
#pragma once
#include <stddef.h>

/* A table of these ends with one whose name is NULL. */
typedef struct EmbeddedFile {
    const char *name;  /* without its folder */
    const char *bytes; /* followed by a zero */
    size_t size;
} EmbeddedFile;

/* DejaVuSans.ttf, DejaVuSans-Bold.ttf and DejaVuSansMono.ttf. */
extern const EmbeddedFile embedded_fonts[];

int embedded_count(const EmbeddedFile *table);

/* NULL if the table has no such file. */
const EmbeddedFile *embedded_find(const EmbeddedFile *table, const char *name);
