#include "ui/matrix.h"

#include "ui/stops.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Returns the length. */
static int format_ascii(char *text, size_t size, double value, int decimals, int characters)
{
    if (isnan(value))
        return snprintf(text, size, "NaN");
    for (; decimals >= 0 && fabs(value) < 1e15; decimals--) {
        const bool rounds_to_zero = fabs(value) <= 0.5 * pow(10, -decimals);
        const int length = snprintf(text, size, "%.*f", decimals, rounds_to_zero ? 0.0 : value);
        if (length <= characters || (decimals == 0 && length <= 4))
            return length;
    }
    if (isinf(value))
        return snprintf(text, size, "%sinf", value < 0 ? "-" : "");
    char scientific[32];
    snprintf(scientific, sizeof scientific, "%.*e", characters >= 7 ? 1 : 0, value);
    const char *exponent = strchr(scientific, 'e');
    return snprintf(text, size, "%.*se%ld", (int)(exponent - scientific), scientific, strtol(exponent + 1, NULL, 10));
}

const char *ui_format_number(char text[UI_NUMBER_SIZE], double value, int decimals, int characters)
{
    char ascii[UI_NUMBER_SIZE - 3];
    format_ascii(ascii, sizeof ascii, value, decimals,
                 characters < (int)sizeof ascii ? characters : (int)sizeof ascii - 1);
    const bool negative = ascii[0] == '-';
    snprintf(text, UI_NUMBER_SIZE, "%s%s", negative ? "−" : "", ascii + negative);
    return text;
}

void ui_draw_number(UiRect cell, UiFont font, UiRole role, UiMark mark, double value, int decimals)
{
    static const struct {
        UiRole text, fill;
    } looks[] = {
        [UI_MARK_CHANGED] = {UI_CHANGED, UI_CHANGED_FILL},
        [UI_MARK_WRONG] = {UI_WRONG, UI_WRONG_FILL},
        [UI_MARK_FOCUS] = {UI_FOCUS, UI_FOCUS_FILL},
    };
    const float margin = roundf(0.15f * ui_em());
    char text[UI_NUMBER_SIZE];
    ui_format_number(text, value, decimals, (int)((cell.width - 2 * margin) / ui_span_width(font, "0", NULL)));
    if (mark != UI_MARK_NONE) {
        role = looks[mark].text;
        ui_fill_rect(ui_rect_inset(cell, 1, 1), ui_color(looks[mark].fill), ui_rounding() / 2);
    } else if (!text[strspn(text, "0.")]) {
        role = UI_FAINT;
    }
    if (mark == UI_MARK_WRONG) /* an outline, for those to whom its red looks like the amber of a change */
        ui_draw_rect(ui_rect_inset(cell, 1, 1), ui_color(UI_WRONG), ui_rounding() / 2, ui_em() / 14);
    ui_draw_text(ui_point(cell.x + cell.width - margin - 1, cell.y + cell.height / 2), ui_point(1, 0.5f), font,
                 ui_color(role), text);
}

static int or_four(int count)
{
    return count > 0 ? count : 4;
}

static float side_width(const UiMatrix *matrix)
{
    return matrix->as_memory ? ui_text_width(UI_FONT_MONO_TINY, "12..15") + ui_spacing() : 2 * ui_spacing();
}

/* The largest type in which every cell has room for -10.000. */
static UiFont matrix_font(const UiMatrix *matrix)
{
    const float width = (matrix->width > 0 ? matrix->width : ui_room().width) - side_width(matrix);
    UiFont font = matrix->compact || matrix->as_memory ? UI_FONT_MONO_SMALL : UI_FONT_MONO;
    while (font < UI_FONT_MONO_TINY &&
           (float)or_four(matrix->columns) * (ui_text_width(font, "0000000") + 0.3f * ui_em()) > width)
        font++;
    return font;
}

static float row_height(const UiMatrix *matrix)
{
    return ui_line_height(matrix_font(matrix)) + (matrix->compact || matrix->as_memory ? 0 : roundf(0.12f * ui_em()));
}

static float matrix_height(const UiMatrix *matrix)
{
    return (float)or_four(matrix->rows) * row_height(matrix);
}

/* `serif` points inwards. */
static void draw_bracket(float x, UiRect rect, float serif)
{
    const float thickness = fmaxf(roundf(ui_em() / 12), 1), left = fminf(x, x + serif);
    const UiColor color = ui_color(UI_MUTED);
    ui_fill_rect(ui_rect(serif > 0 ? x : x - thickness, rect.y, thickness, rect.height), color, 0);
    ui_fill_rect(ui_rect(left, rect.y, fabsf(serif), thickness), color, 0);
    ui_fill_rect(ui_rect(left, rect.y + rect.height - thickness, fabsf(serif), thickness), color, 0);
}

static void draw_indices(UiRect rect, int rows, int columns)
{
    for (int row = 0; row < rows; row++) {
        char text[32];
        snprintf(text, sizeof text, "%d..%d", row * columns, (row + 1) * columns - 1);
        ui_draw_text(ui_rect_at(rect, 1, ((float)row + 0.5f) / (float)rows), ui_point(1, 0.5f), UI_FONT_MONO_TINY,
                     ui_color(UI_FAINT), text);
    }
}

/* Three, but a projection's 1.0001 is not 1: its far plane is in that last digit. */
static int decimals_for(double value)
{
    const double gap = fabs(fabs(value) - 1);
    return gap < 5e-6 || gap > 5e-4 ? 3 : gap > 5e-5 ? 4 : 5;
}

int ui_matrix(const UiMatrix *matrix)
{
    const int rows = or_four(matrix->rows), columns = or_four(matrix->columns);
    const UiFont font = matrix_font(matrix);
    const float height = row_height(matrix);
    UiRect rect = ui_reserve(matrix->width, matrix_height(matrix));
    if (matrix->as_memory) {
        draw_indices(ui_cut_right(&rect, side_width(matrix)), rows, columns);
    } else {
        draw_bracket(rect.x, rect, ui_spacing());
        draw_bracket(rect.x + rect.width, rect, -ui_spacing());
        rect = ui_rect_inset(rect, ui_spacing(), 0);
    }
    const float width = floorf(rect.width / (float)columns);
    int hovered = -1;
    ui_stop_cells("cells", rect, columns, rows);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            const UiRect cell = ui_rect(rect.x + (float)column * width, rect.y + (float)row * height, width, height);
            ui_draw_number(cell, font, UI_TEXT, matrix->marks[row][column], matrix->cells[row][column],
                           decimals_for(matrix->cells[row][column]));
            if (ui_is_hovered(cell))
                hovered = 4 * row + column;
        }
    }
    if (hovered >= 0)
        ui_stop_describe("Row %d, column %d: %.4g", hovered / 4 + 1, hovered % 4 + 1,
                         (double)matrix->cells[hovered / 4][hovered % 4]);
    return hovered;
}
