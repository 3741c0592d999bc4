/* imgui_stops.cpp: which stop is marked, and what the keys do to it. Start with stops.h. */
#include "ui/imgui_stops.hpp"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

extern "C" {
#include "platform/page.h"
}

using namespace face;

namespace
{

constexpr int MOST_POPUPS = 4;
constexpr int FRAMES_TO_SETTLE = 3; /* for scrolling to end, or for a stop that has gone to come back */
constexpr float FINE_STEP = 0.1f;

const struct {
    bool has_arrows, clicks;
    const char *hint;
} kinds[STOP_KIND_COUNT] = {
    /* NONE */ {false, false, ""},
    /* BUTTON */ {false, true, ""},
    /* SLIDER */ {true, false, "Arrows change it"},
    /* NUMBER */ {true, true, "Arrows change it, Enter types it"},
    /* ROW */ {true, false, "Up and Down move it"},
    /* POINT */ {true, false, "Arrows move it"},
    /* PICTURE */ {true, true, "Arrows turn, with Shift slide; + and − zoom; Enter aims"},
    /* CELLS */ {true, false, ""},
    /* PAGE */ {true, false, "Up and Down scroll"},
    /* FIELD */ {false, true, ""},
    /* CODE */ {false, true, "Enter goes in, and Esc comes out"},
};
constexpr const char *AIMING_HINT = "Arrows aim, with Shift finely; Enter picks; Esc stops";

/* What the keys asked for since the last frame. */
struct Request {
    int tab;
    bool whole_panel, click, fine;
    ImVec2 arrow;
    float wheel;
};

struct Marking {
    Stops noted, stops;          /* of this frame so far, and of the last in their order */
    Stops when_seen;             /* those of the last frame that had the marked one */
    Stop marked;                 /* its kind is STOP_NONE unless it is on show */
    ImGuiID at[MOST_POPUPS + 1]; /* for each depth of popups: where the mark is, or where Tab goes on from */
    int depth;
    bool is_menu;
    bool shows, leads; /* it leads, and holds the pointer, until the mouse moves */
    bool aims;
    ImVec2 place; /* of the pointer in the stop, from 0 to 1 */
    int frames_to_scroll, frames_missing;
    Request request;
    bool latest_is_marked;
    char name[128], description[256], explanation[512], words[896];
};

Marking marking;

ImGuiID &marked_id()
{
    return marking.at[marking.depth];
}

ImVec2 arrow_of(Key key)
{
    return {float((key == KEY_RIGHT) - (key == KEY_LEFT)), float((key == KEY_DOWN) - (key == KEY_UP))};
}

bool is_arrow(Key key)
{
    return key >= KEY_RIGHT && key <= KEY_UP;
}

bool is_typing()
{
    return ImGui::GetIO().WantTextInput || ui_edits_code();
}

void let_go_of_pointer()
{
    if (marking.leads)
        ImGui::GetIO().MousePos = {-FLT_MAX, -FLT_MAX};
    marking.leads = false;
}

void hide()
{
    let_go_of_pointer();
    marking.shows = marking.aims = false;
    marking.marked = {};
}

void mark(const Stop &stop)
{
    marked_id() = stop.id;
    marking.marked = stop;
    marking.shows = marking.leads = true;
    marking.aims = false;
    marking.place = {0.5f / float(stop.columns), 0.5f / float(stop.rows)};
    marking.frames_to_scroll = FRAMES_TO_SETTLE;
    ui_request_frame();
}

/* ---- At the start of a frame ---- */

/* A popup's stops make a ring. Past the window's last there is no mark, and a page lets go of the keyboard. */
void tab(int by, bool whole_panel)
{
    if (is_typing())
        input_await_focus();
    ui_leave_field();
    int to = stops_next(marking.stops, stops_find(marking.stops, marked_id()), by, whole_panel);
    if (to < 0 && marking.depth > 0)
        to = stops_next(marking.stops, -1, by, whole_panel);
    if (to >= 0) {
        mark(marking.stops[to]);
        marking.request.click = marking.marked.kind == STOP_FIELD;
        return;
    }
    hide();
    marked_id() = 0;
    page_leave_keyboard(by);
}

void move_pointer(ImVec2 by, ImVec2 margin)
{
    marking.place = {ImClamp(marking.place.x + by.x, margin.x, 1 - margin.x),
                     ImClamp(marking.place.y + by.y, margin.y, 1 - margin.y)};
    marking.request.arrow = {};
}

/* Those that no control hears of. */
void use_arrow(ImVec2 arrow)
{
    const Stop &stop = marking.marked;
    const int index = stops_find(marking.stops, stop.id);
    if (marking.aims) {
        const ImVec2 pixel = {1 / stop.rect.GetWidth(), 1 / stop.rect.GetHeight()};
        const float pixels = marking.request.fine ? 1 : ui_em();
        move_pointer({pixels * arrow.x * pixel.x, pixels * arrow.y * pixel.y}, pixel);
    } else if (stop.kind == STOP_CELLS) {
        const ImVec2 cell = {1 / float(stop.columns), 1 / float(stop.rows)};
        move_pointer({arrow.x * cell.x, arrow.y * cell.y}, {cell.x / 2, cell.y / 2});
        marking.frames_to_scroll = FRAMES_TO_SETTLE;
    } else if (stop.kind == STOP_PAGE) {
        ImGui::SetScrollY(stop.window, stop.window->Scroll.y + 3 * ui_em() * arrow.y);
    } else if (stop.kind == STOP_BUTTON && index >= 0) {
        const int to = stops_towards(marking.stops, index, arrow);
        if (to >= 0)
            mark(marking.stops[to]);
        marking.request.arrow = {};
    }
}

/* ---- At its end ---- */

const ImGuiWindow *follow_popups()
{
    const ImGuiWindow *top = nullptr;
    int depth = 0;
    for (const ImGuiPopupData &popup : GImGui->OpenPopupStack) {
        if (popup.Window && popup.Window->Active && depth < MOST_POPUPS) {
            top = popup.Window;
            depth++;
        }
    }
    for (; marking.depth < depth; marking.depth++)
        marking.at[marking.depth + 1] = 0;
    marking.depth = depth;
    marking.is_menu = top && !(top->Flags & ImGuiWindowFlags_Modal);
    return top;
}

/* A menu opens at its first row. A dialog opens with no mark, so that Enter still gives its usual answer. */
int find_marked()
{
    int index = stops_find(marking.stops, marked_id());
    marking.frames_missing = index >= 0 || !marked_id() || is_typing() ? 0 : marking.frames_missing + 1;
    if (index >= 0) {
        marking.when_seen = marking.stops;
        return index;
    }
    if (marking.is_menu && !marked_id() && !marking.stops.empty()) {
        index = 0;
    } else if (marking.frames_missing > FRAMES_TO_SETTLE) {
        const int gone = stops_find(marking.when_seen, marked_id());
        index = gone < 0 ? -1 : stops_successor(marking.stops, marking.when_seen, gone);
        if (index < 0)
            hide();
    } else if (marking.frames_missing > 0) {
        ui_request_frame();
    }
    if (index >= 0)
        mark(marking.stops[index]);
    return index;
}

/* All of the marked stop, or one of its cells. */
Stop marked_part()
{
    Stop part = marking.marked;
    if (part.kind == STOP_CELLS) {
        const ImVec2 centre = ImLerp(part.rect.Min, part.rect.Max, marking.place);
        part.rect.Expand({part.rect.GetWidth() * (0.5f / float(part.columns) - 0.5f),
                          part.rect.GetHeight() * (0.5f / float(part.rows) - 0.5f)});
        part.rect.Translate({centre.x - part.rect.GetCenter().x, centre.y - part.rect.GetCenter().y});
    }
    return part;
}

ImVec2 pointer()
{
    const ImRect rect = stop_in_sight(marked_part());
    return marking.aims ? ImLerp(rect.Min, rect.Max, marking.place) : rect.GetCenter();
}

void show_marked()
{
    const Stop stop = marked_part();
    if (marking.frames_to_scroll > 0) {
        marking.frames_to_scroll--;
        stop_scroll_into_sight(stop);
    }
    const ImVec2 at = pointer();
    if (marking.leads) /* a page would have some control of its own under the pointer */
        ImGui::GetIO().MousePos = stop.kind == STOP_PAGE || is_typing() ? ImVec2(-FLT_MAX, -FLT_MAX) : at;
    const char *hint = marking.aims ? AIMING_HINT : is_typing() ? "" : kinds[stop.kind].hint;
    const ImRect rect = stop_in_sight(stop);
    if (rect.GetHeight() > 0)
        draw_mark(rect, hint);
    if (marking.aims)
        draw_cross_hairs(at);

    if (stop.kind == STOP_PAGE)
        ImStrncpy(marking.name, "page", sizeof marking.name);
    snprintf(marking.words, sizeof marking.words, "%s%s%s%s%s",
             *marking.description ? marking.description : marking.name, *marking.explanation ? ". " : "",
             marking.explanation, *hint ? ". " : "", hint);
}

/* Returns what the keys ask of the latest stop. */
Request make_latest(StopKind kind)
{
    if (!marking.noted.empty())
        marking.noted.back().kind = kind;
    return marking.latest_is_marked ? marking.request : Request{};
}

} // namespace

