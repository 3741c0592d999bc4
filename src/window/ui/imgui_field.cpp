/* imgui_field.cpp: fields for typing, of one line or many. */
#include "ui/imgui_face.hpp"

#include <stdio.h>
#include <string.h>

namespace
{

ImGuiID prose_id; /* of the last such field that had the keyboard */

int count_lines(const char *text)
{
    int count = 1;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

void draw_gutter(UiRect gutter, float scroll, const char *text, UiField field)
{
    const float line_height = ImGui::GetFontSize();
    const float top = gutter.y + ImGui::GetStyle().FramePadding.y - scroll;
    const int line_count = count_lines(text);
    ui_push_clip(gutter);
    for (int line = ImMax(int((gutter.y - top) / line_height), 0); line < line_count; line++) {
        const UiRect row = ui_rect(gutter.x, top + float(line) * line_height, gutter.width, line_height);
        if (row.y > gutter.y + gutter.height)
            break;
        const bool marked = line + 1 == field.marked_line;
        if (marked)
            ui_fill_rect(row, ui_color(UI_WRONG_FILL), 0);
        char number[16];
        snprintf(number, sizeof number, "%d", line + 1);
        ui_draw_text(ui_point(row.x + row.width - ui_spacing(), row.y + row.height / 2), ui_point(1, 0.5f), field.font,
                     ui_color(marked ? UI_WRONG : UI_FAINT), number);
    }
    ui_pop_clip();
}

/* The editor writes in one colour, so a comment is dimmed with a veil of the background, and the marked line tinted. */
void shade_code(ImGuiWindow *editor, ImVec2 origin, const char *text, UiField field)
{
    const ImU32 veil = ImGui::GetColorU32(ImGuiCol_FrameBg, 0.45f);
    const float height = ImGui::GetFontSize();
    bool in_block = false;
    editor->DrawList->PushClipRect(editor->InnerClipRect.Min, editor->InnerClipRect.Max);
    for (int line = 1; *text && origin.y < editor->InnerClipRect.Max.y; line++, origin.y += height) {
        const char *end = text + strcspn(text, "\n");
        for (const char *at = text; at < end;) {
            if (!in_block && (at[0] != '/' || (at[1] != '/' && at[1] != '*'))) {
                at++;
                continue;
            }
            in_block = in_block || at[1] == '*';
            const char *close = in_block ? ImStristr(at, end, "*/", nullptr) : nullptr;
            const char *past = close && close < end ? close + 2 : end;
            in_block = in_block && !(close && close < end);
            editor->DrawList->AddRectFilled({origin.x + ImGui::CalcTextSize(text, at).x, origin.y},
                                            {origin.x + ImGui::CalcTextSize(text, past).x, origin.y + height}, veil);
            at = past;
        }
        if (line == field.marked_line)
            editor->DrawList->AddRectFilled({editor->InnerClipRect.Min.x, origin.y},
                                            {editor->InnerClipRect.Max.x, origin.y + height},
                                            face::packed(ui_faded(ui_color(UI_WRONG), 0.22f)));
        text = *end ? end + 1 : end;
    }
    editor->DrawList->PopClipRect();
}

/* A newly marked line is brought into view, unless the user is typing elsewhere. */
void dress_code(ImGuiWindow *editor, UiRect rect, const char *text, UiField field)
{
    const ImGuiID id = ImGui::GetID("##field");
    const bool typing = ImGui::GetActiveID() == id;
    const ImGuiInputTextState *state = typing ? ImGui::GetInputTextState(id) : nullptr;
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    shade_code(editor, {rect.x + padding.x - (state ? state->ScrollX : 0), rect.y + padding.y - editor->Scroll.y}, text,
               field);

    int *last_marked = editor->StateStorage.GetIntRef(id);
    if (field.marked_line && field.marked_line != *last_marked && !typing && editor->ScrollMax.y > 0) {
        ImGui::SetScrollY(editor, float(field.marked_line) * ImGui::GetFontSize() - rect.height / 2);
        *last_marked = field.marked_line;
        ui_request_frame();
    }
}

bool edit_lines(char *text, size_t capacity, UiField field, UiRect rect, ImGuiInputTextFlags flags)
{
    const UiRect gutter = ui_cut_left(&rect, field.line_numbers ? ui_text_width(field.font, "000") + ui_spacing() : 0);
    ImGui::SetCursorScreenPos(face::top_left(rect));
    const ImVec2 size = {ImMax(rect.width, 1.0f), rect.height};
    const bool changed = field.wraps ? face::edit_prose("##field", text, capacity, size, flags)
                                     : ImGui::InputTextMultiline("##field", text, capacity, size,
                                                                 flags | ImGuiInputTextFlags_AllowTabInput);
    /* The editor scrolls in a window of its own, which is the panel's latest child unless it is out of sight. */
    const ImVector<ImGuiWindow *> &children = ImGui::GetCurrentWindow()->DC.ChildWindows;
    if (children.empty() || !ImGui::IsItemVisible())
        return changed;
    if (field.line_numbers) {
        draw_gutter(gutter, children.back()->Scroll.y, text, field);
        dress_code(children.back(), rect, text, field);
    }
    if (field.hint && !*text)
        children.back()->DrawList->AddText(face::font_for(field.font, field.hint, nullptr), 0,
                                           {rect.x + ui_spacing(), rect.y + ImGui::GetStyle().FramePadding.y},
                                           face::packed(ui_color(UI_FAINT)), field.hint, nullptr,
                                           ImMax(rect.width - 2 * ui_spacing(), ui_em()));
    return changed;
}

bool edit_line(char *text, size_t capacity, UiField field, UiRect rect, ImGuiInputTextFlags flags)
{
    const float air = field.tight ? ui_line_height(field.font) : ui_control_height();
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        ImVec2(field.tight ? 2 : ui_spacing(), floorf((air - ImGui::GetFontSize()) / 2)));
    ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 1);
    ImGui::SetNextItemWidth(ImMax(rect.width, 1.0f));
    /* Focus that comes without a click chooses all of the text. */
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left))
        flags |= ImGuiInputTextFlags_AutoSelectAll;
    const bool changed = ImGui::InputTextWithHint("##field", field.hint ? field.hint : "", text, capacity, flags);
    ImGui::PopStyleVar(2);
    return changed;
}

} // namespace

