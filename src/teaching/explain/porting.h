/* porting.h: a conversion from text to text. convert.h has the arithmetic. */
#pragma once
#include "explain/convert.h"
#include "explain/report.h"

/* Reads numbers in the source's memory order, as `grid_read` does. Remarks on them go into the report. */
bool porting_read(Porting porting, const char *text, size_t size, Value *value, Report *report, Problem *problem);

/* Converts the value, showing each step. The report ends with the advice on winding, a heading and the literal. */
void porting_describe(Porting porting, Value value, Report *report);

/* The value as that system's programmers would type it (literal.c). */
void literal_write(Text *text, Value value, Quantity quantity, const System *system);
