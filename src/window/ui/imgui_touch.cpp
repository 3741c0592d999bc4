/* imgui_touch.cpp: gestures, acted out for Dear ImGui as a mouse's clicks and drags, or as scrolling. */
#include "ui/imgui_face.hpp"

extern "C" {
#include "ui/gestures.h"
}

using face::Handling;

namespace
{

constexpr float FINGER_EMS = 2.75f; /* 44 pixels at 100% */
constexpr float NUMBER_EMS = 1.6f;  /* any more, and no room would be left in a line of code to scroll it by */
constexpr float GROWTH_PER_NOTCH = 1 / 0.9f;

struct Area {
    ImGuiID id;
    Handling handling;
    UiRect rect;
    ImGuiWindow *window;
    Key key;
    uint32_t character;
};

enum class Use { NOTHING, TAPS, EXPLAINS, DRAGS, SCROLLS, PANS, PINCHES };

struct Touch {
    Gestures gestures;
    bool is_latest; /* rather than the mouse */
    Use use;
    Area aim;
    UiPoint offset; /* from the finger to the mouse */
    UiPoint centre; /* of a pinch */
    UiPoint motion; /* since the last frame, unless it drags */
    float notches;
    bool has_tapped; /* since the keypad was last settled */
    Keypad keypad, wanted_keypad;
    ImVec2 field_room;
};

Touch touch;
ImVector<Area> areas;  /* of the last frame; or of this one, as it is described */
ImVector<Event> acted; /* for Dear ImGui, which takes a frame over each */

void act(EventKind kind, UiPoint at)
{
    Event event = {};
    event.kind = kind;
    event.x = at.x + touch.offset.x;
    event.y = at.y + touch.offset.y;
    event.key = touch.aim.key;
    event.character = touch.aim.character;
    if (kind == EVENT_MOUSE_MOVE && !acted.empty() && acted.back().kind == kind)
        acted.pop_back();
    acted.push_back(event);
}

/* ---- What lies under a finger ---- */

/* While a menu or a dialog is open, nothing else answers. */
bool is_live(const ImGuiWindow *window)
{
    const ImVector<ImGuiPopupData> &popups = GImGui->OpenPopupStack;
    return popups.empty() || window->RootWindow == popups.back().Window;
}

ImGuiWindow *window_at(UiPoint at)
{
    for (int i = GImGui->Windows.Size; i-- > 0;) {
        ImGuiWindow *window = GImGui->Windows[i];
        if (window->Active && !window->Hidden && !(window->Flags & ImGuiWindowFlags_NoMouseInputs) &&
            window->OuterRectClipped.Contains(face::vec(at)))
            return is_live(window) ? window : nullptr;
    }
    return nullptr;
}

template <typename Filter> bool aim(UiPoint at, Filter is_wanted)
{
    ImVector<FingerTarget> targets;
    for (const Area &area : areas) {
        const float size = (area.handling == Handling::NUMBER ? NUMBER_EMS : FINGER_EMS) * ui_em();
        targets.push_back(is_wanted(area.handling) && is_live(area.window) ? FingerTarget{area.rect, size}
                                                                           : FingerTarget{});
    }
    const int index = gestures_aim(targets.Data, targets.Size, at);
    const UiPoint landing = index < 0 ? at : gestures_land(areas[index].rect, at);
    touch.aim = index < 0 ? Area{} : areas[index];
    touch.offset = ui_point(landing.x - at.x, landing.y - at.y);
    return index >= 0;
}

bool can_be_tapped(Handling handling)
{
    return handling != Handling::NUMBER;
}

/* ---- Gestures ---- */

void tap(UiPoint at)
{
    aim(at, can_be_tapped);
    touch.use = Use::TAPS;
    touch.has_tapped = true;
    if (touch.aim.character) {
        act(EVENT_CHARACTER, at);
    } else {
        act(touch.aim.key ? EVENT_KEY_DOWN : EVENT_MOUSE_DOWN, at);
        act(touch.aim.key ? EVENT_KEY_UP : EVENT_MOUSE_UP, at);
    }
    if (ui_has_popup()) /* or it would point at whatever the menu has covered */
        act(EVENT_MOUSE_LEAVE, at);
}

Use use_of_swipe(const Gesture &swipe)
{
    const bool is_sideways = fabsf(swipe.motion.x) > fabsf(swipe.motion.y);
    if (is_sideways ? aim(swipe.at, [](Handling handling) { return handling != Handling::KEY; })
                    : aim(swipe.at, [](Handling handling) { return handling == Handling::DRAG; }))
        return touch.aim.handling == Handling::CODE ? Use::PANS : Use::DRAGS;
    touch.aim.window = window_at(swipe.at);
    return Use::SCROLLS;
}

void move(UiPoint to, UiPoint by)
{
    if (touch.use == Use::DRAGS)
        act(EVENT_MOUSE_MOVE, to);
    else
        touch.motion = ui_point(touch.motion.x + by.x, touch.motion.y + by.y);
}

void let_go()
{
    if (touch.use == Use::DRAGS && (acted.empty() ? ImGui::IsMouseDown(0) : acted.back().kind != EVENT_MOUSE_UP)) {
        const ImVec2 at = acted.empty() ? ImGui::GetIO().MousePos : ImVec2(acted.back().x, acted.back().y);
        touch.offset = {};
        act(EVENT_MOUSE_UP, ui_point(at.x, at.y));
    }
    if (touch.use != Use::SCROLLS && touch.use != Use::PANS)
        gestures_stop_glide(&touch.gestures);
}

/* It is for the picture, whatever lies on top of that. */
void start_pinch(UiPoint centre)
{
    let_go();
    act(EVENT_MOUSE_LEAVE, centre);
    touch.use = Use::PINCHES;
    touch.aim = {};
    touch.motion = {};
    for (const Area &area : areas)
        if (!touch.aim.id && area.handling == Handling::DRAG && is_live(area.window) &&
            ui_rect_contains(area.rect, centre))
            touch.aim = area;
}

void respond(const Gesture &gesture)
{
    switch (gesture.kind) {
    case GESTURE_TOUCH: /* one that stops a panel's glide taps nothing there, but may elsewhere */
        touch.gestures.caught_glide &=
            touch.aim.window && touch.aim.window->RootWindow->Rect().Contains(face::vec(gesture.at));
        let_go();
        touch.use = Use::NOTHING;
        touch.motion = {};
        act(EVENT_MOUSE_LEAVE, gesture.at);
        break;
    case GESTURE_TAP:
        tap(gesture.at);
        break;
    case GESTURE_HOLD:
        aim(gesture.at, can_be_tapped);
        touch.use = Use::EXPLAINS;
        act(EVENT_MOUSE_MOVE, gesture.at);
        break;
    case GESTURE_SWIPE_START:
        touch.use = use_of_swipe(gesture);
        act(touch.use == Use::DRAGS ? EVENT_MOUSE_DOWN : EVENT_MOUSE_LEAVE, gesture.at);
        move(ui_point(gesture.at.x + gesture.motion.x, gesture.at.y + gesture.motion.y), gesture.motion);
        break;
    case GESTURE_PINCH_START:
        start_pinch(gesture.at);
        break;
    case GESTURE_PINCH:
        touch.centre = gesture.at;
        touch.notches += logf(gesture.growth) / logf(GROWTH_PER_NOTCH);
        move(gesture.at, gesture.motion);
        break;
    case GESTURE_SWIPE:
    case GESTURE_GLIDE:
        move(gesture.at, gesture.motion);
        break;
    case GESTURE_END:
        let_go();
        break;
    case GESTURE_NONE:
        break;
    }
}

/* What a region has no room for goes to the one around it. Dear ImGui scrolls by whole pixels. */
void scroll()
{
    float left = truncf(touch.motion.y);
    const float wanted = left;
    touch.motion.y -= left;
    for (ImGuiWindow *window = touch.aim.window; window && left != 0;
         window = window->Flags & ImGuiWindowFlags_ChildWindow ? window->ParentWindow : nullptr) {
        if (window->Flags & ImGuiWindowFlags_NoScrollWithMouse)
            continue;
        const float to = ImClamp(window->Scroll.y - left, 0.0f, window->ScrollMax.y);
        left += to - window->Scroll.y;
        ImGui::SetScrollY(window, to);
    }
    if (wanted != 0 && left == wanted)
        gestures_stop_glide(&touch.gestures);
}

void note(Area area)
{
    ImRect seen(face::top_left(area.rect), face::bottom_right(area.rect));
    area.window = ImGui::GetCurrentWindow();
    seen.ClipWithFull(area.window->ClipRect);
    area.rect = ui_rect(seen.Min.x, seen.Min.y, seen.GetWidth(), seen.GetHeight());
    if (!area.window->Hidden && !ui_rect_is_empty(area.rect))
        areas.push_back(area);
}

/* A finger that has lifted hovers over nothing, unless it has asked for an explanation or points into a picture. */
void finish(UiMouse &mouse, Handling handling)
{
    const bool is_tapped = touch.use == Use::TAPS && (mouse.held || mouse.released);
    if (touch.is_latest && !is_tapped && touch.use != Use::EXPLAINS && handling != Handling::DRAG)
        mouse.hovered = false;
}

} // namespace

