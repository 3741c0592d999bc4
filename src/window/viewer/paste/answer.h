/* answer.h: a report of explain/, laid out in the current panel. */
#pragma once
#include "explain/report.h"

/* Code gets a button that copies it. */
void answer_show(const Report *report);
void answer_show_line(const ReportLine *line);

/* Why a text could not be read. */
void answer_show_problem(const char *problem);
