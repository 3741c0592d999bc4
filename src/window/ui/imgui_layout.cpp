/* imgui_layout.cpp: panels, regions, cards, popups and tables, and the placing of items in them. */
#include "ui/imgui_face.hpp"

using face::top_left;

namespace
{

constexpr ImGuiWindowFlags FIXED = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                                   ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoNav;
constexpr ImGuiWindowFlags STILL = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

/* A card's height is known only at its end, so its background goes in a layer of its own, below the content. */
ImDrawListSplitter card_layers;
UiRect card_room;

void narrow_room(float by)
{
    ImGuiWindow &window = *ImGui::GetCurrentWindow();
    window.ContentRegionRect.Max.x -= by;
    window.WorkRect.Max.x -= by;
}

/* The width, within the window; the height follows the content up to `max_height`. */
float size_next_popup(float width, float max_height)
{
    width = ImMax(ImMin(width, ImGui::GetIO().DisplaySize.x - 2 * ui_spacing()), 1.0f);
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, ImMax(max_height - ui_spacing(), 1.0f)});
    return width;
}

/* Clear of the finger, and of the hand below it if there is room. */
void place_next_beside_finger(float width)
{
    const ImVec2 window = ImGui::GetIO().DisplaySize, finger = ImGui::GetIO().MousePos;
    const ImGuiWindow *last = ImGui::FindWindowByName("##Tooltip_00");
    const float height = last ? last->Size.y : 0, clearance = 2 * ui_em();
    const float y = finger.y - clearance >= height ? finger.y - clearance - height : finger.y + clearance;
    ImGui::SetNextWindowPos({ImMax(ImMin(finger.x - width / 2, window.x - width - ui_spacing()), ui_spacing()),
                             ImMax(ImMin(y, window.y - height), 0.0f)});
}

bool close_on_escape(bool open)
{
    if (open && ui_key_pressed(KEY_ESCAPE) && !ImGui::GetIO().WantTextInput)
        ImGui::CloseCurrentPopup();
    return open;
}

} // namespace

void face::layout_release()
{
    card_layers.ClearFreeMemory();
}

UiRect ui_window_rect(void)
{
    return ui_rect(0, 0, ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y);
}

void ui_begin_panel(const char *id, UiRect rect, UiPanelStyle style)
{
    ImGuiWindowFlags flags = FIXED | ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing;
    ImVec2 padding = {ui_padding(), ui_padding()};
    if (style == UI_PANEL_BAR) {
        flags |= STILL;
        padding.y = ImMax(floorf((rect.height - ui_control_height()) / 2), 0.0f);
    } else if (style == UI_PANEL_BARE) {
        flags |= STILL | ImGuiWindowFlags_NoBackground;
        padding = {0, 0};
    }
    ImGui::SetNextWindowPos(top_left(rect));
    ImGui::SetNextWindowSize({ImMax(rect.width, 1.0f), ImMax(rect.height, 1.0f)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, style == UI_PANEL_BAR ? 0 : ui_rounding());
    ImGui::Begin(id, nullptr, flags);
    ImGui::PopStyleVar(2);
}

void ui_end_panel(void)
{
    ImGui::End();
}

void ui_begin_region(const char *id, UiRect rect, bool card)
{
    ImGui::SetCursorScreenPos(top_left(rect));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(ui_card_padding(), ui_card_padding()));
    ImGui::BeginChild(id, {ImMax(rect.width, 1.0f), ImMax(rect.height, 1.0f)}, false,
                      ImGuiWindowFlags_NoNav |
                          (card ? ImGuiWindowFlags_AlwaysUseWindowPadding : ImGuiWindowFlags_NoBackground));
    ImGui::PopStyleVar();
}

void ui_begin_page(const char *id, UiRect rect)
{
    const float width = rect.width;
    rect.width += ui_padding();
    ui_begin_region(id, rect, false);
    narrow_room(ui_room().width - width);
}

void ui_end_region(void)
{
    ImGui::EndChild();
}

void ui_begin_card(void)
{
    card_room = ui_room();
    card_layers.Split(ImGui::GetWindowDrawList(), 2);
    card_layers.SetCurrentChannel(ImGui::GetWindowDrawList(), 1);
    ui_move_to(ui_point(card_room.x + ui_card_padding(), card_room.y + ui_card_padding()));
    ImGui::BeginGroup();
    narrow_room(ui_card_padding());
}

void ui_end_card(UiRole fill)
{
    narrow_room(-ui_card_padding());
    ImGui::EndGroup();
    const float height = ImGui::GetItemRectSize().y + 2 * ui_card_padding();
    ui_move_to(ui_rect_at(card_room, 0, 0));
    card_layers.SetCurrentChannel(ImGui::GetWindowDrawList(), 0);
    ui_fill_rect(ui_reserve(card_room.width, height), ui_color(fill), ui_rounding());
    card_layers.Merge(ImGui::GetWindowDrawList());
}