void face::touch_release()
{
    touch = {};
    areas.clear();
    acted.clear();
}

bool face::touch_is_ready_for(const Event &event)
{
    if (event.kind == EVENT_TOUCH_MOVE)
        return true;
    return acted.empty() || (acted.Size == 1 && acted[0].kind == EVENT_MOUSE_LEAVE);
}

void face::touch_feed(const Event &event)
{
    if (event.kind == EVENT_MOUSE_MOVE || event.kind == EVENT_MOUSE_DOWN)
        touch.is_latest = false;
    if (event.kind < EVENT_TOUCH_DOWN || event.kind > EVENT_TOUCH_CANCEL)
        return;
    touch.is_latest |= event.kind == EVENT_TOUCH_DOWN;
    respond(gestures_feed(&touch.gestures, &event, ui_em()));
}

void face::touch_begin_frame()
{
    respond(gestures_tick(&touch.gestures, ui_seconds(), ui_em()));
    if (touch.use == Use::SCROLLS)
        scroll();
    while (!acted.empty() && input_try(acted[0]))
        acted.erase(acted.begin());
    if (!acted.empty() || gestures_are_timed(&touch.gestures))
        ui_request_frame();
    areas.resize(0);
    touch.wanted_keypad = KEYPAD_NONE;
}

