/* shortcuts.c: from a key to its action, and from an action to the name of its key. */
#include <stdio.h>

#include "viewer/actions.h"

static bool is_function_key(int key)
{
    return key >= KEY_F1 && key <= KEY_F12;
}

/* Where two actions have one key, as Resume and the help do, it belongs to the first that is possible. */
static Action find(const Viewer *viewer, Shortcut pressed)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Shortcut *shortcuts = action_info(action)->shortcuts;
        for (int i = 0; i < MOST_SHORTCUTS && shortcuts[i].key; i++)
            if (shortcuts[i].key == pressed.key && shortcuts[i].modifiers == pressed.modifiers &&
                action_is_possible(viewer, action))
                return action;
    }
    return ACTION_COUNT;
}

static bool is_typed_shortcut(int character)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (int i = 0; i < MOST_SHORTCUTS; i++)
            if (action_info(action)->shortcuts[i].key == character &&
                action_info(action)->shortcuts[i].modifiers == SHORTCUT_TYPED)
                return true;
    return false;
}

static Action find_for_key(const Viewer *viewer, const Event *event)
{
    const int typed = (int)event->character;
    if (is_typed_shortcut(typed)) /* a Russian "?" is Shift+7, and must not count as 7 as well */
        return ACTION_COUNT;
    const int key = typed >= '0' && typed <= '9' ? typed : (int)event->key; /* from the number pad too */
    Action action = find(viewer, (Shortcut){key, event->modifiers});
    if (action == ACTION_COUNT) /* some layouts need Shift for a digit or a "+" */
        action = find(viewer, (Shortcut){key, event->modifiers & ~(unsigned)MODIFIER_SHIFT});
    return action != ACTION_COUNT && event->repeat && !action_info(action)->repeats ? ACTION_COUNT : action;
}

Action action_for_event(const Viewer *viewer, const Event *event)
{
    if (event->kind == EVENT_CHARACTER)
        return find(viewer, (Shortcut){(int)event->character, SHORTCUT_TYPED});
    if (event->kind != EVENT_KEY_DOWN)
        return ACTION_COUNT;
    if (event->character > 0x7F && is_typed_shortcut((int)event->key)) /* a Russian "[" is the key that types "х" */
        return find(viewer, (Shortcut){(int)event->key, SHORTCUT_TYPED});
    return find_for_key(viewer, event);
}

bool action_overrides_typing(Action action, const Event *event)
{
    return action_info(action)->while_typing || (event->kind == EVENT_KEY_DOWN && is_function_key((int)event->key));
}

ActionText action_key_name(Action action, unsigned understood)
{
    static const char *const names[KEY_COUNT] = {
        [KEY_SPACE] = "Space", [KEY_ESCAPE] = "Esc", [KEY_LEFT] = "←", [KEY_RIGHT] = "→", ['-'] = "−"};
    const Shortcut shortcut = action_info(action)->shortcuts[0];
    const unsigned modifiers = shortcut.modifiers & ~understood;
    char key[16] = {(char)shortcut.key};
    if (is_function_key(shortcut.key))
        snprintf(key, sizeof key, "F%d", shortcut.key - KEY_F1 + 1);
    ActionText name;
    snprintf(name.text, sizeof name.text, "%s%s%s", modifiers & MODIFIER_CONTROL ? "Ctrl+" : "",
             modifiers & MODIFIER_SHIFT ? "Shift+" : "", names[shortcut.key] ? names[shortcut.key] : key);
    return name;
}

ActionText action_tip(Action action)
{
    const ActionInfo *info = action_info(action);
    ActionText tip;
    snprintf(tip.text, sizeof tip.text, info->shortcuts[0].key ? "%s (%.20s)" : "%s",
             info->tip ? info->tip : info->name, action_key_name(action, 0).text);
    return tip;
}
