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

ImU32 for_paper(ImU32 packed_color)
{
    constexpr float RIM = 0.2f, LIGHTEST_INK = 0.36f;
    ImVec4 color = ImGui::ColorConvertU32ToFloat4(packed_color);
    if (ImMax(color.x, ImMax(color.y, color.z)) < RIM)
        return packed_color | IM_COL32(255, 255, 255, 0);
    const float white = 0.85f * ImMin(color.x, ImMin(color.y, color.z));
    color = {color.x - white, color.y - white, color.z - white, color.w};
    const float scale = ImMin(1.0f, LIGHTEST_INK / (0.2f * color.x + 0.7f * color.y + 0.1f * color.z));
    return ImGui::ColorConvertFloat4ToU32({scale * color.x, scale * color.y, scale * color.z, color.w});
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

int ui_ink_mark(void)
{
    return list().VtxBuffer.Size;
}

void ui_ink_for_paper(int mark)
{
    for (int i = mark; i < list().VtxBuffer.Size; i++)
        list().VtxBuffer[i].col = for_paper(list().VtxBuffer[i].col);
}

void ui_push_clip(UiRect rect)
{
    ImGui::PushClipRect(top_left(rect), bottom_right(rect), true);
}

void ui_pop_clip(void)
{
    ImGui::PopClipRect();
}
