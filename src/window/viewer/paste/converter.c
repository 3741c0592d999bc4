/* The result and its copy button come first; the steps unfold below. */
#include "viewer/paste/converter.h"

#include <string.h>

#include "ui/widgets.h"
#include "viewer/paste/answer.h"

static void choose_systems(Converter *converter, const char *system_name)
{
    Problem problem;
    const System *system = system_name ? system_named(system_name, &problem) : NULL;
    if (system && system != converter->lesson_system)
        converter->to = (int)(system - SYSTEMS);
    converter->lesson_system = system;

    const char *titles[SYSTEM_COUNT];
    for (int i = 0; i < SYSTEM_COUNT; i++)
        titles[i] = SYSTEMS[i].title;
    float width = (ui_room().width - ui_text_width(UI_FONT_BODY, "→")) / 2 - ui_spacing();
    ui_dropdown("from", titles, SYSTEM_COUNT, &converter->from, width);
    ui_same_line();
    ui_label(UI_FONT_BODY, UI_MUTED, "→");
    ui_same_line();
    ui_dropdown("to", titles, SYSTEM_COUNT, &converter->to, width);
}

/* The first draw's matrix, as the source system would have it. */
static Value scene_matrix(Porting porting, const Draw *draw)
{
    const D3dMatrix *matrix = porting.quantity == MATRIX_WORLD        ? &draw->world
                              : porting.quantity == MATRIX_PROJECTION ? &draw->camera->projection
                                                                      : &draw->camera->view;
    D3dMatrix source = *matrix;
    if (porting.quantity == QUANTITY_POSE)
        matrix_invert(matrix, &source);
    Value value;
    for (int i = 0; i < 16; i++) /* four decimals, which fit the panel */
        value.at[i] = round(source.m[i / 4][i % 4] * 1e4) / 1e4;
    if (porting.quantity != QUANTITY_POSE)
        return convert((Porting){SYSTEM_DIRECT3D, porting.from, porting.quantity}, value);
    System camera = *porting.from; /* Both sides go to the source's world axes, and then the camera's to its own. */
    camera.view = camera.world;
    value = convert((Porting){SYSTEM_DIRECT3D, porting.from, MATRIX_WORLD}, value);
    return convert((Porting){&camera, porting.from, QUANTITY_POSE}, value);
}

/* The two orders differ only in a system that stores columns. */
static bool take_own(Converter *converter, Porting porting, Value *value, Report *report, Problem *problem)
{
    static const char *const ORDERS[] = {
        [ORDER_UNKNOWN] = "Auto", [ORDER_WRITTEN] = "Written", [ORDER_MEMORY] = "Memory"};
    bool has_choice = porting.from->storage == STORAGE_COLUMN_MAJOR;
    if (has_choice) {
        ui_label(UI_FONT_BODY, UI_MUTED, "Order");
        ui_same_line();
        ui_segmented("order", ORDERS, 3, &converter->order);
    }
    Order order = has_choice ? (Order)converter->order : ORDER_UNKNOWN;
    return porting_read(porting, order, text_string(&converter->own), converter->own.length, value, report, problem);
}

static bool take_matrix(Converter *converter, Porting porting, const Frame *frame, Value *value, Report *report,
                        Problem *problem)
{
    static const char *const SOURCES[] = {"The scene's", "Paste mine"};
    int source = converter->uses_own;
    const bool chosen = ui_segmented("source", SOURCES, 2, &source);
    const char *clipboard = chosen && source == 1 ? ui_clipboard() : NULL;
    converter->uses_own = source == 1 && (converter->uses_own || clipboard);
    if (clipboard) {
        converter->order = ORDER_UNKNOWN;
        text_clear(&converter->own);
        text_append(&converter->own, clipboard);
    }
    if (converter->uses_own)
        return take_own(converter, porting, value, report, problem);
    if (!frame || !frame_draw_count(frame))
        return problem_refuse(problem, "no-draws", "the scene draws nothing; copy a matrix and choose \"Paste mine\"");
    *value = scene_matrix(porting, &frame->draws[0]);
    return true;
}

static bool take_vector(Converter *converter, Porting porting, Value *value, Report *report, Problem *problem)
{
    const char *example = porting.quantity == QUANTITY_POINT ? "1, 2, 3" : "0, 0.6, 0, 0.8";
    ui_edit_text("typed", converter->typed, sizeof converter->typed, (UiField){.font = UI_FONT_MONO, .hint = example});
    const char *text = converter->typed[0] ? converter->typed : example;
    return porting_read(porting, ORDER_UNKNOWN, text, strlen(text), value, report, problem);
}

static void show_result(Converter *converter, Report *report)
{
    ReportLine literal = arrpop(report->lines);
    ReportLine heading = arrpop(report->lines);
    text_free(&heading.text);
    ui_code(text_string(&literal.text));
    ui_copy_button("Copy", text_string(&literal.text));
    ui_same_line();
    ui_toggle("Steps", &converter->shows_steps);
    text_free(&literal.text);
    for (size_t i = 0; i < arrlenu(report->lines); i++) /* the last line is the advice on winding */
        if (converter->shows_steps || report->lines[i].style == LINE_WARNING || i + 1 == arrlenu(report->lines))
            answer_show_line(&report->lines[i]);
}

void converter_show(Converter *converter, const char *system, const Frame *frame)
{
    static const char *const QUANTITIES[QUANTITY_COUNT] = {"World matrix", "View matrix", "Projection matrix",
                                                           "Camera pose",  "Point",       "Quaternion"};
    ui_heading("Convert");
    choose_systems(converter, system);
    if (ui_dropdown("quantity", QUANTITIES, QUANTITY_COUNT, &converter->quantity, 0))
        converter->typed[0] = '\0';

    Porting porting = {&SYSTEMS[converter->from], &SYSTEMS[converter->to], (Quantity)converter->quantity};
    Report report = {0};
    Problem problem;
    Value value;
    bool is_matrix = quantity_size(porting.quantity) == 16;
    if (porting_is_possible(porting, &problem) &&
        (is_matrix ? take_matrix(converter, porting, frame, &value, &report, &problem)
                   : take_vector(converter, porting, &value, &report, &problem))) {
        porting_describe(porting, value, &report);
        show_result(converter, &report);
    } else {
        answer_show_problem(problem.text);
    }
    report_free(&report);
}

void converter_free(Converter *converter)
{
    text_free(&converter->own);
}
