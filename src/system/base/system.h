/* system.h: what differs between operating systems. system_posix.c and system_windows.c have the bodies.
 * Filenames are UTF-8. */
#pragma once
#include <stdbool.h>
#include <stdio.h>

/* Seconds since some fixed moment. Never runs backwards. */
double system_seconds(void);

/* How many processors this process may use. */
int system_processor_count(void);

/* For main. A closed pipe, a closed standard stream or a file too large then fails a write, which can be reported,
 * rather than ending the process or sending its output into whichever file is opened next. */
void system_prepare_streams(void);

/* These set errno when they fail. */
bool system_make_folder(const char *filename);
bool system_flush_to_disk(FILE *file);
bool system_replace_file(const char *from, const char *to); /* in one step, keeping the permissions of `to` */

/* An absolute path with links followed, for the caller to free; NULL if there is no such file. */
char *system_real_filename(const char *filename);

/* Whether the two names lead to one file. */
bool system_same_file(const char *a, const char *b);