/* ---- Events ---- */

bool ui_stops_take(const Event *event)
{
    const StopKind kind = marking.marked.kind;
    if (event->kind == EVENT_CHARACTER)
        return kind == STOP_PICTURE && (event->character == '+' || event->character == '=' || event->character == '-');
    if (event->kind != EVENT_KEY_DOWN || event->modifiers & (MODIFIER_CONTROL | MODIFIER_ALT))
        return false;
    /* In code Tab indents, and in a number that is typed in place it goes to the next number. */
    if (event->key == KEY_TAB || event->key == KEY_F6)
        return !is_typing() || (!ui_edits_code() && stops_find(marking.stops, ImGui::GetActiveID()) >= 0);
    if (kind == STOP_NONE || is_typing())
        return false;
    if (is_arrow(event->key))
        return kind == STOP_CELLS ? marking.marked.columns * marking.marked.rows > 1
                                  : kinds[kind].has_arrows || marking.depth > 0;
    if (event->key == KEY_ESCAPE)
        return marking.depth == 0;
    return kinds[kind].clicks && (event->key == KEY_ENTER || event->key == KEY_PAD_ENTER || event->key == KEY_SPACE);
}

bool face::stops_feed(const Event &event)
{
    Request &request = marking.request;
    if (!ui_stops_take(&event)) {
        const bool pages = event.kind == EVENT_KEY_DOWN && !is_typing() && marking.depth == 0 &&
                           (is_arrow(event.key) || event.key == KEY_PAGE_UP || event.key == KEY_PAGE_DOWN);
        marking.leads &= event.kind != EVENT_MOUSE_MOVE;
        if (pages || event.kind == EVENT_MOUSE_DOWN) /* a mark left on the next slide would keep its arrows */
            hide();
        return false;
    }
    marking.leads = true;
    request.fine = event.modifiers & MODIFIER_SHIFT;
    if (event.kind == EVENT_CHARACTER) {
        request.wheel += event.character == '-' ? -1 : 1;
    } else if (event.key == KEY_TAB || event.key == KEY_F6) {
        request.tab = event.modifiers & MODIFIER_SHIFT ? -1 : 1;
        request.whole_panel = event.key == KEY_F6;
    } else if (is_arrow(event.key)) {
        request.arrow = arrow_of(event.key);
    } else if (event.key != KEY_ESCAPE) {
        request.click |= !event.repeat;
    } else if (marking.aims) {
        marking.aims = false;
    } else {
        hide();
    }
    return true;
}

