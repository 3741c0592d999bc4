/* imgui_code.cpp: Dear ImGui's field of many lines, with its ink made invisible so that code can be drawn in colour. */
#include "ui/imgui_face.hpp"

extern "C" {
#include "ui/code_field.h"
}

namespace
{

constexpr int ROOM_TO_PASTE = 1 << 17;
constexpr float LINES_FOR_FINGERS = 1.6f; /* times the size of the type */

struct Claim {
    int frame = -2; /* in which a field of code last had the keyboard */
    bool takes_arrows, drags;
};

Claim claim;

/* The field keeps its own copy of the text while it has the keyboard, and counts in characters. */
void hand_over(ImGuiInputTextState *state, const Text *text, const ImVector<char> &copy, UiCaret caret)
{
    state->TextW.resize(ImMax(state->TextW.Size, copy.Size + 1));
    state->CurLenW = ImTextStrFromUtf8(state->TextW.Data, state->TextW.Size, copy.Data, nullptr);
    state->CurLenA = int(strlen(copy.Data));
    state->Stb.cursor = state->Stb.select_end = ImTextCountCharsFromUtf8(text->bytes, text->bytes + caret.at);
    state->Stb.select_start = ImTextCountCharsFromUtf8(text->bytes, text->bytes + caret.anchor);
}

size_t bytes_before(const Text *text, int characters)
{
    const char *at = text->bytes;
    for (unsigned character; characters > 0 && *at; characters--)
        at += ImTextCharFromUtf8(&character, at, text->bytes + text->length);
    return size_t(at - text->bytes);
}

UiCaret caret_of(const ImGuiInputTextState *state, const Text *text)
{
    const auto &stb = state->Stb;
    const int other_end = stb.cursor == stb.select_start ? stb.select_end : stb.select_start;
    return {bytes_before(text, stb.cursor), bytes_before(text, state->HasSelection() ? other_end : stb.cursor)};
}

void edit_unseen(Text *text, ImVector<char> &copy, const UiCodeField &field)
{
    ImGui::PushStyleColor(ImGuiCol_Text, 0u);
    ImGui::PushStyleColor(ImGuiCol_FrameBg, 0u);
    ImGui::PushStyleColor(ImGuiCol_TextSelectedBg, face::packed(ui_faded(ui_color(UI_ACCENT), 0.4f)));
    ImGui::SetCursorScreenPos(face::top_left(field.rect));
    const bool differs = ImGui::InputTextMultiline("##field", copy.Data, size_t(copy.Size),
                                                   {ImMax(field.rect.width, 1.0f), ImMax(field.rect.height, 1.0f)},
                                                   ImGuiInputTextFlags_AllowTabInput | ImGuiInputTextFlags_NoUndoRedo |
                                                       (field.read_only ? ImGuiInputTextFlags_ReadOnly : 0));
    ImGui::PopStyleColor(3);
    if (!differs || !GImGui->InputTextState.Edited)
        return;
    ImVector<char> edited;
    face::without_stand_ins(copy.Data, edited);
    text_clear(text);
    text_append(text, edited.Data);
}

void reveal(ImGuiWindow *scroller, int line)
{
    const float height = ImGui::GetFontSize(), top = float(line - 1) * height;
    if (top < scroller->Scroll.y || top + 2 * height > scroller->Scroll.y + scroller->Size.y) {
        ImGui::SetScrollY(scroller, ImMax(top - scroller->Size.y / 2, 0.0f));
        ui_request_frame();
    }
}

/* The field scrolls in a window of its own, which is the panel's latest child unless it is out of sight. */
void look_at_scroller(UiCodeView &view, const UiCodeField &field)
{
    const ImVector<ImGuiWindow *> &children = ImGui::GetCurrentWindow()->DC.ChildWindows;
    if (children.empty() || !ImGui::IsItemVisible())
        return;
    ImGuiWindow *scroller = children.back();
    const ImGuiIO &io = ImGui::GetIO();
    view.origin.y -= scroller->Scroll.y;
    view.hovered = GImGui->HoveredWindow == scroller && scroller->InnerRect.Contains(io.MousePos);
    view.pressed = view.hovered && io.MouseClicked[0] && !io.MouseDoubleClicked[0];
    view.held = io.MouseDown[0];
    if (field.revealed_line)
        reveal(scroller, field.revealed_line);
}

void follow_swipe(ImGuiID id, const char *text, const UiCodeField &field)
{
    const float pan = face::touch_pan(id);
    if (pan != 0) {
        const float most = ImGui::CalcTextSize(text).x + 3 * ui_em() - field.rect.width;
        *field.swiped = ImClamp(roundf(*field.swiped - pan), 0.0f, ImMax(most, 0.0f));
    }
    if (pan != 0 && ImGui::GetActiveID() == id)
        ImGui::GetInputTextState(id)->ScrollX = *field.swiped;
}

/* Dear ImGui scrolls sideways only while typing, so a click on text that was swiped goes to a field that starts as far
 * to the left. */
UiCodeField as_swiped(UiCodeField field)
{
    field.rect.x -= *field.swiped;
    field.rect.width += *field.swiped;
    return field;
}

} // namespace

