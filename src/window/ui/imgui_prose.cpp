/* imgui_prose.cpp: a field whose lines break at its edge, which Dear ImGui's own does not offer.
 *
 * The field edits a copy of the text with line ends put in. As in flowed email (RFC 3676), a line end that follows a
 * space is one of those, and any other is the writer's own. */
#include "ui/imgui_face.hpp"

#include <string.h>

namespace
{

using Editor = ImGuiInputTextCallbackData;

bool is_soft_break(const char *text, int at)
{
    return at > 0 && text[at] == '\n' && text[at - 1] == ' ';
}

void harden_break(Editor *editor, int at)
{
    for (; is_soft_break(editor->Buf, at); at--)
        editor->DeleteChars(at - 1, 1);
}

void break_lines(Editor *editor, float width)
{
    for (int line = 0, word = 0, at = 0; at < editor->BufTextLen; at++) {
        const char *text = editor->Buf;
        if (text[at] == '\n' || text[at] == ' ') {
            word = at + 1;
            line = text[at] == '\n' ? word : line;
            continue;
        }
        const bool ends_word = !text[at + 1] || text[at + 1] == ' ' || text[at + 1] == '\n';
        if (!ends_word || word == line || ImGui::CalcTextSize(text + line, text + at + 1).x <= width)
            continue;
        const bool cursor_was_here = editor->CursorPos == word; /* it stays before the break, so Backspace gets past */
        editor->InsertChars(word, "\n");
        editor->CursorPos = cursor_was_here ? word : editor->CursorPos;
        line = ++word;
        at++;
    }
}

int flow_again(Editor *editor)
{
    if ((ui_key_pressed(KEY_ENTER) || ui_key_pressed(KEY_PAD_ENTER)) && editor->CursorPos > 0)
        harden_break(editor, editor->CursorPos - 1);
    for (int at = editor->BufTextLen - 1; at > 0; at--)
        if (is_soft_break(editor->Buf, at))
            editor->DeleteChars(at, 1);
    break_lines(editor, *static_cast<const float *>(editor->UserData));
    return 0;
}

} // namespace

bool face::edit_prose(const char *id, char *text, size_t capacity, ImVec2 size, ImGuiInputTextFlags flags)
{
    float width = size.x - 2 * ImGui::GetStyle().FramePadding.x - ImGui::GetStyle().ScrollbarSize;
    ImVector<char> flowed;
    flowed.resize(static_cast<int>(capacity));
    ImStrncpy(flowed.Data, text, capacity);

    Editor editor;
    editor.Buf = flowed.Data;
    editor.BufSize = flowed.Size;
    editor.BufTextLen = static_cast<int>(strlen(flowed.Data));
    for (int at = editor.BufTextLen - 1; at > 0; at--)
        harden_break(&editor, ImMin(at, editor.BufTextLen));
    break_lines(&editor, width);

    flags |= ImGuiInputTextFlags_CallbackEdit | ImGuiInputTextFlags_NoUndoRedo;
    if (!ImGui::InputTextMultiline(id, flowed.Data, capacity, size, flags, flow_again, &width))
        return false;
    for (int at = 0; flowed[at]; at++)
        if (!is_soft_break(flowed.Data, at))
            *text++ = flowed[at];
    *text = '\0';
    return true;
}
