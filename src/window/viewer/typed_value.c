#include "viewer/typed_value.h"

#include <stdio.h>
#include <string.h>

#include "base/decimal.h"

static int parameter_of(int id)
{
    return id % LESSON_MAX_PARAMETERS;
}

static void open_field(CodePanel *code, const Shown *shown, int id)
{
    code->typing = id;
    code->take_focus = true;
    snprintf(code->typed, sizeof code->typed, "%.9g", decimal_shortest(shown->code->values[parameter_of(id)]));
    ui_request_frame();
}

/* People type what the code shows, "2.5f", or what their keyboard gives, "2,5". */
static void take_typed_value(CodePanel *code, const Shown *shown)
{
    const Lesson *lesson = shown->lesson;
    char *comma = strchr(code->typed, ','), *suffix = strrchr(code->typed, 'f');
    if (comma)
        *comma = '.';
    if (suffix && suffix > code->typed && !suffix[1])
        *suffix = 0;
    Problem problem;
    if (!code->typed[0])
        return;
    if (!slide_set_value(shown->code->values, lesson, lesson->parameters[parameter_of(code->typing)].name, code->typed,
                         &problem))
        message_complain(shown->message, &problem);
    else if (shown->message->is_error) /* it was about an earlier try */
        shown->message->until = 0;
}

/* The count if that parameter has not been offered. */
static int find_number(const CodePanel *code, int id)
{
    int index = 0;
    while (index < code->number_count && parameter_of(code->numbers[index]) != parameter_of(id))
        index++;
    return index;
}

void typed_value_begin(CodePanel *code, const Shown *shown)
{
    const int count = code->number_count, index = find_number(code, code->typing);
    code->number_count = 0;
    if (code->typing < 0 || index == count || !ui_key_pressed(KEY_TAB))
        return;
    take_typed_value(code, shown);
    open_field(code, shown, code->numbers[(index + (ui_modifiers() & MODIFIER_SHIFT ? count - 1 : 1)) % count]);
}

void typed_value_offer(CodePanel *code, const Shown *shown, int id, UiMouse mouse)
{
    if (find_number(code, id) == code->number_count)
        code->numbers[code->number_count++] = id;
    if (mouse.clicked)
        open_field(code, shown, id);
}

void typed_value_edit(CodePanel *code, const Shown *shown, UiRect rect)
{
    ui_move_to(ui_rect_at(rect, 0, 0));
    ui_push_id(code->typing);
    const UiEdit edit =
        ui_edit_text("typed", code->typed, sizeof code->typed,
                     (UiField){UI_FONT_MONO_SMALL, rect.width, .take_focus = code->take_focus, .tight = true});
    ui_pop_id();
    const bool just_opened = code->take_focus;
    code->take_focus = false;
    if (edit == UI_EDIT_DONE && !just_opened) {
        take_typed_value(code, shown);
        code->typing = -1;
        ui_request_frame();
    }
}
