/* imgui_field.cpp: fields for typing, of one line or of prose. imgui_code.cpp has the one for code. */
#include "ui/imgui_face.hpp"

#include <string.h>

namespace
{

ImGuiID prose_id; /* of the last such field that had the keyboard */

bool edit_lines(char *text, size_t capacity, UiField field, UiRect rect)
{
    const bool changed =
        face::edit_prose("##field", text, capacity, field.font, {ImMax(rect.width, 1.0f), rect.height});
    /* The editor scrolls in a window of its own, which is the panel's latest child unless it is out of sight. */
    const ImVector<ImGuiWindow *> &children = ImGui::GetCurrentWindow()->DC.ChildWindows;
    if (children.empty() || !ImGui::IsItemVisible())
        return changed;
    if (field.hint && !*text)
        children.back()->DrawList->AddText(face::font_for(field.font, field.hint, nullptr), 0,
                                           {rect.x + ui_spacing(), rect.y + ImGui::GetStyle().FramePadding.y},
                                           face::packed(ui_color(UI_FAINT)), field.hint, nullptr,
                                           ImMax(rect.width - 2 * ui_spacing(), ui_em()));
    return changed;
}

bool edit_line(char *text, size_t capacity, UiField field, UiRect rect)
{
    const float air = field.tight ? ui_line_height(field.font) : ui_control_height();
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        ImVec2(field.tight ? 2 : ui_spacing(), floorf((air - ImGui::GetFontSize()) / 2)));
    ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 1);
    ImGui::SetNextItemWidth(ImMax(rect.width, 1.0f));
    /* Focus that comes without a click chooses all of the text. */
    const ImGuiInputTextFlags flags = ImGui::IsMouseDown(ImGuiMouseButton_Left) ? 0 : ImGuiInputTextFlags_AutoSelectAll;
    if (field.hint && !*text)
        face::font_for(field.font, field.hint, nullptr);
    const bool changed = ImGui::InputTextWithHint("##field", field.hint ? field.hint : "", text, capacity, flags);
    ImGui::PopStyleVar(2);
    return changed;
}

} // namespace

/* Dear ImGui 1.90.1's SetKeyboardFocusHere passes over fields of code, and panels that were not clicked. */
void face::enter_field(ImGuiID id)
{
    GImGui->NavNextActivateId = id;
    GImGui->NavNextActivateFlags = ImGuiActivateFlags_PreferInput;
    ui_request_frame();
}

UiEdit ui_edit_text(const char *id, char *text, size_t capacity, UiField field)
{
    const UiRect room = ui_room();
    const UiRect rect = ui_rect(room.x, room.y, field.width > 0 ? field.width : room.width, field.height);
    ImGui::PushID(id);
    ImVector<char> edited, result;
    face::with_stand_ins(text, edited);
    edited.resize(ImMax(edited.Size, static_cast<int>(capacity)));
    ImGui::PushFont(face::font_for(field.font, text, nullptr));
    const ImGuiID field_id = ImGui::GetID("##field");
    if (field.take_focus || face::stop_is_pressed(field_id))
        face::enter_field(field_id);
    const bool has_keyboard = ImGui::GetActiveID() == field_id;
    if (has_keyboard && field.height > 0)
        prose_id = ImGui::GetActiveID();
    if (has_keyboard && !field.tight && ui_key_pressed(KEY_ESCAPE)) /* before Dear ImGui takes back what was typed */
        ui_leave_field();
    bool changed = field.height > 0 ? edit_lines(edited.Data, capacity, field, rect)
                                    : edit_line(edited.Data, capacity, field, rect);
    if (changed)
        face::without_stand_ins(edited.Data, result);
    changed = changed && static_cast<size_t>(result.Size) <= capacity;
    if (changed)
        memcpy(text, result.Data, static_cast<size_t>(result.Size));
    ImGui::PopFont();
    ImGui::PopID();
    face::input_cover_areas();
    face::note_control(id, ui_last_rect());
    if (!field.tight) /* the value that it stands in for is the stop */
        face::note_stop(id, field_id, ui_last_rect(), face::STOP_FIELD);
    face::touch_note_area(ImGui::GetItemID(), ui_last_rect(), face::Handling::PLAIN, nullptr);
    if (has_keyboard && face::touch_note_typing(field.tight ? KEYPAD_NUMBERS : KEYPAD_TEXT))
        ui_scroll_to_last();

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
    if (ImGui::GetInputTextState(ImGui::GetActiveID()) && !ui_edits_code())
        ImGui::ClearActiveID();
}