void face::stops_begin_frame()
{
    Request &request = marking.request;
    marking.noted.resize(0);
    marking.name[0] = marking.description[0] = marking.explanation[0] = '\0';
    if (request.tab) {
        tab(request.tab, request.whole_panel);
    } else if (request.click && marking.marked.kind == STOP_PICTURE && !marking.aims) {
        marking.aims = true;
        request.click = false;
    } else if (request.arrow.x != 0 || request.arrow.y != 0) {
        use_arrow(request.arrow);
    }
    if (request.click)
        input_await_focus();
    if (marking.leads && marking.marked.kind != STOP_NONE && marking.marked.kind != STOP_PAGE && !is_typing())
        ImGui::GetIO().MousePos = pointer();
}

void face::stops_end_frame()
{
    marking.stops.swap(marking.noted);
    stops_arrange(marking.stops, follow_popups());
    const int typed_in = stops_find(marking.stops, ImGui::GetActiveID());
    if (typed_in >= 0)
        marked_id() = marking.stops[typed_in].id;
    const int index = marking.shows ? find_marked() : -1;
    marking.marked = index >= 0 ? marking.stops[index] : Stop{};
    marking.request = {};
    if (index >= 0)
        show_marked();
    else
        marking.name[0] = marking.words[0] = '\0';
}

