/* imgui_input.cpp: the window's events on their way into Dear ImGui, and the areas that answer the mouse. */
#include "ui/imgui_face.hpp"

extern "C" {
#include "platform/input_method.h"
}

namespace
{

/* A click can take this many frames to open a field or a dialog; keys typed at once must wait for it. */
constexpr int FRAMES_TO_FOCUS = 3;
constexpr double SECONDS_TO_REST = 0.45, DOUBLE_CLICK_SECONDS = 0.4;

struct Input {
    /* What has been fed since the last frame. */
    bool moved, button_changed, key_changed;
    Key pressed, tapped; /* the second is to come up again after this frame */

    unsigned modifiers;
    int frames_to_focus;
    double moved_at;
    ImGuiID top, next_top; /* the topmost area under the mouse, in the last frame and in this one */
    ImGuiID held;
    MouseButton held_button;
    bool dragged;
    Cursor cursor;
    Caret caret;

    ImGuiID clicked; /* the area on which a button last came up, and where and when */
    ImVec2 clicked_place;
    double clicked_at;
    int clicked_frame;
};

Input input;
ImVector<char> clipboard;

/* Dear ImGui repeats a key that stays down, and where frames are slow, a tap seems to. So a key is down for one frame
 * only, until the system itself repeats it. */
void feed_key(ImGuiIO &io, const Event &event)
{
    const bool down = event.kind == EVENT_KEY_DOWN;
    const Key key = event.key == KEY_PAD_ENTER ? KEY_ENTER : event.key;
    io.KeysDown[key] = down && !face::code_takes(key);
    input.key_changed = true;
    if (down)
        input.pressed = key;
    if (down && !event.repeat)
        input.tapped = key;
    if (down && ui_has_keyboard() && !(key == KEY_ENTER && ui_edits_code()) &&
        (key == KEY_ENTER || key == KEY_ESCAPE || key == KEY_TAB))
        input.frames_to_focus = FRAMES_TO_FOCUS;
}

Caret find_caret()
{
    const ImGuiContext &context = *GImGui;
    const ImGuiInputTextState *field = ImGui::GetInputTextState(context.ActiveId);
    if (!field || !context.ActiveId)
        return {};
#if IMGUI_VERSION_NUM < 18700
    return {context.PlatformImePos.x, context.PlatformImePos.y, ui_em()};
#else
    return {context.PlatformImeData.InputPos.x, context.PlatformImeData.InputPos.y, ui_em()};
#endif
}

void follow_caret()
{
    const Caret caret = find_caret();
    const bool has_moved =
        caret.x != input.caret.x || caret.top != input.caret.top || caret.height != input.caret.height;
    if (face::window() && (has_moved || ImGui::GetFrameCount() == 1))
        input_method_follow(face::window(), caret);
    input.caret = caret;
}

void set_modifiers(ImGuiIO &io, unsigned modifiers)
{
    input.modifiers = modifiers;
    io.KeyShift = modifiers & MODIFIER_SHIFT;
    io.KeyCtrl = modifiers & MODIFIER_CONTROL;
    io.KeyAlt = modifiers & MODIFIER_ALT;
}

/* The second click of a double one was not aimed at a control that the first has just put under the mouse. Where frames
 * are slow, it is told by having waited in the queue. */
bool is_stray_click(ImGuiID id)
{
    const ImVec2 at = ImGui::GetIO().MousePos;
    const bool soon = ui_seconds() - input.clicked_at < DOUBLE_CLICK_SECONDS ||
                      ImGui::GetFrameCount() - input.clicked_frame < FRAMES_TO_FOCUS;
    return input.clicked && input.clicked != id && soon &&
           hypotf(at.x - input.clicked_place.x, at.y - input.clicked_place.y) < 0.25f * ui_em();
}

void press(UiMouse &mouse, ImGuiID id)
{
    for (int button = 0; button < MOUSE_BUTTON_COUNT && !input.held; button++) {
        if (ImGui::IsMouseClicked(button) && !is_stray_click(id)) {
            input.held = id;
            input.held_button = MouseButton(button);
            input.dragged = false;
            mouse.pressed = true;
        }
    }
}

void follow(UiMouse &mouse)
{
    const ImGuiIO &io = ImGui::GetIO();
    mouse.button = input.held_button;
    mouse.held = io.MouseDown[mouse.button];
    mouse.released = !mouse.held;
    mouse.clicked = mouse.released && !input.dragged && mouse.button == MOUSE_LEFT;
    if (mouse.held && input.dragged) {
        mouse.motion = ui_point(io.MouseDelta.x, io.MouseDelta.y);
    } else if (mouse.held && ImGui::IsMouseDragging(mouse.button, 0.25f * ui_em())) {
        const ImVec2 so_far = ImGui::GetMouseDragDelta(mouse.button, 0);
        mouse.motion = ui_point(so_far.x, so_far.y);
        input.dragged = true;
    }
    mouse.dragged = mouse.held && input.dragged;
}

} // namespace

