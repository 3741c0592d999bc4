/* imgui_face.hpp: what the C++ files of this folder share. Nothing else in Southpaw sees Dear ImGui. */
#pragma once
#include <imgui.h>
#include <imgui_internal.h>

#include <math.h>

extern "C" {
#include "ui/context.h"
#include "ui/names.h"
#include "ui/painter.h"
#include "ui/stops.h"
#include "ui/touch.h"
}

namespace face
{

inline ImVec2 vec(UiPoint point)
{
    return {point.x, point.y};
}

inline ImVec2 top_left(UiRect rect)
{
    return {rect.x, rect.y};
}

inline ImVec2 bottom_right(UiRect rect)
{
    return {rect.x + rect.width, rect.y + rect.height};
}

inline ImU32 packed(UiColor color)
{
    return IM_COL32(color >> 16 & 0xFF, color >> 8 & 0xFF, color & 0xFF, color >> 24);
}

/* imgui_frame.cpp */
PlatformWindow *window();
ImTextureID texture_id(UiImage image);

/* imgui_atlas.cpp */
void atlas_begin_frame(float em, Painter *painter);
void atlas_end_frame(Painter *painter);
void atlas_release();
ImFont *atlas_font(UiFont font);
/* Gives the font that character, if it can be had, and returns Dear ImGui's name for it. */
ImWchar atlas_add(UiFont font, unsigned character);

/* imgui_fonts.cpp: for text that Dear ImGui draws by itself. The font then has its characters, and any that have just
 * been typed. `end` may be null. */
ImFont *font_for(UiFont font, const char *text, const char *end);

/* imgui_input.cpp */
void input_create();
void input_begin_frame();
void input_end_frame();
/* Puts Dear ImGui's last item above the mouse areas before it. */
void input_cover_areas();
/* Notes as much of a control as its container shows. */
void note_control(const char *name, UiRect rect);
/* Keys wait while a field or a dialog opens. */
void input_await_focus();
/* Feeds the event, unless it must wait for the next frame. */
bool input_try(const Event &event);

/* imgui_stops.cpp */
enum StopKind {
    STOP_NONE,
    STOP_BUTTON,
    STOP_SLIDER, /* these four are as in UiArrows */
    STOP_NUMBER,
    STOP_ROW,
    STOP_POINT,
    STOP_PICTURE,
    STOP_CELLS,
    STOP_PAGE, /* anything that scrolls */
    STOP_FIELD,
    STOP_CODE,
    STOP_KIND_COUNT
};
/* True if the event was theirs. */
bool stops_feed(const Event &event);
void stops_begin_frame();
void stops_end_frame();
void stops_release();
void note_stop(const char *name, ImGuiID id, UiRect rect, StopKind kind);
/* True in the frame in which a key clicks it. */
bool stop_is_pressed(ImGuiID id);
/* Notes a mouse area, and adds what the keys do to what the mouse did. */
void stop_acts_as_mouse(const char *name, ImGuiID id, UiRect rect, UiMouse &mouse);

/* imgui_touch.cpp */
enum class Handling { PLAIN, DRAG, CODE, NUMBER, KEY };
void touch_release();
bool touch_is_ready_for(const Event &event);
void touch_feed(const Event &event);
void touch_begin_frame(); /* before Dear ImGui's own */
void touch_end_frame(bool is_settling);
/* A finger aims for itself. */
ImGuiID touch_top_area(ImGuiID under_mouse);
/* Offers the area to the next finger, and adds what fingers do to `mouse`, which may be null. */
void touch_note_area(ImGuiID id, UiRect rect, Handling handling, UiMouse *mouse);
/* For the field that has the keyboard. True if the room around it has changed, so that it may be out of sight. */
bool touch_note_typing(Keypad keypad);
/* How far a field of code has been swiped to the right in this frame. */
float touch_pan(ImGuiID id);
bool touch_explains();
bool touch_pinches();

/* imgui_field.cpp: the field has the keyboard from the next frame. */
void enter_field(ImGuiID id);

/* imgui_code.cpp */
bool code_takes(Key key);
bool code_drags();

/* imgui_prose.cpp */
bool edit_prose(const char *id, char *text, size_t capacity, UiFont font, ImVec2 size);

/* imgui_stand_ins.cpp: text as Dear ImGui can edit it, and back. Each result ends with a zero. */
unsigned stand_in(unsigned character);
unsigned real_character(unsigned character);
void with_stand_ins(const char *text, ImVector<char> &result);
void without_stand_ins(const char *text, ImVector<char> &result);

/* imgui_layout.cpp */
void layout_release();

} // namespace face
