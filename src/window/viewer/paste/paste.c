/* The panel has two pages: the matrix that was pasted last, and the three slots together. */
#include "viewer/paste/paste.h"

#include <string.h>

#include "explain/describe.h"
#include "ui/widgets.h"
#include "viewer/paste/answer.h"
#include "viewer/paste/converter.h"
#include "viewer/paste/writing.h"

typedef enum Page { PAGE_MATRIX, PAGE_SLOTS, PAGE_COUNT } Page;

struct Paste {
    bool open;
    bool has_news; /* at the top of the panel, which should scroll there */
    int page;
    Slots alone; /* the matrix on the first page, in the slot that suits it, for a picture */
    int alone_slot;
    Report report;   /* on it; empty until one has been read */
    Problem problem; /* empty, or why the last paste was refused */
    Slots slots;
    char point_text[80];
    Problem point_problem;
    const Scene *scene;
    uint64_t written; /* the version of the slots that it stands for */
    Player *player;
    Converter converter;
};

Paste *paste_create(void)
{
    return memory_allocate(1, sizeof(Paste));
}

void paste_destroy(Paste *paste)
{
    if (!paste)
        return;
    report_free(&paste->report);
    slots_free(&paste->alone);
    slots_free(&paste->slots);
    converter_free(&paste->converter);
    free(paste);
}

bool paste_is_open(const Paste *paste)
{
    return paste->open;
}

void paste_close(Paste *paste)
{
    paste->open = false;
}

static void explain_grid(Paste *paste, const Grid *grid)
{
    Analysis analysis;
    analyse(grid, &analysis);
    paste->alone_slot = slots_likeliest(&analysis);
    for (int slot = 0; slot < MATRIX_ROLE_COUNT; slot++)
        paste->alone.filled[slot] = slot == paste->alone_slot;
    paste->alone.grids[paste->alone_slot] = analysis.grid;
    paste->alone.side_chosen = false;
    slots_update(&paste->alone);
    paste->page = PAGE_MATRIX;
    paste->problem.text[0] = '\0';
    report_free(&paste->report);
    describe(&analysis, &paste->report);
}

/* A text that cannot be read changes nothing but the message. */
static bool read_text(Paste *paste, const char *text, Grid *grid)
{
    paste->has_news = true;
    if (!*text)
        return problem_refuse(&paste->problem, "clipboard-empty", "the clipboard holds no text; copy a matrix first");
    return grid_read(text, strlen(text), WANTED_MATRIX, grid, &paste->problem);
}

void paste_take_text(Paste *paste, const char *text)
{
    Grid grid;
    paste->open = true;
    if (read_text(paste, text, &grid))
        explain_grid(paste, &grid);
}

static void fill_slot(Paste *paste, int slot, const Grid *grid)
{
    Slots *slots = &paste->slots;
    slots->grids[slot] = *grid;
    slots->filled[slot] = true;
    slots_update(slots);
    paste->page = PAGE_SLOTS;
    paste->problem.text[0] = '\0';
}

static void choose_side(Slots *slots)
{
    static const char *const SIDES[] = {"Row vectors", "Column vectors"};
    int side = (int)slots->journey.side;
    if (slots->side_is_open && ui_segmented("side", SIDES, 2, &side)) {
        slots->side_chosen = true;
        slots->side = (VectorSide)side;
        slots_update(slots);
    }
}

static void keep_in_slot(Paste *paste, int slot)
{
    if (paste->alone.side_chosen) {
        paste->slots.side_chosen = true;
        paste->slots.side = paste->alone.side;
    }
    fill_slot(paste, slot, &paste->alone.grids[paste->alone_slot]);
}

static void show_matrix_page(Paste *paste)
{
    if (!paste->report.lines) {
        ui_text(UI_FONT_BODY, UI_TEXT, "Copy a matrix from a debugger, a log or your code, then press Ctrl+V.");
        return;
    }
    ui_label(UI_FONT_BODY, UI_MUTED, "Keep it as");
    for (int slot = 0; slot < MATRIX_ROLE_COUNT; slot++) {
        ui_same_line_if_fits(ui_button_width(MATRIX_ROLE_TITLES[slot]));
        if (ui_button(MATRIX_ROLE_TITLES[slot], slot == paste->alone_slot ? UI_BUTTON_PRIMARY : UI_BUTTON_PLAIN))
            keep_in_slot(paste, slot);
    }
    ui_textf(UI_FONT_SMALL, UI_MUTED, "The picture uses it as %s, in %s.", MATRIX_ROLE_TITLES[paste->alone_slot],
             paste->alone.chain.program->title);
    choose_side(&paste->alone);
    answer_show(&paste->report);
}