UiEdit ui_edit_text(const char *id, char *text, size_t capacity, UiField field)
{
    const UiRect room = ui_room();
    const UiRect rect = ui_rect(room.x, room.y, field.width > 0 ? field.width : room.width, field.height);
    const ImGuiInputTextFlags flags = field.read_only ? ImGuiInputTextFlags_ReadOnly : 0;
    ImGui::PushID(id);
    ImVector<char> edited, result;
    face::with_stand_ins(text, edited);
    edited.resize(ImMax(edited.Size, static_cast<int>(capacity)));
    ImGui::PushFont(face::font_for(field.font, edited.Data, nullptr));
    if (field.take_focus) {
        ImGui::SetKeyboardFocusHere();
        ui_request_frame();
    }
    const bool has_keyboard = ImGui::GetActiveID() == ImGui::GetID("##field");
    if (has_keyboard && field.wraps)
        prose_id = ImGui::GetActiveID();
    if (has_keyboard && !field.tight && ui_key_pressed(KEY_ESCAPE)) /* before Dear ImGui takes back what was typed */
        ui_leave_field();
    bool changed = field.height > 0 ? edit_lines(edited.Data, capacity, field, rect, flags)
                                    : edit_line(edited.Data, capacity, field, rect, flags);
    if (changed)
        face::without_stand_ins(edited.Data, result);
    changed = changed && static_cast<size_t>(result.Size) <= capacity;
    if (changed)
        memcpy(text, result.Data, static_cast<size_t>(result.Size));
    ImGui::PopFont();
    ImGui::PopID();
    face::input_cover_areas();
    face::note_control(id, ui_last_rect());

    if (ImGui::IsItemDeactivated())
        return UI_EDIT_DONE;
    return changed ? UI_EDIT_CHANGED : ImGui::IsItemActive() ? UI_EDIT_TYPING : UI_EDIT_IDLE;
}

bool ui_is_typing_prose(void)
{
    return prose_id && ImGui::GetActiveID() == prose_id;
}

void ui_leave_field(void)
{
    if (ImGui::GetInputTextState(ImGui::GetActiveID()))
        ImGui::ClearActiveID();
}
