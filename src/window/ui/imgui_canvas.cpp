/* imgui_canvas.cpp: shapes and images, added to the current panel's list of triangles. */
#include "ui/imgui_face.hpp"

using face::bottom_right;
using face::packed;
using face::top_left;
using face::vec;

namespace
{

ImDrawList &list()
{
    return *ImGui::GetWindowDrawList();
}

/* Twice the area; positive when the points run clockwise on screen. */
float signed_area(const UiPoint *points, int count)
{
    float area = 0;
    for (int i = 0, before = count - 1; i < count; before = i++)
        area += points[before].x * points[i].y - points[i].x * points[before].y;
    return area;
}

} // namespace

void ui_draw_polyline(const UiPoint *points, int count, bool closed, UiColor color, float thickness)
{
    for (int i = 0; i < count; i++)
        list().PathLineTo(vec(points[i]));
    list().PathStroke(packed(color), closed ? ImDrawFlags_Closed : ImDrawFlags_None, thickness);
}

void ui_draw_rect(UiRect rect, UiColor color, float rounding, float thickness)
{
    list().AddRect(top_left(rect), bottom_right(rect), packed(color), rounding, ImDrawFlags_None, thickness);
}

void ui_draw_circle(UiPoint centre, float radius, UiColor color, float thickness)
{
    list().AddCircle(vec(centre), radius, packed(color), 0, thickness);
}

void ui_fill_rect(UiRect rect, UiColor color, float rounding)
{
    list().AddRectFilled(top_left(rect), bottom_right(rect), packed(color), rounding);
}

void ui_fill_circle(UiPoint centre, float radius, UiColor color)
{
    list().AddCircleFilled(vec(centre), radius, packed(color));
}

/* Dear ImGui puts the soft edge on the outside only of a clockwise polygon. */
void ui_fill_polygon(const UiPoint *points, int count, UiColor color)
{
    const bool clockwise = signed_area(points, count) >= 0;
    for (int i = 0; i < count; i++)
        list().PathLineTo(vec(points[clockwise ? i : count - 1 - i]));
    list().PathFillConvex(packed(color));
}

void ui_draw_image(UiImage image, UiRect rect, UiRect part)
{
    if (image.texture)
        list().AddImage(face::texture_id(image), top_left(rect), bottom_right(rect), top_left(part),
                        bottom_right(part));
}

void ui_push_clip(UiRect rect)
{
    ImGui::PushClipRect(top_left(rect), bottom_right(rect), true);
}

void ui_pop_clip(void)
{
    ImGui::PopClipRect();
}
