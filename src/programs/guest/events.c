/* events.c: the window's input, in Windows' key numbers. The program gets every key but F1, and that too with Shift. */
#include "guest/guest.h"
#include "host/capture.h"

/* Under a capture nobody moves the window, so a program that draws only when asked is asked this often. */
enum { POLLS_BEFORE_REDRAW = 16 };

static const uint8_t virtual_keys[KEY_COUNT] = {
    [KEY_SPACE] = SOUTHPAW_KEY_SPACE,
    [KEY_ESCAPE] = SOUTHPAW_KEY_ESCAPE,
    [KEY_ENTER] = SOUTHPAW_KEY_ENTER,
    [KEY_PAD_ENTER] = SOUTHPAW_KEY_ENTER,
    [KEY_TAB] = SOUTHPAW_KEY_TAB,
    [KEY_BACKSPACE] = SOUTHPAW_KEY_BACKSPACE,
    [KEY_INSERT] = SOUTHPAW_KEY_INSERT,
    [KEY_DELETE] = SOUTHPAW_KEY_DELETE,
    [KEY_RIGHT] = SOUTHPAW_KEY_RIGHT,
    [KEY_LEFT] = SOUTHPAW_KEY_LEFT,
    [KEY_DOWN] = SOUTHPAW_KEY_DOWN,
    [KEY_UP] = SOUTHPAW_KEY_UP,
    [KEY_PAGE_UP] = SOUTHPAW_KEY_PAGE_UP,
    [KEY_PAGE_DOWN] = SOUTHPAW_KEY_PAGE_DOWN,
    [KEY_HOME] = SOUTHPAW_KEY_HOME,
    [KEY_END] = SOUTHPAW_KEY_END,
    [KEY_LEFT_SHIFT] = SOUTHPAW_KEY_SHIFT,
    [KEY_RIGHT_SHIFT] = SOUTHPAW_KEY_SHIFT,
    [KEY_LEFT_CONTROL] = SOUTHPAW_KEY_CONTROL,
    [KEY_RIGHT_CONTROL] = SOUTHPAW_KEY_CONTROL,
    [KEY_LEFT_ALT] = SOUTHPAW_KEY_ALT,
    [KEY_RIGHT_ALT] = SOUTHPAW_KEY_ALT,
    /* These are named only in windows.h. */
    [KEY_PAUSE] = 0x13,
    [KEY_CAPS_LOCK] = 0x14,
    [KEY_PRINT_SCREEN] = 0x2C,
    [KEY_LEFT_SUPER] = 0x5B,
    [KEY_RIGHT_SUPER] = 0x5C,
    [KEY_MENU] = 0x5D,
    [KEY_PAD_MULTIPLY] = 0x6A,
    [KEY_PAD_ADD] = 0x6B,
    [KEY_PAD_SUBTRACT] = 0x6D,
    [KEY_PAD_DECIMAL] = 0x6E,
    [KEY_PAD_DIVIDE] = 0x6F,
    [KEY_NUM_LOCK] = 0x90,
    [KEY_SCROLL_LOCK] = 0x91,
    [';'] = 0xBA,
    ['='] = 0xBB,
    ['+'] = 0xBB,
    [','] = 0xBC,
    ['-'] = 0xBD,
    ['.'] = 0xBE,
    ['/'] = 0xBF,
    ['`'] = 0xC0,
    ['['] = 0xDB,
    ['\\'] = 0xDC,
    [']'] = 0xDD,
    ['\''] = 0xDE,
};

/* 0 for a key that Windows has no number for. */
static int virtual_key(int key)
{
    if ((key >= 'A' && key <= 'Z') || (key >= '0' && key <= '9'))
        return key;
    if (key >= KEY_F1 && key <= KEY_F12)
        return SOUTHPAW_KEY_F1 + key - KEY_F1;
    if (key >= KEY_PAD_0 && key < KEY_PAD_DECIMAL)
        return SOUTHPAW_KEY_PAD_0 + key - KEY_PAD_0;
    return virtual_keys[key];
}

void guest_post(Guest *guest, SouthpawEvent event)
{
    arrput(guest->events, event);
}

static void post_key(Guest *guest, const Event *event)
{
    bool down = event->kind == EVENT_KEY_DOWN;
    int key = virtual_key((int)event->key);
    if (key == SOUTHPAW_KEY_F1 && !(event->modifiers & MODIFIER_SHIFT) && !guest->held[key]) {
        if (down && !event->repeat) {
            guest->wants_freeze = true;
            guest_post(guest, (SouthpawEvent){.kind = SOUTHPAW_EVENT_REDRAW});
        }
    } else if (key && ((down && !event->repeat) || guest->held[key])) { /* not the tail of a press in the inspector */
        guest_post(guest, (SouthpawEvent){.kind = down ? SOUTHPAW_EVENT_KEY_DOWN : SOUTHPAW_EVENT_KEY_UP,
                                          .key = key,
                                          .repeat = event->repeat});
    }
}

static void post_mouse(Guest *guest, SouthpawEventKind kind, const Event *event)
{
    static const int buttons[MOUSE_BUTTON_COUNT] = {SOUTHPAW_MOUSE_LEFT, SOUTHPAW_MOUSE_RIGHT, SOUTHPAW_MOUSE_MIDDLE};
    int key = kind == SOUTHPAW_EVENT_MOUSE_MOVE ? 0 : buttons[event->button];
    guest_post(guest,
               (SouthpawEvent){.kind = kind, .key = key, .x = (int)floorf(event->x), .y = (int)floorf(event->y)});
}