static void show_slot(Paste *paste, int slot)
{
    Slots *slots = &paste->slots;
    Grid grid;
    ui_begin_card();
    Text text = {0};
    text_printf(&text, "%s is ", MATRIX_ROLE_TITLES[slot]);
    if (slots->filled[slot])
        describe_briefly(&slots->chain.slots[slot], &text);
    else
        text_append(&text, "empty, so a stand-in is used");
    ui_textf(UI_FONT_BODY, slots->filled[slot] ? UI_TEXT : UI_MUTED, "%s.", text_string(&text));
    text_free(&text);
    const char *pasted = ui_button("Paste", UI_BUTTON_PLAIN) ? ui_clipboard() : NULL;
    if (pasted && read_text(paste, pasted, &grid))
        fill_slot(paste, slot, &grid);
    if (slots->filled[slot]) {
        ui_same_line();
        if (ui_button("Explain", UI_BUTTON_PLAIN))
            explain_grid(paste, &slots->grids[slot]);
        ui_same_line();
        if (ui_button("Clear", UI_BUTTON_QUIET)) {
            slots->filled[slot] = false;
            slots_update(slots);
        }
    }
    ui_end_card(UI_CARD);
}

static void edit_point(Paste *paste)
{
    ui_label(UI_FONT_BODY, UI_MUTED, "Point");
    ui_same_line();
    UiField field = {.font = UI_FONT_MONO, .hint = "0, 0, 0"};
    if (ui_edit_text("point", paste->point_text, sizeof paste->point_text, field) == UI_EDIT_DONE) {
        const char *text = paste->point_text[0] ? paste->point_text : field.hint;
        Grid grid;
        paste->point_problem.text[0] = '\0';
        if (grid_read(text, strlen(text), WANTED_POINT, &grid, &paste->point_problem)) {
            for (int i = 0; i < 3; i++)
                paste->slots.point[i] = grid.numbers[i].value;
            slots_update(&paste->slots);
        }
    }
    if (paste->point_problem.text[0])
        answer_show_problem(paste->point_problem.text);
}

/* The verdict and the warnings come before the slots, where they are seen without scrolling. */
static void show_slots_page(Paste *paste)
{
    static const char *const PROGRAMS[PROGRAM_COUNT] = {"Direct3D", "OpenGL"};
    Slots *slots = &paste->slots;
    ui_label(UI_FONT_BODY, UI_MUTED, "From");
    ui_same_line();
    if (ui_segmented("program", PROGRAMS, PROGRAM_COUNT, &slots->program)) {
        slots->program_chosen = true;
        slots_update(slots);
    }
    choose_side(slots);
    edit_point(paste);
    size_t line = 0, count = slots_are_empty(slots) ? 0 : arrlenu(slots->report.lines);
    for (; line < count && slots->report.lines[line].style != LINE_HEADING; line++)
        answer_show_line(&slots->report.lines[line]);
    for (int slot = 0; slot < MATRIX_ROLE_COUNT; slot++) {
        ui_push_id(slot);
        show_slot(paste, slot);
        ui_pop_id();
    }
    for (; line < count && line < arrlenu(slots->report.lines); line++)
        answer_show_line(&slots->report.lines[line]);
}

static const Slots *slots_on_show(const Paste *paste)
{
    return paste->page == PAGE_MATRIX ? &paste->alone : &paste->slots;
}

void paste_panel(Paste *paste)
{
    static const char *const PAGES[PAGE_COUNT] = {"One matrix", "All three"};
    uint64_t version = slots_on_show(paste)->version;
    ui_segmented("page", PAGES, PAGE_COUNT, &paste->page);
    if (paste->has_news)
        ui_scroll_to_last();
    paste->has_news = false;
    ui_same_line_if_fits(ui_button_width("Close"));
    if (ui_button("Close", UI_BUTTON_QUIET))
        paste_close(paste);
    if (paste->problem.text[0]) {
        answer_show_problem(paste->problem.text);
        if (paste->report.lines)
            ui_heading("What was pasted before");
    }
    if (paste->page == PAGE_MATRIX)
        show_matrix_page(paste);
    else
        show_slots_page(paste);
    if (version != slots_on_show(paste)->version || paste->has_news || !paste->open)
        ui_request_frame();
}

const Scene *paste_take_scene(Paste *paste)
{
    const Slots *slots = slots_on_show(paste);
    if (!paste->open || slots_are_empty(slots) || slots->version == paste->written)
        return NULL;
    Text text = {0};
    slots_write_scene(slots, &text);
    paste->scene = scene_open(text.bytes, text.length, NULL, &paste->problem);
    paste->written = slots->version;
    text_free(&text);
    return paste->scene;
}

static const Take *record(void *state, const Slide *live, PlayerView view, Problem *problem)
{
    const Paste *paste = state;
    Slide slide = slide_for_scene(paste->scene);
    slide.mistakes = live->mistakes;
    return player_record(paste->player, &slide, view, problem);
}

void paste_replace_source(Paste *paste, Player *player, Source *source)
{
    paste->player = player;
    if (paste->open && paste->scene)
        *source = (Source){.title = scene_lesson(paste->scene)->title,
                           .lesson = &NO_LESSON,
                           .version = paste->written,
                           .state = paste,
                           .record = record};
}

void paste_converter(Paste *paste, const char *system, const Frame *frame)
{
    converter_show(&paste->converter, system, frame);
}
