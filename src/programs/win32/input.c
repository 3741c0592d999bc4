/* input.c: keys and the mouse, as messages and as state. southpaw.h already uses Windows' key numbers. */
#include "win32/layer.h"

enum { KEY_IS_DOWN = -0x8000 };

/* As of the last message. */
static struct {
    bool down, toggled, pressed_since_asked;
} keys[SOUTHPAW_KEY_COUNT];

/* The cursor shows while its count is not negative, unless SetCursor has taken its picture away. */
static int cursor_count;
static bool cursor_is_blank;

MouseTravel southpaw_win32_travel;
static POINT last_cursor;
static bool cursor_is_known;

static void note_cursor(POINT cursor, bool by_user)
{
    if (by_user && cursor_is_known) {
        southpaw_win32_travel.x += (DWORD)(cursor.x - last_cursor.x);
        southpaw_win32_travel.y += (DWORD)(cursor.y - last_cursor.y);
    }
    last_cursor = cursor;
    cursor_is_known = true;
}

static void show_cursor(void)
{
    if (southpaw_win32.handle)
        southpaw_window_show_cursor(southpaw_win32.handle, cursor_count >= 0 && !cursor_is_blank);
}

static WPARAM mouse_flags(void)
{
    return (keys[VK_LBUTTON].down ? MK_LBUTTON : 0u) | (keys[VK_RBUTTON].down ? MK_RBUTTON : 0u) |
           (keys[VK_MBUTTON].down ? MK_MBUTTON : 0u) | (keys[VK_SHIFT].down ? MK_SHIFT : 0u) |
           (keys[VK_CONTROL].down ? MK_CONTROL : 0u);
}

static void note_key(const SouthpawEvent *event, bool down)
{
    keys[event->key].down = down;
    keys[event->key].toggled ^= down && !event->repeat;
    keys[event->key].pressed_since_asked |= down;
}

/* Bit 29 says that Alt is held, bit 30 that the key was down before, and bit 31 that it is going up. */
static MSG key_message(const SouthpawEvent *event, bool down)
{
    note_key(event, down);
    const bool with_alt = keys[VK_MENU].down && event->key != VK_MENU && !keys[VK_CONTROL].down;
    const DWORD history = (down ? (DWORD)event->repeat << 30 : 3u << 30) | (DWORD)with_alt << 29;
    return (MSG){.message = (with_alt ? WM_SYSKEYDOWN : WM_KEYDOWN) + (UINT)!down,
                 .wParam = (WPARAM)event->key,
                 .lParam = history | 1};
}

static MSG button_message(const SouthpawEvent *event, bool down)
{
    note_key(event, down);
    UINT pressed = event->key == VK_LBUTTON   ? WM_LBUTTONDOWN
                   : event->key == VK_RBUTTON ? WM_RBUTTONDOWN
                                              : WM_MBUTTONDOWN;
    return (MSG){.message = pressed + !down, .wParam = mouse_flags(), .lParam = MAKELPARAM(event->x, event->y)};
}

MSG southpaw_win32_input_message(const SouthpawEvent *event)
{
    POINT cursor = southpaw_window_cursor(southpaw_win32.handle);
    MSG at_cursor = {.wParam = mouse_flags(), .lParam = MAKELPARAM(cursor.x, cursor.y)};
    switch (event->kind) {
    case SOUTHPAW_EVENT_KEY_DOWN:
    case SOUTHPAW_EVENT_KEY_UP:
        return key_message(event, event->kind == SOUTHPAW_EVENT_KEY_DOWN);
    case SOUTHPAW_EVENT_MOUSE_DOWN:
    case SOUTHPAW_EVENT_MOUSE_UP:
        return button_message(event, event->kind == SOUTHPAW_EVENT_MOUSE_DOWN);
    case SOUTHPAW_EVENT_CHARACTER:
        return (MSG){.message = WM_CHAR, .wParam = event->character, .lParam = 1};
    case SOUTHPAW_EVENT_MOUSE_MOVE:
        note_cursor(cursor, true);
        SetCursor(LoadCursor(NULL, IDC_ARROW));
        at_cursor.message = WM_MOUSEMOVE;
        return at_cursor;
    case SOUTHPAW_EVENT_WHEEL:
        southpaw_win32_travel.wheel += (DWORD)(int)(event->notches * WHEEL_DELTA);
        ClientToScreen(southpaw_win32.handle, &cursor);
        at_cursor.message = WM_MOUSEWHEEL;
        at_cursor.lParam = MAKELPARAM(cursor.x, cursor.y);
        at_cursor.wParam |= (WPARAM)LOWORD((int)(event->notches * WHEEL_DELTA)) << 16;
        return at_cursor;
    default:
        return (MSG){.message = WM_NULL};
    }
}

static int either_side(int key)
{
    key &= SOUTHPAW_KEY_COUNT - 1;
    return key >= VK_LSHIFT && key <= VK_RMENU ? VK_SHIFT + (key - VK_LSHIFT) / 2 : key;
}

/* Programs ask this once a frame, so a tap between two frames must count. */
static bool is_down_this_frame(int key)
{
    return southpaw_win32.handle && southpaw_window_key_is_down(southpaw_win32.handle, either_side(key));
}

SHORT GetAsyncKeyState(int key)
{
    bool pressed = keys[either_side(key)].pressed_since_asked;
    keys[either_side(key)].pressed_since_asked = false;
    return (SHORT)((is_down_this_frame(key) ? KEY_IS_DOWN : 0) | pressed);
}

SHORT GetKeyState(int key)
{
    return (SHORT)((keys[either_side(key)].down ? KEY_IS_DOWN | 0x80 : 0) | keys[either_side(key)].toggled);
}

BOOL GetKeyboardState(BYTE *states)
{
    for (int key = 0; states && key < SOUTHPAW_KEY_COUNT; key++)
        states[key] = (BYTE)((is_down_this_frame(key) ? 0x80 : 0) | keys[either_side(key)].toggled);
    return states != NULL;
}

BOOL GetCursorPos(POINT *point)
{
    if (point)
        *point = southpaw_win32.handle ? southpaw_window_cursor(southpaw_win32.handle) : (POINT){0, 0};
    ClientToScreen(southpaw_win32.handle, point);
    return point != NULL;
}

/* A mouse-look camera keeps putting the cursor back in the middle of the screen. Outside the window its movement would
 * not be seen, so the window is then taken to lie round that place. */
BOOL SetCursorPos(int x, int y)
{
    HWND window = southpaw_win32.handle;
    POINT place = {x, y};
    if (!ScreenToClient(window, &place))
        return FALSE;
    const RECT area = southpaw_window_area(window);
    if (!PtInRect(&area, place)) {
        place = (POINT){area.right / 2, area.bottom / 2};
        southpaw_win32.place = (POINT){x - place.x, y - place.y};
    }
    southpaw_window_move_cursor(window, place);
    note_cursor(place, false);
    return TRUE;
}

int ShowCursor(BOOL show)
{
    cursor_count += show ? 1 : -1;
    show_cursor();
    return cursor_count;
}

HCURSOR SetCursor(HCURSOR cursor)
{
    const bool was_blank = cursor_is_blank;
    cursor_is_blank = !cursor;
    if (cursor_is_blank != was_blank)
        show_cursor();
    return was_blank ? NULL : LoadCursor(NULL, IDC_ARROW);
}

BOOL ClipCursor(const RECT *area)
{
    return !area || fail(ERROR_NOT_SUPPORTED);
}

HWND SetCapture(HWND window)
{
    return SetFocus(window);
}

BOOL ReleaseCapture(void)
{
    return TRUE;
}
