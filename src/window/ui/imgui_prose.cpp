/* imgui_prose.cpp: a field whose lines break at its edge, which Dear ImGui's own does not offer.
 *
 * The field edits a copy of the text with soft line ends put in. Each edit is found by comparing that copy with what it
 * was, and is made in the text itself, which is then broken into lines again. */
#include "ui/imgui_face.hpp"

#include <string.h>

extern "C" {
#include "ui/line_end.h"
}

namespace
{

using Editor = ImGuiInputTextCallbackData;

/* Places are in bytes of `lines`. */
struct Flow {
    ImVector<char> lines; /* ends with a zero */
    ImVector<int> soft_ends;
    int cursor, selection_start, selection_end;

    int length() const
    {
        return lines.Size - 1;
    }

    int place_in_text(int at) const
    {
        int before = 0;
        for (const int end : soft_ends)
            before += end < at;
        return at - before;
    }

    int place_of(int in_text) const
    {
        for (const int end : soft_ends)
            in_text += end <= in_text;
        return in_text;
    }

    void append_text(int from, int to, ImVector<char> &text) const
    {
        for (int at = from; at < to; at++)
            if (lines[at] != '\n' || !soft_ends.contains(at))
                text.push_back(lines[at]);
    }
};

struct Job {
    char *text;
    size_t capacity;
    UiFont font;
    float width;
    const Flow *before;
    bool changed;
};

Flow typed_in; /* what the field that has the keyboard holds */

Flow flow(const Job &job)
{
    ImVector<char> real, piece;
    face::without_stand_ins(job.text, real);
    Flow result = {};
    for (char *line = real.Data; *line;) {
        const char *paragraph_end = line + strcspn(line, "\n");
        char *end = line + (ui_line_end(job.font, line, paragraph_end, job.width) - line);
        end += *end == ' ';
        const bool is_soft = end < paragraph_end;
        end += *end == '\n';

        const char next = *end;
        *end = '\0';
        face::with_stand_ins(line, piece);
        *(line = end) = next;
        for (const char *byte = piece.Data; *byte; byte++)
            result.lines.push_back(*byte);
        if (is_soft) {
            result.soft_ends.push_back(result.lines.Size);
            result.lines.push_back('\n');
        }
    }
    result.lines.push_back('\0');
    return result;
}

bool is_continuation(char byte)
{
    return (byte & 0xC0) == 0x80;
}

/* The bytes of the old lines from `start` to `old_end` have become those of the new up to `new_end`. */
struct Edit {
    int start, old_end, new_end;
};

/* Where several edits would give the same lines, it is the one that ends at the cursor. */
Edit find_edit(const Flow &old, const Editor &editor)
{
    Edit edit = {0, old.length(), editor.BufTextLen};
    const auto trim_down_to = [&](int least) {
        while (edit.new_end > least && edit.old_end > edit.start &&
               old.lines[edit.old_end - 1] == editor.Buf[edit.new_end - 1])
            edit.old_end--, edit.new_end--;
    };
    trim_down_to(editor.CursorPos);
    while (edit.start < ImMin(edit.old_end, edit.new_end) && old.lines[edit.start] == editor.Buf[edit.start])
        edit.start++;
    trim_down_to(edit.start);
    return edit;
}

/* Backspace or Delete at a soft end is meant for the character beyond it. */
void reach_past_soft_end(const Flow &old, Edit &edit)
{
    if (edit.new_end != edit.start || edit.old_end != edit.start + 1 || !old.soft_ends.contains(edit.start) ||
        old.selection_start != old.selection_end)
        return;
    if (old.cursor > edit.start)
        while (is_continuation(old.lines[edit.new_end = --edit.start]))
            ;
    else
        while (is_continuation(old.lines[++edit.old_end]))
            ;
}

/* Returns the cursor's place in the text. An edit that would not fit is dropped. */
int take_edit(Job &job, const Flow &old, const Editor &editor)
{
    Edit edit = find_edit(old, editor);
    const int cursor_in_rest = editor.CursorPos - edit.new_end;
    reach_past_soft_end(old, edit);
    ImVector<char> text;
    old.append_text(0, edit.start, text);
    for (int at = edit.start; at < edit.new_end; at++)
        text.push_back(editor.Buf[at]);
    const int cursor = text.Size + old.place_in_text(edit.old_end + cursor_in_rest) - old.place_in_text(edit.old_end);
    old.append_text(edit.old_end, old.lines.Size, text);

    job.changed = size_t(text.Size) <= job.capacity;
    if (job.changed)
        memcpy(job.text, text.Data, size_t(text.Size));
    return job.changed ? cursor : old.place_in_text(old.cursor);
}

int follow(Editor *editor)
{
    Job &job = *static_cast<Job *>(editor->UserData);
    const bool is_edited = editor->EventFlag == ImGuiInputTextFlags_CallbackEdit;
    const int cursor = is_edited ? take_edit(job, *job.before, *editor) : job.before->place_in_text(editor->CursorPos);
    Flow fresh = flow(job); /* swapped in, since to assign an empty ImVector hands memcpy a null pointer */
    typed_in.lines.swap(fresh.lines);
    typed_in.soft_ends.swap(fresh.soft_ends);
    if (strcmp(typed_in.lines.Data, editor->Buf) != 0) {
        editor->DeleteChars(0, editor->BufTextLen);
        editor->InsertChars(0, typed_in.lines.Data);
        editor->CursorPos = ImMin(typed_in.place_of(cursor), editor->BufTextLen);
        editor->SelectionStart = editor->SelectionEnd = editor->CursorPos;
    }
    typed_in.cursor = editor->CursorPos;
    typed_in.selection_start = ImMin(editor->SelectionStart, editor->SelectionEnd);
    typed_in.selection_end = ImMax(editor->SelectionStart, editor->SelectionEnd);
    return 0;
}

void copy_without_soft_ends(void *, const char *)
{
    ImVector<char> selected, real;
    typed_in.append_text(typed_in.selection_start, typed_in.selection_end, selected);
    selected.push_back('\0');
    face::without_stand_ins(selected.Data, real);
    ui_set_clipboard(real.Data);
}

} // namespace

// NOLINTNEXTLINE(readability-non-const-parameter): the job writes to it
bool face::edit_prose(const char *id, char *text, size_t capacity, UiFont font, ImVec2 size)
{
    const ImGuiStyle &style = ImGui::GetStyle();
    Job job = {text, capacity, font, size.x - 2 * style.FramePadding.x - style.ScrollbarSize, nullptr, false};
    const Flow shown = flow(job);
    job.before = ImGui::GetActiveID() == ImGui::GetID(id) ? &typed_in : &shown;
    ImVector<char> buffer = shown.lines;
    buffer.resize(3 * int(capacity)); /* room for a soft end after every byte, and for an edit */

    ImGuiIO &io = ImGui::GetIO();
    const auto usual_copy = io.SetClipboardTextFn;
    io.SetClipboardTextFn = copy_without_soft_ends;
    ImGui::InputTextMultiline(id, buffer.Data, size_t(buffer.Size), size,
                              ImGuiInputTextFlags_CallbackEdit | ImGuiInputTextFlags_CallbackAlways |
                                  ImGuiInputTextFlags_NoUndoRedo,
                              follow, &job);
    io.SetClipboardTextFn = usual_copy;
    return job.changed;
}