void face::input_create()
{
    const struct {
        ImGuiKey slot;
        int key;
    } keys[] = {
        {ImGuiKey_Tab, KEY_TAB},
        {ImGuiKey_LeftArrow, KEY_LEFT},
        {ImGuiKey_RightArrow, KEY_RIGHT},
        {ImGuiKey_UpArrow, KEY_UP},
        {ImGuiKey_DownArrow, KEY_DOWN},
        {ImGuiKey_PageUp, KEY_PAGE_UP},
        {ImGuiKey_PageDown, KEY_PAGE_DOWN},
        {ImGuiKey_Home, KEY_HOME},
        {ImGuiKey_End, KEY_END},
        {ImGuiKey_Insert, KEY_INSERT},
        {ImGuiKey_Delete, KEY_DELETE},
        {ImGuiKey_Backspace, KEY_BACKSPACE},
        {ImGuiKey_Space, KEY_SPACE},
        {ImGuiKey_Enter, KEY_ENTER},
        {ImGuiKey_Escape, KEY_ESCAPE},
        {ImGuiKey_A, 'A'},
        {ImGuiKey_C, 'C'},
        {ImGuiKey_V, 'V'},
        {ImGuiKey_X, 'X'},
        {ImGuiKey_Y, 'Y'},
        {ImGuiKey_Z, 'Z'},
    };
    ImGuiIO &io = ImGui::GetIO();
    for (const auto &entry : keys)
        io.KeyMap[entry.slot] = entry.key;
    io.ConfigMacOSXBehaviors = false;     /* the window has already turned Command into Control */
    io.KeyRepeatDelay = io.KeyRepeatRate; /* the system has waited already; see feed_key */
    io.GetClipboardTextFn = [](void *) -> const char * {
        const char *text = ui_clipboard();
        with_stand_ins(text ? text : "", clipboard);
        return clipboard.Data;
    };
    io.SetClipboardTextFn = [](void *, const char *text) {
        without_stand_ins(text, clipboard);
        ui_set_clipboard(clipboard.Data);
    };
    input = {};
}

static bool has_room_for(const Event *event)
{
    switch (event->kind) {
    case EVENT_TOUCH_DOWN:
        return input.frames_to_focus == 0;
    case EVENT_MOUSE_MOVE:
    case EVENT_MOUSE_LEAVE:
        return !input.button_changed;
    case EVENT_MOUSE_DOWN:
    case EVENT_MOUSE_UP:
    case EVENT_SCROLL:
        return !input.button_changed && !input.moved && !input.key_changed;
    case EVENT_KEY_UP:
        return !(input.key_changed && (ui_has_keyboard() || input.pressed));
    case EVENT_KEY_DOWN:
        if (event->repeat && ui_stops_take(event)) /* those of one frame count as one, so that none pile up */
            return true;
        return input.frames_to_focus == 0 && !(input.key_changed && (ui_has_keyboard() || input.pressed));
    default:
        return true;
    }
}

bool ui_is_ready_for(const Event *event)
{
    return face::touch_is_ready_for(*event) && has_room_for(event);
}

static void feed(const Event *event)
{
    ImGuiIO &io = ImGui::GetIO();
    ui_request_frame();
    if (face::stops_feed(*event)) {
        input.key_changed = true;
        input.frames_to_focus = ImMax(input.frames_to_focus, 1);
        return;
    }
    switch (event->kind) {
    case EVENT_MOUSE_MOVE:
        io.MousePos = {event->x, event->y};
        input.moved = true;
        break;
    case EVENT_MOUSE_LEAVE:
        if (!ImGui::IsAnyMouseDown())
            io.MousePos = {-FLT_MAX, -FLT_MAX};
        break;
    case EVENT_MOUSE_DOWN:
    case EVENT_MOUSE_UP:
        set_modifiers(io, event->modifiers);
        io.MousePos = {event->x, event->y};
        io.MouseDown[event->button] = event->kind == EVENT_MOUSE_DOWN;
        input.button_changed = true;
        input.frames_to_focus = FRAMES_TO_FOCUS;
        break;
    case EVENT_SCROLL:
        io.MouseWheel += event->y;
        break;
    case EVENT_KEY_DOWN:
    case EVENT_KEY_UP:
        set_modifiers(io, event->modifiers);
        feed_key(io, *event);
        break;
    case EVENT_CHARACTER:
        if (io.WantTextInput)
            io.AddInputCharacter(face::stand_in(event->character));
        input.key_changed |= io.WantTextInput; /* Dear ImGui drops what is typed in a frame that has Ctrl down */
        break;
    default:
        break;
    }
}

