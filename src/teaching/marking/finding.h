/* finding.h: what a comparison found wrong, in words and as an amount. */
#pragma once
#include "base/text.h"

enum { REASON_SIZE = 1024 };

/* All zero is nothing wrong. */
typedef struct Finding {
    float off; /* how far from right: above 0 and at most 1, or 0 if nothing is wrong */
    char reason[REASON_SIZE];
} Finding;

/* How far off a state counts as that is either right or wrong, such as the cull mode. */
#define OFF_BY_A_STATE 0.25f

/* Always false, so that a function that asks whether two things agree can `return finding_report(...)`. */
bool finding_report(Finding *finding, float off, const char *format, ...) __attribute__((format(printf, 3, 4)));

/* Adds a clause to a reason in the making. */
#define SAY(clauses, ...) (text_append(clauses, (clauses)->length ? ", and " : ""), text_printf(clauses, __VA_ARGS__))

/* Makes the subject, which may be empty, and its clauses the reason, and frees them. False if there are none. */
bool finding_conclude(Finding *finding, const char *subject, Text *clauses);

/* One number as "1.41", or several as "(1.41, 0, 1.41)". */
typedef struct Spelling {
    char text[96];
} Spelling;

Spelling finding_spell(const float *numbers, int count);
#define SPELL(number) finding_spell(&(float){number}, 1).text
#define SPELL_VEC3(v) finding_spell((float[]){(v).x, (v).y, (v).z}, 3).text
