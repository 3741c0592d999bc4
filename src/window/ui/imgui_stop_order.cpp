/* imgui_stop_order.cpp: the order in which Tab visits the stops, and the ways from one to another. */
#include "ui/imgui_stops.hpp"

#include <string.h>

#include <algorithm>
#include <tuple>

using face::Stop;
using face::Stops;

namespace
{

/* The top bar, the columns from left to right, and the status line. */
std::tuple<int, float, float> place_of_panel(const Stop &stop)
{
    const ImRect panel = stop.window->RootWindow->Rect();
    const bool is_bar = panel.GetWidth() >= ImGui::GetIO().DisplaySize.x;
    return {!is_bar ? 1 : panel.Min.y <= 0 ? 0 : 2, panel.Min.x, panel.Min.y};
}

/* Within a panel they come as they were drawn, but a line may have been filled from its right end. */
bool comes_before(const Stop &a, const Stop &b)
{
    if (a.window->RootWindow != b.window->RootWindow)
        return place_of_panel(a) < place_of_panel(b);
    return a.window == b.window && a.rect.Min.y == b.rect.Min.y && a.rect.Max.y == b.rect.Max.y &&
           a.rect.Min.x < b.rect.Min.x;
}

bool scrolls(const ImGuiWindow &window)
{
    return window.Active && window.ScrollbarY && !(window.Flags & ImGuiWindowFlags_Tooltip) &&
           !strstr(window.Name, "##field"); /* a field scrolls with its caret */
}

} // namespace

void face::stops_arrange(Stops &stops, const ImGuiWindow *popup)
{
    for (ImGuiWindow *window : GImGui->Windows)
        if (scrolls(*window))
            stops.push_back({window->ID, window, window->Rect(), STOP_PAGE, 1, 1});
    const Stop *end = std::remove_if(stops.begin(), stops.end(), [popup](const Stop &stop) {
        const ImGuiWindow *root = stop.window->RootWindow;
        return stop.kind == STOP_NONE || stop.rect.GetWidth() <= 0 || stop.rect.GetHeight() <= 0 ||
               (popup ? root != popup : (root->Flags & ImGuiWindowFlags_Popup) != 0);
    });
    stops.resize(int(end - stops.begin()));
    for (int i = 1; i < stops.Size; i++)
        for (int j = i; j > 0 && comes_before(stops[j], stops[j - 1]); j--)
            ImSwap(stops[j], stops[j - 1]);
}

int face::stops_find(const Stops &stops, ImGuiID id)
{
    for (int i = 0; i < stops.Size; i++)
        if (stops[i].id == id)
            return i;
    return -1;
}

int face::stops_next(const Stops &stops, int from, int by, bool whole_panel)
{
    const auto is_in = [&stops](int index, const ImGuiWindow *window) {
        return index >= 0 && index < stops.Size && stops[index].window == window;
    };
    int to = from >= 0 ? from + by : by > 0 ? 0 : stops.Size - 1;
    while (whole_panel && from >= 0 && is_in(to, stops[from].window))
        to += by;
    if (to < 0 || to >= stops.Size)
        return -1;
    while (whole_panel && is_in(to - 1, stops[to].window))
        to--;
    return to;
}

/* The nearest that lies wholly that way, where a step aside counts for more than one ahead. */
int face::stops_towards(const Stops &stops, int from, ImVec2 direction)
{
    const ImRect &here = stops[from].rect;
    int best = -1;
    float least = FLT_MAX;
    for (int i = 0; i < stops.Size; i++) {
        const ImRect &there = stops[i].rect;
        const ImVec2 way = {there.GetCenter().x - here.GetCenter().x, there.GetCenter().y - here.GetCenter().y};
        const float ahead = ImDot(way, direction), aside = fabsf(way.x * direction.y - way.y * direction.x);
        if (stops[i].kind != STOP_PAGE && ahead > fabsf(ImDot(here.GetSize(), direction)) / 2 &&
            ahead + 4 * aside < least) {
            least = ahead + 4 * aside;
            best = i;
        }
    }
    return best;
}

int face::stops_successor(const Stops &stops, const Stops &before, int gone)
{
    int survivor = -1;
    for (int i = gone - 1; i >= 0 && survivor < 0; i--)
        survivor = stops_find(stops, before[i].id);
    for (const int index : {survivor + 1, survivor})
        if (index >= 0 && index < stops.Size && stops[index].window->RootWindow == before[gone].window->RootWindow)
            return index;
    return -1;
}