void ui_open_popup(const char *id)
{
    if (ImGui::IsPopupOpen(id))
        return;
    ImGui::OpenPopup(id);
    ui_request_frame();
}

bool ui_begin_popup(const char *id, UiRect owner, float width)
{
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const float above = owner.y - ui_spacing(), bottom = owner.y + owner.height + ui_spacing();
    const bool upwards = above > 2 * (window.y - bottom);
    width = size_next_popup(width, upwards ? above : window.y - bottom);
    const float x = ImMax(ImMin(owner.x, window.x - width - ui_spacing()), 0.0f);
    ImGui::SetNextWindowPos({x, upwards ? above : bottom}, ImGuiCond_Always, {0, upwards ? 1.0f : 0.0f});
    return close_on_escape(ImGui::BeginPopup(id, FIXED));
}

bool ui_begin_dialog(const char *id, float width)
{
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    size_next_popup(width, window.y - ui_spacing());
    ImGui::SetNextWindowPos({window.x / 2, window.y / 2}, ImGuiCond_Always, {0.5f, 0.5f});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(ui_em(), ui_em()));
    const bool open = ImGui::BeginPopupModal(id, nullptr, FIXED | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar();
    return close_on_escape(open);
}

void ui_close_popup(void)
{
    ImGui::CloseCurrentPopup();
    ui_request_frame();
}

void ui_end_popup(void)
{
    ImGui::EndPopup();
}

void ui_begin_tooltip(float width)
{
    width = size_next_popup(width, ImGui::GetIO().DisplaySize.y);
    if (ui_is_touched())
        place_next_beside_finger(width);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    ImGui::BeginTooltip();
    ImGui::PopStyleVar();
    if (ImGui::GetCurrentWindow()->Hidden) /* it spends its first frame being measured */
        ui_request_frame();
}

void ui_end_tooltip(void)
{
    const ImVec2 at = ImGui::GetWindowPos(), size = ImGui::GetWindowSize();
    if (ui_is_touched())
        face::note_control("tooltip", ui_rect(at.x, at.y, size.x, size.y));
    ImGui::EndTooltip();
}

bool ui_begin_table(const char *id, int column_count, const float *weights)
{
    if (!ImGui::BeginTable(id, column_count, ImGuiTableFlags_SizingStretchSame | ImGuiTableFlags_NoSavedSettings))
        return false;
    for (int i = 0; i < column_count; i++)
        ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthStretch, weights ? weights[i] : 1);
    return true;
}

void ui_next_cell(void)
{
    ImGui::TableNextColumn();
}

void ui_end_table(void)
{
    ImGui::EndTable();
}

void ui_push_id(int index)
{
    ImGui::PushID(index);
}

void ui_pop_id(void)
{
    ImGui::PopID();
}

UiRect ui_room(void)
{
    const ImVec2 at = ImGui::GetCursorScreenPos(), size = ImGui::GetContentRegionAvail();
    return ui_rect(at.x, at.y, size.x, size.y);
}

UiRect ui_reserve(float width, float height)
{
    const UiRect room = ui_room();
    const UiRect rect = ui_rect(room.x, room.y, width > 0 ? ceilf(width) : room.width, ceilf(height));
    ImGui::Dummy({rect.width, rect.height});
    return rect;
}

void ui_move_to(UiPoint top_left)
{
    ImGui::SetCursorScreenPos({roundf(top_left.x), roundf(top_left.y)});
    ImGui::GetCurrentWindow()->DC.CurrLineSize.y = 0; /* the line that was left does not make this one taller */
}

void ui_same_line(void)
{
    ImGui::SameLine();
}

void ui_same_line_if_fits(float width)
{
    const UiRect room = ui_room();
    if (ImGui::GetItemRectMax().x + ui_spacing() + width <= room.x + room.width)
        ImGui::SameLine();
}

void ui_gap(float ems)
{
    ImGui::Dummy({0, 0});
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + roundf(ems * ui_em()) - ui_spacing());
}

UiRect ui_last_rect(void)
{
    const ImVec2 at = ImGui::GetItemRectMin(), size = ImGui::GetItemRectSize();
    return ui_rect(at.x, at.y, size.x, size.y);
}

void ui_scroll_to_last(void)
{
    ImGui::ScrollToItem(ImGuiScrollFlags_NoScrollParent);
    ui_request_frame();
}

void ui_scroll_to_top(void)
{
    ImGui::SetScrollY(0);
    ui_request_frame();
}
