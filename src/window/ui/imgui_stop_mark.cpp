/* imgui_stop_mark.cpp: showing which stop has the keys. The mark is light within dark, so that it stands out from any
 * picture and needs no hue. */
#include "ui/imgui_stops.hpp"

#include <initializer_list>

namespace
{

constexpr float STROKE_EMS = 0.2f, RIM_EMS = 0.42f;

ImU32 ink(UiRole role)
{
    return face::packed(ui_color(role));
}

/* Above the mark, since a tooltip hangs below; within it if it is large. */
void draw_hint(ImRect mark, const char *hint)
{
    const float air = ui_spacing(), room = ImGui::GetIO().DisplaySize.x;
    const bool is_inside = mark.GetHeight() > 6 * ui_em();
    const float wrap = ImMax((is_inside ? mark.GetWidth() : room) - 4 * air, 8 * ui_em());
    const ImFont *font = face::font_for(UI_FONT_SMALL, hint, nullptr);
    const ImVec2 text = font->CalcTextSizeA(font->FontSize, FLT_MAX, wrap, hint);
    const ImVec2 size = {text.x + 2 * air, text.y + air};
    const ImVec2 at = {floorf(ImMax(ImMin(mark.Min.x + (is_inside ? air : 0), room - size.x), 0.0f)),
                       floorf(ImMax((is_inside ? mark.Max.y : mark.Min.y) - size.y - air, 0.0f))};
    ImDrawList &list = *ImGui::GetForegroundDrawList();
    list.AddRectFilled(at, {at.x + size.x, at.y + size.y}, ink(UI_TEXT), ui_rounding());
    list.AddText(font, font->FontSize, {at.x + air, at.y + floorf(air / 2)}, ink(UI_PANEL), hint, nullptr, wrap);
}

} // namespace

void face::stop_scroll_into_sight(const Stop &stop)
{
    ImRect rect = stop.rect;
    for (ImGuiWindow *window = stop.window; window;
         window = window->Flags & ImGuiWindowFlags_ChildWindow ? window->ParentWindow : nullptr) {
        const float above = rect.Min.y - window->InnerRect.Min.y, below = rect.Max.y - window->InnerRect.Max.y;
        const float by = above < 0 ? above : ImClamp(below, 0.0f, above); /* the top of what is too tall */
        if (by == 0 || !window->ScrollbarY)
            continue;
        ImGui::SetScrollY(window, window->Scroll.y + by);
        rect.TranslateY(-by);
    }
}

ImRect face::stop_in_sight(const Stop &stop)
{
    ImRect rect = stop.rect;
    rect.ClipWithFull(stop.window->OuterRectClipped);
    return rect;
}

void face::draw_mark(ImRect rect, const char *hint)
{
    const float edge = RIM_EMS * ui_em() / 2;
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    rect.Expand(edge / 2);
    rect.ClipWithFull({edge, edge, window.x - edge, window.y - edge});
    ImDrawList &list = *ImGui::GetForegroundDrawList();
    list.AddRect(rect.Min, rect.Max, ink(UI_PANEL), ui_rounding(), 0, RIM_EMS * ui_em());
    list.AddRect(rect.Min, rect.Max, ink(UI_TEXT), ui_rounding(), 0, STROKE_EMS * ui_em());
    if (*hint)
        draw_hint(rect, hint);
}

void face::draw_cross_hairs(ImVec2 at)
{
    const float from = 0.5f * ui_em(), to = 1.6f * ui_em();
    for (const ImVec2 arm : {ImVec2(1, 0), ImVec2(-1, 0), ImVec2(0, 1), ImVec2(0, -1)}) {
        const ImVec2 a = {at.x + from * arm.x, at.y + from * arm.y}, b = {at.x + to * arm.x, at.y + to * arm.y};
        ImGui::GetForegroundDrawList()->AddLine(a, b, IM_COL32_BLACK, RIM_EMS * ui_em());
        ImGui::GetForegroundDrawList()->AddLine(a, b, IM_COL32_WHITE, STROKE_EMS * ui_em());
    }
}
