/* imgui_stops.hpp: a stop (stops.h) as the three files that order, work and draw them see it. */
#pragma once
#include "ui/imgui_face.hpp"

namespace face
{

struct Stop {
    ImGuiID id;
    ImGuiWindow *window;
    ImRect rect; /* also where it is scrolled out of sight */
    StopKind kind;
    int columns, rows; /* of cells */
};

using Stops = ImVector<Stop>;

/* imgui_stop_order.cpp */
/* Adds a stop for each thing that scrolls, keeps only those of `popup` unless that is null, and sorts them. */
void stops_arrange(Stops &stops, const ImGuiWindow *popup);
/* These give an index, or -1 for none. */
int stops_find(const Stops &stops, ImGuiID id);
int stops_next(const Stops &stops, int from, int by, bool whole_panel);
int stops_towards(const Stops &stops, int from, ImVec2 direction);
/* What now stands where `before[gone]` did, in the same panel. */
int stops_successor(const Stops &stops, const Stops &before, int gone);

/* imgui_stop_mark.cpp */
void stop_scroll_into_sight(const Stop &stop);
ImRect stop_in_sight(const Stop &stop);
void draw_mark(ImRect rect, const char *hint);
void draw_cross_hairs(ImVec2 at);

} // namespace face