UiCodeView ui_code_field(const char *id, Text *text, UiCaret *caret, UiCodeField field)
{
    text_append(text, "");
    ImVector<char> copy;
    face::with_stand_ins(text->bytes, copy);
    copy.resize(copy.Size + (field.read_only ? 0 : ROOM_TO_PASTE));
    ImGui::PushID(id);
    ImFont *font = face::font_for(field.font, text->bytes, nullptr);
    const float font_size = font->FontSize; /* which for Dear ImGui's field is only the height of a line */
    font->FontSize = ui_is_handheld() ? roundf(LINES_FOR_FINGERS * font_size) : font_size;
    ImGui::PushFont(font);
    const ImGuiID field_id = ImGui::GetID("##field");
    if (field.leave && ImGui::GetActiveID() == field_id)
        ImGui::ClearActiveID();
    const bool was_typing = ImGui::GetActiveID() == field_id;
    const bool is_squeezed = was_typing && !field.read_only && face::touch_note_typing(KEYPAD_TEXT);
    follow_swipe(field_id, copy.Data, field);
    if (ImGuiInputTextState *state = ImGui::GetInputTextState(field_id)) {
        hand_over(state, text, copy, *caret);
        state->ScrollX = was_typing ? state->ScrollX : 0;
        state->SelectedAllMouseLock |= field.holds_mouse;
        state->CursorFollow |= field.follow_caret || is_squeezed;
    }
    if (face::stop_is_pressed(field_id))
        face::enter_field(field_id);
    edit_unseen(text, copy, !was_typing && ImGui::IsMouseClicked(ImGuiMouseButton_Left) ? as_swiped(field) : field);

    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    UiCodeView view = {};
    view.origin = ui_point(field.rect.x + padding.x, field.rect.y + padding.y);
    view.line_height = ImGui::GetFontSize();
    view.typing = ImGui::GetActiveID() == field_id;
    view.modifiers = ui_modifiers();
    ImGuiInputTextState *const state = view.typing ? ImGui::GetInputTextState(field_id) : nullptr;
    if (state) {
        if (!was_typing && *field.swiped > 0)
            state->ScrollX = *field.swiped;
        if (was_typing || ImGui::IsMouseClicked(ImGuiMouseButton_Left))
            *caret = caret_of(state, text);
        *field.swiped = ui_is_touched() ? state->ScrollX : 0;
    }
    view.origin.x -= state ? state->ScrollX : *field.swiped;
    look_at_scroller(view, field);
    font->FontSize = font_size;
    ImGui::PopFont();
    ImGui::PopID();
    face::input_cover_areas();
    face::note_control(id, field.rect);
    face::note_stop(id, field_id, field.rect, face::STOP_CODE);
    face::touch_note_area(field_id, field.rect, face::Handling::CODE, nullptr);
    return view;
}

void ui_code_field_claim(bool takes_arrows, bool drags)
{
    claim = {ImGui::GetFrameCount(), takes_arrows, drags};
}

bool ui_edits_code(void)
{
    return claim.frame == ImGui::GetFrameCount() && ImGui::GetActiveID() != 0;
}

bool face::code_drags()
{
    return ui_edits_code() && claim.drags;
}

bool face::code_takes(Key key)
{
    return ui_edits_code() && (key == KEY_TAB || key == KEY_ENTER || key == KEY_ESCAPE ||
                               (claim.takes_arrows && (key == KEY_UP || key == KEY_DOWN)));
}
