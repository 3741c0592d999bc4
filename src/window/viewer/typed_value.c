#include "viewer/typed_value.h"

#include <stdio.h>
#include <string.h>

#include "base/decimal.h"

void typed_value_open(CodePanel *code, int id, float value)
{
    code->typing = id;
    code->take_focus = true;
    snprintf(code->typed, sizeof code->typed, "%.9g", decimal_shortest(value));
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
    if (code->typed[0] &&
        !slide_set_value(shown->code->values, lesson, lesson->parameters[code->typing % LESSON_MAX_PARAMETERS].name,
                         code->typed, &problem))
        message_complain(shown->message, &problem);
}

void typed_value_edit(CodePanel *code, const Shown *shown, UiRect rect)
{
    ui_move_to(ui_rect_at(rect, 0, 0));
    ui_push_id(code->typing);
    const UiEdit edit =
        ui_edit_text("typed", code->typed, sizeof code->typed,
                     (UiField){UI_FONT_MONO_SMALL, rect.width, .take_focus = code->take_focus, .tight = true});
    ui_pop_id();
    code->take_focus = false;
    if (edit == UI_EDIT_DONE) {
        take_typed_value(code, shown);
        code->typing = -1;
        ui_request_frame();
    }
}
