/* porting.h: a conversion from text to text. convert.h has the arithmetic. */
#pragma once
#include "explain/convert.h"
#include "explain/report.h"

/* Reads numbers as `grid_read` does. Unless the order is given, a list is in the source's memory order, and a grid goes
 * by its printer, then by where its translation or a projection's 1 stands. If nothing tells, and it matters, it is
 * refused. Remarks go into the report. */
bool porting_read(Porting porting, Order order, const char *text, size_t size, Value *value, Report *report,
                  Problem *problem);

/* Converts the value, showing each step. The report ends with the advice on winding, a heading and the literal. */
void porting_describe(Porting porting, Value value, Report *report);
