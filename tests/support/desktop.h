/* desktop.h: runs a program in a real window, on a virtual X display of its own, and drives it with xdotool.
 *
 * Nothing here sleeps and hopes: each call waits for a condition, and fails the test if a minute goes by. There is no
 * window manager, so a window stands at the top left, and has the keyboard while the mouse is over it. */
#pragma once
#include "base/image.h"
#include "support/shell.h"

/* Give these to cmocka_run_group_tests in place of shell_enter and shell_leave. The screen is 1600 x 900. */
int desktop_open(void **state);
int desktop_close(void **state);

/* Runs a command line in the background, ending the one before, and waits until it has drawn something. What it prints
 * goes to the file "program.log". Returns how many seconds that took, to within a fiftieth. */
double desktop_start(const char *format, ...) __attribute__((format(printf, 1, 2)));
void desktop_signal(int number);
/* Returns its exit status, or -1 if a signal ended it. */
int desktop_wait_for_exit(void);

/* Runs xdotool with these arguments: "key shift+h", "mousemove 100 200 click 1". */
void desktop_do(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Waits until the program has dealt with all its input and sleeps. One that animates never does: pause it first. */
void desktop_settle(void);
/* Waits until the command line succeeds, such as "test -f saved.json". */
void desktop_wait_until(const char *command);
void desktop_wait_for_title(const char *words);

typedef struct Region {
    int x, y, width, height;
} Region;

/* A control of the program's, by its name (ui/names.h). "name#2" is the second of that name. Both wait for it. */
Region desktop_control(const char *name);
void desktop_click(const char *name); /* and settles */
/* The same in a list of ui/names.h. Its width is 0 if there is no such control. */
Region desktop_find_control(const char *list, const char *name);

/* The caller destroys the image. */
Image desktop_shot(Region region);
/* How many pixels of the region are no longer as in `before`, a shot of the same region. */
size_t desktop_count_changes(Region region, const Image *before);
void desktop_wait_for_change(Region region, const Image *before);
