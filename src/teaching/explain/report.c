/* Collects an answer's lines, and spells its numbers. */
#include "explain/report.h"

#include "base/array.h"
#include "base/number.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { TERMINAL_WIDTH = 110 };

Text *report_start(Report *report, LineStyle style)
{
    arrput(report->lines, ((ReportLine){.style = style}));
    return &arrlast(report->lines).text;
}

Text *report_start_slip(Report *report, const char *slip)
{
    arrput(report->lines, ((ReportLine){.style = LINE_WARNING, .slip = slip}));
    return &arrlast(report->lines).text;
}

void report_free(Report *report)
{
    for (size_t i = 0; i < arrlenu(report->lines); i++)
        text_free(&report->lines[i].text);
    arrfree(report->lines);
}

static void write_line(const char *line, const char *opening, bool wrap, Text *text)
{
    int indent = (int)strlen(opening);
    for (; *line; opening = "") {
        size_t length = strcspn(line, "\n"), room = (size_t)(TERMINAL_WIDTH - indent);
        for (size_t space = room; wrap && length > room && space > 0; space--)
            if (line[space] == ' ')
                length = space;
        text_printf(text, "%*s%.*s\n", indent, opening, (int)length, line);
        line += length + (line[length] != 0);
    }
}

void report_write(const Report *report, Text *text)
{
    static const char *const OPENINGS[] = {[LINE_ANSWER] = "",      [LINE_HEADING] = "",     [LINE_PLAIN] = "  ",
                                           [LINE_WARNING] = "  ! ", [LINE_NUMBERS] = "    ", [LINE_CODE] = "    "};
    for (size_t i = 0; i < arrlenu(report->lines); i++) {
        const ReportLine *line = &report->lines[i];
        if (i > 0 && line->style <= LINE_HEADING)
            text_append(text, "\n");
        write_line(text_string(&line->text), OPENINGS[line->style], line->style < LINE_NUMBERS, text);
    }
}

static Phrase say_digits(double number, int digits)
{
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%.*g", digits, isnan(number) ? fabs(number) : number + 0.0);
    return phrase;
}

Phrase say_number(Measure number)
{
    return say_digits(measure_simplest(number), isfinite(number.error) ? 7 : 1);
}

Phrase say_vector(MeasureVector vector)
{
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "(%.30s, %.30s, %.30s)", say_number(vector.at[0]).text,
             say_number(vector.at[1]).text, say_number(vector.at[2]).text);
    return phrase;
}

Phrase say_float(double number)
{
    Phrase digits = say_digits(number, 9), phrase;
    snprintf(phrase.text, sizeof phrase.text, "%.30s%sf", digits.text, strpbrk(digits.text, ".e") ? "" : ".0");
    return phrase;
}

void report_add_numbers(Report *report, const double *numbers, int count, int columns)
{
    int widths[4] = {0};
    for (int i = 0; i < count; i++)
        widths[i % columns] = GREATER(widths[i % columns], (int)strlen(say_digits(numbers[i], 7).text));
    Text *text = report_start(report, LINE_NUMBERS);
    for (int i = 0; i < count; i++)
        text_printf(text, "%s%*s",
                    i % columns ? "  "
                    : i         ? "\n"
                                : "",
                    widths[i % columns], say_digits(numbers[i], 7).text);
}
