/* dinput.h: DirectInput 8's keyboard and mouse, polled with GetDeviceState. They follow the message loop, as
 * GetAsyncKeyState does. There are no joysticks, and no buffered data. */
#pragma once
#include "windows.h"

#ifndef DIRECTINPUT_VERSION
#define DIRECTINPUT_VERSION 0x0800
#endif

#define DI_OK                 S_OK
#define DI_NOEFFECT           S_FALSE
#define DIERR_INVALIDPARAM    E_INVALIDARG
#define DIERR_UNSUPPORTED     E_NOTIMPL
#define DIERR_DEVICENOTREG    ((HRESULT)0x80040154)
#define DIERR_OTHERAPPHASPRIO ((HRESULT)0x80070005)
#define DIERR_NOTACQUIRED     ((HRESULT)0x8007000C)
#define DIERR_INPUTLOST       ((HRESULT)0x8007001E)

/* clang-format off */
/* An exclusive mouse has no cursor, and never reaches the window's edge. */
enum { DISCL_EXCLUSIVE = 1, DISCL_NONEXCLUSIVE = 2, DISCL_FOREGROUND = 4, DISCL_BACKGROUND = 8, DISCL_NOWINKEY = 16 };

/* The keyboard's state is 256 bytes, in the order of a PC's scan codes. A key that is down has its top bit set. */
enum {
    DIK_ESCAPE = 0x01, DIK_1, DIK_2, DIK_3, DIK_4, DIK_5, DIK_6, DIK_7, DIK_8, DIK_9, DIK_0, DIK_MINUS, DIK_EQUALS,
    DIK_BACK, DIK_TAB, DIK_Q, DIK_W, DIK_E, DIK_R, DIK_T, DIK_Y, DIK_U, DIK_I, DIK_O, DIK_P, DIK_LBRACKET, DIK_RBRACKET,
    DIK_RETURN, DIK_LCONTROL, DIK_A, DIK_S, DIK_D, DIK_F, DIK_G, DIK_H, DIK_J, DIK_K, DIK_L, DIK_SEMICOLON,
    DIK_APOSTROPHE, DIK_GRAVE, DIK_LSHIFT, DIK_BACKSLASH, DIK_Z, DIK_X, DIK_C, DIK_V, DIK_B, DIK_N, DIK_M, DIK_COMMA,
    DIK_PERIOD, DIK_SLASH, DIK_RSHIFT, DIK_MULTIPLY, DIK_LMENU, DIK_SPACE, DIK_CAPITAL, DIK_F1, DIK_F2, DIK_F3, DIK_F4,
    DIK_F5, DIK_F6, DIK_F7, DIK_F8, DIK_F9, DIK_F10, DIK_NUMLOCK, DIK_SCROLL, DIK_NUMPAD7, DIK_NUMPAD8, DIK_NUMPAD9,
    DIK_SUBTRACT, DIK_NUMPAD4, DIK_NUMPAD5, DIK_NUMPAD6, DIK_ADD, DIK_NUMPAD1, DIK_NUMPAD2, DIK_NUMPAD3, DIK_NUMPAD0,
    DIK_DECIMAL, DIK_F11 = 0x57, DIK_F12, DIK_NUMPADENTER = 0x9C, DIK_RCONTROL, DIK_DIVIDE = 0xB5, DIK_SYSRQ = 0xB7,
    DIK_RMENU, DIK_PAUSE = 0xC5, DIK_HOME = 0xC7, DIK_UP, DIK_PRIOR, DIK_LEFT = 0xCB, DIK_RIGHT = 0xCD, DIK_END = 0xCF,
    DIK_DOWN, DIK_NEXT, DIK_INSERT, DIK_DELETE,
    DIK_BACKSPACE = DIK_BACK, DIK_LALT = DIK_LMENU, DIK_RALT = DIK_RMENU, DIK_CAPSLOCK = DIK_CAPITAL,
    DIK_NUMPADMINUS = DIK_SUBTRACT, DIK_NUMPADPLUS = DIK_ADD, DIK_UPARROW = DIK_UP, DIK_DOWNARROW = DIK_DOWN,
    DIK_LEFTARROW = DIK_LEFT, DIK_RIGHTARROW = DIK_RIGHT, DIK_PGUP = DIK_PRIOR, DIK_PGDN = DIK_NEXT,
};

/* How far the mouse and its wheel have moved since the last call; then the left, right and middle buttons. */
typedef struct DIMOUSESTATE { LONG lX, lY, lZ; BYTE rgbButtons[4]; } DIMOUSESTATE;
typedef struct DIMOUSESTATE2 { LONG lX, lY, lZ; BYTE rgbButtons[8]; } DIMOUSESTATE2;

typedef struct DIDATAFORMAT { DWORD dwDataSize; } DIDATAFORMAT;
extern const DIDATAFORMAT c_dfDIKeyboard, c_dfDIMouse, c_dfDIMouse2;
extern const GUID GUID_SysKeyboard, GUID_SysMouse, IID_IDirectInput8;

typedef struct IDirectInput8 IDirectInput8, *LPDIRECTINPUT8;
typedef struct IDirectInputDevice8 IDirectInputDevice8, *LPDIRECTINPUTDEVICE8;

#define IDirectInput8_METHODS(METHOD, METHOD0, I)                                                   \
    METHOD(I, HRESULT, CreateDevice, (REFGUID which, IDirectInputDevice8 **device, IUnknown *outer), \
           (which, device, outer))                                                                  \
    METHOD0(I, ULONG, Release)

#define IDirectInputDevice8_METHODS(METHOD, METHOD0, I)                                  \
    METHOD(I, HRESULT, SetDataFormat, (const DIDATAFORMAT *format), (format))            \
    METHOD(I, HRESULT, SetCooperativeLevel, (HWND window, DWORD flags), (window, flags)) \
    METHOD0(I, HRESULT, Acquire)                                                         \
    METHOD0(I, HRESULT, Unacquire)                                                       \
    METHOD0(I, HRESULT, Poll)                                                            \
    METHOD(I, HRESULT, GetDeviceState, (DWORD size, void *state), (size, state))         \
    METHOD0(I, ULONG, Release)

IDirectInput8_METHODS(SOUTHPAW_PROTOTYPE, SOUTHPAW_PROTOTYPE0, IDirectInput8)
IDirectInputDevice8_METHODS(SOUTHPAW_PROTOTYPE, SOUTHPAW_PROTOTYPE0, IDirectInputDevice8)
#ifdef __cplusplus
struct IDirectInput8 { IDirectInput8_METHODS(SOUTHPAW_FORWARDER, SOUTHPAW_FORWARDER0, IDirectInput8) };
struct IDirectInputDevice8 { IDirectInputDevice8_METHODS(SOUTHPAW_FORWARDER, SOUTHPAW_FORWARDER0, IDirectInputDevice8) };
#endif

SOUTHPAW_C_FUNCTION HRESULT DirectInput8Create(HINSTANCE instance, DWORD version, REFIID id, void **input, IUnknown *outer);
/* clang-format on */