void face::input_await_focus()
{
    input.frames_to_focus = FRAMES_TO_FOCUS;
    ui_request_frame();
}

void ui_feed(const Event *event)
{
    face::touch_feed(*event);
    feed(event);
}

bool face::input_try(const Event &event)
{
    const bool has_room = has_room_for(&event);
    if (has_room)
        feed(&event);
    return has_room;
}

void face::input_begin_frame()
{
    input.top = touch_top_area(input.next_top);
    input.next_top = 0;
    input.cursor = CURSOR_ARROW;
    if (input.moved || input.button_changed || input.key_changed)
        input.moved_at = ui_seconds();
}

void face::input_end_frame()
{
    if (input.held && !ImGui::IsMouseDown(input.held_button)) {
        input.clicked = input.held;
        input.clicked_place = ImGui::GetIO().MousePos;
        input.clicked_at = ui_seconds();
        input.clicked_frame = ImGui::GetFrameCount();
        input.held = 0;
    }
    if (ImGui::GetMouseCursor() == ImGuiMouseCursor_TextInput)
        input.cursor = CURSOR_TEXT;
    if (window())
        window_set_cursor(window(), input.cursor);
    follow_caret();
    ImGui::GetIO().KeysDown[input.tapped] = false;
    /* Dear ImGui repeats a held key by itself, which takes frames. */
    for (int key = 0; key < KEY_LEFT_SHIFT && ImGui::GetIO().WantTextInput; key++)
        if (ImGui::GetIO().KeysDown[key])
            ui_request_frame();
    input.moved = input.button_changed = input.key_changed = false;
    input.pressed = input.tapped = KEY_UNKNOWN;
    input.frames_to_focus = ImMax(input.frames_to_focus - 1, 0);
    touch_end_frame(input.frames_to_focus > 0);
}

void face::input_cover_areas()
{
    if (ui_is_hovered(ui_last_rect()))
        input.next_top = ImGui::GetItemID();
}

void face::note_control(const char *name, UiRect rect)
{
    ImRect seen(top_left(rect), bottom_right(rect));
    seen.ClipWithFull(ImGui::GetCurrentWindow()->ClipRect);
    if (!ImGui::GetCurrentWindow()->Hidden)
        ui_names_note(name, ui_rect(seen.Min.x, seen.Min.y, seen.GetWidth(), seen.GetHeight()));
}

bool ui_has_keyboard(void)
{
    return ImGui::GetIO().WantTextInput || ImGui::GetTopMostPopupModal();
}

bool ui_has_popup(void)
{
    return !GImGui->OpenPopupStack.empty();
}

bool ui_is_dragging(void)
{
    return input.held != 0 || face::code_drags() || face::touch_pinches();
}

bool ui_key_pressed(Key key)
{
    return input.pressed == key;
}

unsigned ui_modifiers(void)
{
    return input.modifiers;
}

bool ui_is_hovered(UiRect rect)
{
    return ImGui::IsMouseHoveringRect(face::top_left(rect), face::bottom_right(rect)) &&
           ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
}

bool ui_mouse_rests(void)
{
    if (ui_is_touched())
        return face::touch_explains();
    const bool rested = ui_seconds() - input.moved_at >= SECONDS_TO_REST;
    if (!rested)
        ui_request_frame();
    return rested && !ImGui::IsAnyMouseDown();
}

UiPoint ui_mouse_position(void)
{
    return ui_point(ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y);
}

static UiMouse mouse_area(const char *id, UiRect rect, face::Handling handling)
{
    const ImGuiID area = ImGui::GetID(id);
    face::note_control(id, rect);
    UiMouse mouse = {};
    mouse.position = ui_mouse_position();
    mouse.modifiers = input.modifiers;
    if (ui_is_hovered(rect)) {
        input.next_top = area;
        if (input.top == area)
            press(mouse, area);
        mouse.hovered = input.top == area && (input.held == area || !ImGui::IsAnyMouseDown());
        mouse.wheel = mouse.hovered ? ImGui::GetIO().MouseWheel : 0;
    }
    if (input.held == area)
        follow(mouse);
    face::touch_note_area(area, rect, handling, &mouse);
    face::stop_acts_as_mouse(id, area, rect, mouse);
    return mouse;
}

UiMouse ui_mouse_area(const char *id, UiRect rect)
{
    return mouse_area(id, rect, face::Handling::PLAIN);
}

UiMouse ui_drag_area(const char *id, UiRect rect)
{
    return mouse_area(id, rect, face::Handling::DRAG);
}

void ui_set_cursor(Cursor cursor)
{
    input.cursor = cursor;
}

const char *ui_clipboard(void)
{
    return face::window() ? window_clipboard(face::window()) : "";
}

void ui_set_clipboard(const char *text)
{
    if (face::window())
        window_set_clipboard(face::window(), text);
}
