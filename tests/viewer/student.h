/* student.h: what a student does to the lesson on show, and sees of it. Every act goes through the window's own events,
 * and fails the test if its control cannot be reached. The window is laid out as a projector at 200% text is. */
#pragma once
#include "viewer/seat.h"

/* Opens the replay of one line of a lesson's "Try this", which must be quoted exactly. tries.c runs each lesson's in
 * order, with no reset, and fails for a line that has none. */
#define TRY(lesson, text)            TRY_ON_LINE(lesson, text, __LINE__)
#define TRY_ON_LINE(lesson, text, n) TRY_NUMBERED(lesson, text, n)
#define TRY_NUMBERED(lesson, text, n)                                                                                  \
    static void try_##n(void);                                                                                         \
    __attribute__((constructor)) static void add_try_##n(void)                                                         \
    {                                                                                                                  \
        tries_add(lesson, text, try_##n);                                                                              \
    }                                                                                                                  \
    static void try_##n(void)
void tries_add(const char *lesson, const char *text, void (*replay)(void));

/* ---- Acts. A parameter is named as for --set. ---- */

/* Types a number, picks a choice, or sets a toggle "on" or "off": by its own control, or else in the code. */
void student_set(const char *name, const char *value);
/* Drags a number, on its slider or in the code, to within a few hundredths of its range. */
void student_drag(const char *name, float value);
/* Drags a row of the product to a place, counted from 0. */
void student_move_row(const char *row, int place);
/* Drags a handle in the picture to where a point of its own space is seen. */
void student_drag_handle(const char *name, float x, float y, float z);
/* Drags the picture by fractions of its size. */
void student_drag_picture(float across, float down);
/* Clicks the time's slider. */
void student_set_time(float seconds);

/* ---- Sights ---- */

const Take *student_take(void);
float student_value(const char *parameter);
const char *student_readout(const char *name);
/* The readout's numbers, counted from 0. */
double student_number(const char *readout, int index);
/* Whether that is in the notice over the picture, in a label, or in the code with its line breaks undone. */
bool student_is_told(const char *words);
bool student_sees_label(const char *words);
bool student_reads_code(const char *code);

/* Where a point of a draw's own space is in the window. It fails the test if that is off the picture. */
UiPoint student_find(int draw_index, float x, float y, float z);

/* The colours of the CPU's picture, valid until the next call. */
const Image *student_picture(void);
/* The share of that picture that has changed since the last call, or since the try began. */
double student_change(void);
#define assert_picture_changed() assert_true(student_change() > 0.0005)
#define assert_picture_same()    assert_true(student_change() == 0)

/* For cmocka_run_group_tests. */
int student_open(void **state);
int student_close(void **state);

void student_begin_try(void);
