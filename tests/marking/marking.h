/* marking.h: what the files of this test share. Each has a group of tests, and main.c runs them. */
#pragma once
#include "marking/mark.h"
#include "support/shell.h"

int test_rules(void);
int test_takes(void);
int test_sweep(void);
int test_pictures(void);
int test_glsl(void);
int test_command(void);

/* The lesson with settings such as "x=2 angle_y=-45". */
Slide slide_with(const char *lesson, const char *settings);

/* Each fails the test unless a mark is given. */
Mark mark_work(Work submission, Work reference);
Mark mark_slide(const Slide *submission, const Slide *reference);
