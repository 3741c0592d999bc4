/* keys.c: what each key does. help.c and docs/teaching.md list them for the user.
 * Letters go by the key. Signs go by the character typed, since layouts reach "?" and "[" in different ways. */
#include "viewer/state.h"

static bool handle_switch(Viewer *viewer, int key, bool shift)
{
    for (Switch which = 0; which < SWITCH_COUNT; which++) {
        if (key != switch_info(which)->key)
            continue;
        if (shift)
            action_toggle_mistakes(viewer, mistakes_forgetting(which));
        else
            action_set_switch(viewer, which, !switch_get(viewer->slide.convention, which));
        return true;
    }
    return false;
}

static int cycled(int value, int count, bool backwards)
{
    return (value + (backwards ? count - 1 : 1)) % count;
}

/* Closes the topmost thing that is open. */
static void escape(Viewer *viewer)
{
    if (viewer->message.until > 0 || viewer->caption.until > 0)
        viewer->message.until = viewer->caption.until = 0;
    else if (paste_is_open(viewer->paste))
        paste_close(viewer->paste);
    else if (viewer->options.frame)
        action_resume(viewer);
    else if (viewer->window && window_is_full_screen(viewer->window))
        action_toggle_full_screen(viewer);
}

static void handle_layout_key(Viewer *viewer, int key, bool shift)
{
    SlideLayout *layout = &viewer->slide.layout;
    switch (key) {
    case 'C':
        layout->path = (SlidePath)cycled((int)layout->path, PATH_COUNT, shift);
        break;
    case 'D':
        layout->view = (View)cycled((int)layout->view, VIEW_COUNT, shift);
        break;
    case 'B':
        layout->curtain = !layout->curtain;
        break;
    case 'F':
        action_toggle_panels(viewer);
        break;
    case '1':
        layout->lesson_panel = !layout->lesson_panel;
        break;
    case '2':
        layout->matrix_panel = !layout->matrix_panel;
        break;
    case '3':
        layout->observer = !layout->observer;
        break;
    case '4':
    case '5':
    case '6':
    case '7':
        action_toggle_tool(viewer, (SlideTool)(TOOL_VERTEX + key - '4'));
        break;
    default:
        break;
    }
}

static void handle_plain_key(Viewer *viewer, int key, bool shift)
{
    switch (key) {
    case KEY_PAGE_UP:
    case KEY_LEFT:
    case KEY_UP:
        action_move(viewer, -1);
        break;
    case KEY_PAGE_DOWN:
    case KEY_RIGHT:
    case KEY_DOWN:
        action_move(viewer, 1);
        break;
    case KEY_SPACE:
        viewer->slide.playing = !viewer->slide.playing;
        break;
    case 'N':
        action_step_conversion(viewer, shift ? -1 : 1);
        break;
    case 'R':
        action_reset(viewer);
        break;
    case 'T':
        viewer->theme = viewer->theme == UI_THEME_DARK ? UI_THEME_LIGHT : UI_THEME_DARK;
        break;
    case KEY_ESCAPE:
        escape(viewer);
        break;
    default:
        if (!handle_switch(viewer, key, shift))
            handle_layout_key(viewer, key, shift);
    }
}

static void handle_control_key(Viewer *viewer, int key, bool shift)
{
    switch (key) {
    case 'Z':
    case 'Y':
        history_travel(&viewer->history, &viewer->slide, key == 'Y' || shift ? 1 : -1);
        break;
    case 'S':
        if (viewer->options.presenter)
            presenter_save(viewer->options.presenter);
        break;
    case 'V':
        action_paste(viewer);
        break;
    case 'Q':
        action_close(viewer);
        break;
    case '=':
    case '+':
    case KEY_PAD_ADD:
        action_resize_text(viewer, 1);
        break;
    case '-':
    case KEY_PAD_SUBTRACT:
        action_resize_text(viewer, -1);
        break;
    case '0':
    case KEY_PAD_0:
        action_resize_text(viewer, 0);
        break;
    default:
        break;
    }
}

/* These type nothing, so they work even in a text field. F5 is what a clicker's "present" button sends. */
static void handle_function_key(Viewer *viewer, int key)
{
    if (key == KEY_F1 && viewer->options.frame)
        action_resume(viewer);
    else if (key == KEY_F1)
        viewer->help_open = !viewer->help_open;
    else if (key == KEY_F11 || key == KEY_F5)
        action_toggle_full_screen(viewer);
    else if (key == KEY_F12)
        viewer->screenshot_wanted = true;
}

static void handle_character(Viewer *viewer, uint32_t character)
{
    if (character == '?')
        viewer->help_open = true;
    else if (character == '.')
        viewer->slide.layout.curtain = !viewer->slide.layout.curtain;
    else if (character == '[' || character == ']')
        action_step_time(viewer, character == '[' ? -1 : 1);
}

void keys_handle(Viewer *viewer, const Event *event, bool keyboard_is_taken)
{
    const int key = (int)event->key;
    const bool shift = event->modifiers & MODIFIER_SHIFT, control = event->modifiers & MODIFIER_CONTROL;
    if (event->kind == EVENT_CHARACTER) {
        if (viewer->help_open && event->character == '?')
            viewer->help_open = false;
        else if (!keyboard_is_taken)
            handle_character(viewer, event->character);
        return;
    }
    const bool may_repeat = control && (key == 'Z' || key == 'Y');
    if ((event->repeat && !may_repeat) || (event->modifiers & MODIFIER_ALT))
        return;
    if (key >= KEY_F1 && key <= KEY_F12)
        handle_function_key(viewer, key);
    else if (control && (!keyboard_is_taken || (key == 'S' && !viewer->presenter_asks)))
        handle_control_key(viewer, key, shift);
    else if (!control && !keyboard_is_taken)
        handle_plain_key(viewer, key, shift);
}