/* A minimised window keeps its size: few programs survive a width of 0. */
static void notice_size(Guest *guest)
{
    WindowSize size = window_size(guest->platform);
    if (size.width == 0 || size.height == 0 || (size.width == guest->size.width && size.height == guest->size.height))
        return;
    guest->size = size;
    guest_post(guest, (SouthpawEvent){.kind = SOUTHPAW_EVENT_RESIZE, .x = size.width, .y = size.height});
}

static void translate(Guest *guest, const Event *event)
{
    switch (event->kind) {
    case EVENT_KEY_DOWN:
    case EVENT_KEY_UP:
        post_key(guest, event);
        break;
    case EVENT_CHARACTER:
        guest_post(guest, (SouthpawEvent){.kind = SOUTHPAW_EVENT_CHARACTER, .character = event->character});
        break;
    case EVENT_MOUSE_MOVE:
        post_mouse(guest, SOUTHPAW_EVENT_MOUSE_MOVE, event);
        break;
    case EVENT_MOUSE_DOWN:
    case EVENT_MOUSE_UP:
        post_mouse(guest, event->kind == EVENT_MOUSE_DOWN ? SOUTHPAW_EVENT_MOUSE_DOWN : SOUTHPAW_EVENT_MOUSE_UP, event);
        break;
    case EVENT_SCROLL:
        guest_post(guest, (SouthpawEvent){.kind = SOUTHPAW_EVENT_WHEEL, .notches = event->y});
        break;
    case EVENT_RESIZE:
    case EVENT_EXPOSE:
        notice_size(guest);
        guest_post(guest, (SouthpawEvent){.kind = SOUTHPAW_EVENT_REDRAW});
        break;
    case EVENT_FOCUS:
    case EVENT_BLUR:
        guest_post(guest,
                   (SouthpawEvent){.kind = event->kind == EVENT_FOCUS ? SOUTHPAW_EVENT_FOCUS : SOUTHPAW_EVENT_BLUR});
        break;
    case EVENT_CLOSE:
        guest_post(guest, (SouthpawEvent){.kind = SOUTHPAW_EVENT_CLOSE});
        break;
    default:
        break;
    }
}

void guest_release_keys(Guest *guest)
{
    for (int key = 0; key < SOUTHPAW_KEY_COUNT; key++) {
        SouthpawEventKind kind = key <= SOUTHPAW_MOUSE_MIDDLE ? SOUTHPAW_EVENT_MOUSE_UP : SOUTHPAW_EVENT_KEY_UP;
        if (guest->held[key])
            guest_post(guest, (SouthpawEvent){.kind = kind, .key = key, .x = guest->cursor.x, .y = guest->cursor.y});
    }
}

/* Translates the desktop's events until one is for the program. */
static void gather(Guest *guest, double seconds)
{
    if (seconds > 0) {
        blank_watch_conclude(&guest->blank_watch);
        memset(guest->tapped, 0, sizeof guest->tapped);
    }
    window_wait(guest->platform, seconds);
    for (Event event; arrlenu(guest->events) == 0 && window_next_event(guest->platform, &event);)
        translate(guest, &event);
}

static void imagine(Guest *guest, double seconds)
{
    capture_poll();
    if (seconds > 0 || ++guest->empty_polls % POLLS_BEFORE_REDRAW == 0)
        guest_post(guest, (SouthpawEvent){.kind = SOUTHPAW_EVENT_REDRAW});
}

static void remember(Guest *guest, const SouthpawEvent *event)
{
    SouthpawEventKind kind = event->kind;
    bool presses = kind == SOUTHPAW_EVENT_KEY_DOWN || kind == SOUTHPAW_EVENT_MOUSE_DOWN;
    guest->held[event->key] = presses;
    guest->tapped[event->key] |= presses;
    guest->wants_close |= kind == SOUTHPAW_EVENT_CLOSE;
    if (kind == SOUTHPAW_EVENT_MOUSE_DOWN || kind == SOUTHPAW_EVENT_MOUSE_UP || kind == SOUTHPAW_EVENT_MOUSE_MOVE)
        guest->cursor = (POINT){event->x, event->y};
}

bool southpaw_window_next_event(HWND window, SouthpawEvent *event, double seconds)
{
    Guest *guest = guest_of(window, __func__);
    if (!guest || !event)
        return false;
    if (arrlenu(guest->events) == 0)
        (guest->platform ? gather : imagine)(guest, seconds);
    if (arrlenu(guest->events) == 0)
        return false;
    *event = guest->events[0];
    arrdel(guest->events, 0);
    remember(guest, event);
    return true;
}

bool southpaw_window_update(HWND window)
{
    const Guest *guest = guest_of(window, __func__);
    for (SouthpawEvent event; guest && southpaw_window_next_event(window, &event, 0);)
        ;
    return guest && !guest->wants_close;
}

bool southpaw_window_key_is_down(HWND window, int key)
{
    const Guest *guest = guest_of(window, __func__);
    return guest && key > 0 && key < SOUTHPAW_KEY_COUNT && (guest->held[key] || guest->tapped[key]);
}

POINT southpaw_window_cursor(HWND window)
{
    const Guest *guest = guest_of(window, __func__);
    return guest ? guest->cursor : (POINT){0};
}

void southpaw_window_move_cursor(HWND window, POINT place)
{
    Guest *guest = guest_of(window, __func__);
    if (guest)
        guest->cursor = place;
    if (guest && guest->platform)
        window_move_cursor(guest->platform, (float)place.x, (float)place.y);
}

void southpaw_window_show_cursor(HWND window, bool shown)
{
    Guest *guest = guest_of(window, __func__);
    if (guest)
        guest->hides_cursor = !shown;
    if (guest && guest->platform)
        window_show_cursor(guest->platform, shown);
}