/* A field has the keyboard for a moment while a number in it is dragged, so only what comes to rest counts. */
void face::touch_end_frame(bool is_settling)
{
    if (touch.use != Use::SCROLLS) {
        touch.motion = {};
        touch.notches = 0;
    }
    is_settling |= !acted.empty();
    if (is_settling && touch.has_tapped)
        touch_screen_hurry();
    if (is_settling || ImGui::IsAnyMouseDown())
        return;
    const Keypad wanted = touch.is_latest || touch.keypad != KEYPAD_NONE ? touch.wanted_keypad : KEYPAD_NONE;
    if (wanted != touch.keypad || touch.has_tapped)
        touch_screen_show_keypad(wanted);
    if (wanted != touch.keypad)
        ui_request_frame();
    touch.keypad = wanted;
    touch.has_tapped = false;
}

ImGuiID face::touch_top_area(ImGuiID under_mouse)
{
    return touch.is_latest ? touch.aim.id : under_mouse;
}

void face::touch_note_area(ImGuiID id, UiRect rect, Handling handling, UiMouse *mouse)
{
    note({id, handling, rect, nullptr, KEY_UNKNOWN, 0});
    if (!mouse)
        return;
    finish(*mouse, handling);
    const bool moves = touch.notches != 0 || touch.motion.x != 0 || touch.motion.y != 0;
    if (touch.use == Use::PINCHES && touch.aim.id == id && moves) {
        mouse->dragged = true;
        mouse->button = MOUSE_RIGHT;
        mouse->position = touch.centre;
        mouse->motion = touch.motion;
        mouse->wheel = touch.notches;
    }
}

bool face::touch_note_typing(Keypad keypad)
{
    const ImVec2 room = ImGui::GetWindowSize(), before = touch.field_room;
    touch.wanted_keypad = keypad;
    touch.field_room = room;
    return touch.keypad != KEYPAD_NONE && (room.x != before.x || room.y != before.y);
}

float face::touch_pan(ImGuiID id)
{
    return touch.use == Use::PANS && touch.aim.id == id ? touch.motion.x : 0;
}

bool face::touch_explains()
{
    return touch.use == Use::EXPLAINS;
}

bool face::touch_pinches()
{
    return touch.gestures.phase == PHASE_PINCHING;
}

bool ui_is_touched(void)
{
    return touch.is_latest;
}

Keypad ui_keypad(void)
{
    return ui_is_handheld() && !ui_has_popup() ? touch.keypad : KEYPAD_NONE;
}

void ui_note_draggable(UiRect rect)
{
    note({0, Handling::NUMBER, rect, nullptr, KEY_UNKNOWN, 0});
}

void ui_key_area(const char *id, UiRect rect, Key key, uint32_t character)
{
    face::note_control(id, rect);
    note({0, Handling::KEY, rect, nullptr, key, character});
}
