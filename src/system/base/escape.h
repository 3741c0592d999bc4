/* escape.h: a way out for code that cannot go on, when the process is not Southpaw's to end. d3d9.dll opens an Escape
 * round each call, so that a lack of memory or a failed CHECK fails that call and leaves the program running.
 *
 *     escape_open(&escape);
 *     if (setjmp(escape.place) == 0)
 *         work();
 *     escape_close(&escape);
 *
 * What the work had allocated is lost, and what it was changing may be half changed. */
#pragma once
#include <setjmp.h>
#include <stdbool.h>

typedef struct Escape {
    jmp_buf place;
    struct Escape *outer;
    bool was_taken;
} Escape;

/* Each thread has its own, and they nest. */
void escape_open(Escape *escape);
void escape_close(Escape *escape);
bool escape_is_open(void);

/* All of the above. False if the work escaped. */
bool escape_try(void (*work)(void *context), void *context);

/* Jumps to the innermost. It returns only if none is open. */
void escape_take(void);