void face::stops_release()
{
    marking.~Marking();
    IM_PLACEMENT_NEW(&marking) Marking();
}

/* ---- What controls call ---- */

bool face::stop_is_pressed(ImGuiID id)
{
    return marking.request.click && marking.marked.id == id;
}

void face::note_stop(const char *name, ImGuiID id, UiRect rect, StopKind kind)
{
    marking.noted.push_back({id, ImGui::GetCurrentWindow(), {top_left(rect), bottom_right(rect)}, kind, 1, 1});
    marking.latest_is_marked = marking.shows && marked_id() == id;
    if (marking.latest_is_marked)
        ImStrncpy(marking.name, name, sizeof marking.name);
}

void face::stop_acts_as_mouse(const char *name, ImGuiID id, UiRect rect, UiMouse &mouse)
{
    note_stop(name, id, rect, STOP_BUTTON);
    if (mouse.pressed)
        marking.at[ImMin(GImGui->BeginPopupStack.Size, MOST_POPUPS)] = id;
    if (marking.leads)
        mouse.hovered = marking.latest_is_marked;
    if (stop_is_pressed(id)) {
        mouse.hovered = mouse.released = mouse.clicked = true;
        mouse.button = MOUSE_LEFT;
    }
}

UiPoint ui_stop_arrows(UiArrows arrows)
{
    const Request request = make_latest(StopKind(STOP_SLIDER + int(arrows)));
    const float size = request.fine ? FINE_STEP : 1;
    const ImVec2 arrow = request.arrow;
    return arrows <= UI_ARROWS_NUMBER ? ui_point(size * (arrow.x - arrow.y), 0)
                                      : ui_point(size * arrow.x, size * arrow.y);
}

void ui_stop_steers(UiMouse *mouse)
{
    const Request request = make_latest(STOP_PICTURE);
    mouse->wheel += request.wheel;
    if (request.arrow.x == 0 && request.arrow.y == 0)
        return;
    mouse->pressed = mouse->held = mouse->dragged = true;
    mouse->button = request.fine ? MOUSE_RIGHT : MOUSE_LEFT;
    mouse->motion = ui_point(ui_em() * request.arrow.x, ui_em() * request.arrow.y);
}

void ui_stop_skip(void)
{
    make_latest(STOP_NONE);
}

void ui_stop_describe(const char *format, ...)
{
    if (!marking.latest_is_marked)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(marking.description, sizeof marking.description, format, arguments);
    va_end(arguments);
}

void ui_stop_explain(const char *text)
{
    if (marking.leads)
        ImStrncpy(marking.explanation, text, sizeof marking.explanation);
}

/* Neighbours may share an id, since nothing else depends on it: each then counts on from the one before. */
void ui_stop_cells(const char *id, UiRect rect, int columns, int rows)
{
    ImGuiID own = ImGui::GetID(id);
    for (const Stop &stop : marking.noted)
        own += stop.id == own;
    note_control(id, rect);
    note_stop(id, own, rect, STOP_CELLS);
    marking.noted.back().columns = ImMax(columns, 1);
    marking.noted.back().rows = ImMax(rows, 1);
}

const char *ui_marked_name(void)
{
    return marking.name;
}

const char *ui_marked_words(void)
{
    return marking.words;
}
