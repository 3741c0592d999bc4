/* input.h: what the keyboard, the mouse and the desktop tell a window, as plain values. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

/* A key that prints is its unshifted ASCII character, with letters in upper case: 'H', '1', '.', '='. Letters and
 * signs follow the user's layout, so 'Z' is the key marked Z. The other keys keep GLFW's numbers. */
typedef enum Key {
    KEY_UNKNOWN = 0,
    KEY_SPACE = ' ',
    KEY_ESCAPE = 256,
    KEY_ENTER,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_INSERT,
    KEY_DELETE,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_DOWN,
    KEY_UP,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_CAPS_LOCK = 280,
    KEY_SCROLL_LOCK,
    KEY_NUM_LOCK,
    KEY_PRINT_SCREEN,
    KEY_PAUSE,
    KEY_F1 = 290,
    KEY_F2,
    KEY_F3,
    KEY_F4,
    KEY_F5,
    KEY_F6,
    KEY_F7,
    KEY_F8,
    KEY_F9,
    KEY_F10,
    KEY_F11,
    KEY_F12,
    KEY_PAD_0 = 320, /* the other digits follow */
    KEY_PAD_DECIMAL = 330,
    KEY_PAD_DIVIDE,
    KEY_PAD_MULTIPLY,
    KEY_PAD_SUBTRACT,
    KEY_PAD_ADD,
    KEY_PAD_ENTER,
    KEY_LEFT_SHIFT = 340,
    KEY_LEFT_CONTROL,
    KEY_LEFT_ALT,
    KEY_LEFT_SUPER,
    KEY_RIGHT_SHIFT,
    KEY_RIGHT_CONTROL,
    KEY_RIGHT_ALT,
    KEY_RIGHT_SUPER,
    KEY_MENU,
    KEY_COUNT
} Key;

/* Bits. A Mac's Command key counts as Control. */
typedef enum Modifier { MODIFIER_SHIFT = 1, MODIFIER_CONTROL = 2, MODIFIER_ALT = 4 } Modifier;

typedef enum MouseButton { MOUSE_LEFT, MOUSE_RIGHT, MOUSE_MIDDLE, MOUSE_BUTTON_COUNT } MouseButton;

typedef enum EventKind {
    EVENT_KEY_DOWN, /* key, modifiers, repeat; and the character, if it types one, which then follows as an event */
    EVENT_KEY_UP,   /* key, modifiers */
    EVENT_CHARACTER,
    EVENT_MOUSE_MOVE, /* x, y */
    EVENT_MOUSE_DOWN, /* button, modifiers, x, y */
    EVENT_MOUSE_UP,   /* button, modifiers, x, y */
    EVENT_MOUSE_LEAVE,
    EVENT_SCROLL, /* x, y in notches; positive y is away from the user */
    EVENT_DROP,   /* filename: one event for each file */
    EVENT_RESIZE, /* width, height; also sent when only the content scale changed */
    EVENT_EXPOSE, /* the desktop has lost the picture */
    EVENT_FOCUS,
    EVENT_BLUR,
    EVENT_CLOSE,   /* a request: the window stays until it is destroyed */
    EVENT_ADDRESS, /* filename: what follows the "#" of a web page's address, at the start and when the user changes it
                    */
    EVENT_TOUCH_DOWN, /* finger, seconds, x, y; as have the next three */
    EVENT_TOUCH_MOVE,
    EVENT_TOUCH_UP,
    EVENT_TOUCH_CANCEL, /* the system has taken the finger for a gesture of its own */
} EventKind;

/* Positions and sizes are in the framebuffer's pixels, from the top left. */
typedef struct Event {
    EventKind kind;
    Key key;
    unsigned modifiers;
    bool repeat;
    uint32_t character; /* a Unicode code point */
    MouseButton button;
    int finger;     /* the same from its going down to its lifting */
    double seconds; /* when it happened, from any fixed start */
    float x, y;
    int width, height;
    const char *filename; /* UTF-8; valid until the next event is taken */
} Event;
