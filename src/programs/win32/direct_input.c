/* direct_input.c: DirectInput's keyboard and mouse, read from what input.c keeps. */
#include <dinput.h>

#include "win32/layer.h"

struct IDirectInput8 {
    char unused;
};

struct IDirectInputDevice8 {
    bool is_mouse, exclusive, acquired;
    DWORD state_size;  /* 0 until it has a format */
    MouseTravel asked; /* the totals at the last GetDeviceState */
};

const DIDATAFORMAT c_dfDIKeyboard = {256}, c_dfDIMouse = {sizeof(DIMOUSESTATE)}, c_dfDIMouse2 = {sizeof(DIMOUSESTATE2)};
const GUID GUID_SysMouse = {0x6F1D2B60, 0xD5A0, 0x11CF, {0xBF, 0xC7, 0x44, 0x45, 0x53, 0x54, 0, 0}},
           GUID_SysKeyboard = {0x6F1D2B61, 0xD5A0, 0x11CF, {0xBF, 0xC7, 0x44, 0x45, 0x53, 0x54, 0, 0}},
           IID_IDirectInput8 = {0xBF798030, 0x483A, 0x4DA2, {0xAA, 0x99, 0x5D, 0x64, 0xED, 0x36, 0x97, 0}};

/* Each run of keys, from the scan code of its first. */
/* clang-format off */
static const BYTE virtual_keys[256] = {
    [DIK_ESCAPE] = VK_ESCAPE, '1', '2', '3', '4', '5', '6', '7', '8', '9', '0', VK_OEM_MINUS, VK_OEM_PLUS, VK_BACK,
    [DIK_TAB] = VK_TAB, 'Q', 'W', 'E', 'R', 'T', 'Y', 'U', 'I', 'O', 'P', VK_OEM_4, VK_OEM_6, VK_RETURN,
    [DIK_LCONTROL] = VK_LCONTROL, 'A', 'S', 'D', 'F', 'G', 'H', 'J', 'K', 'L', VK_OEM_1, VK_OEM_7, VK_OEM_3,
    [DIK_LSHIFT] = VK_LSHIFT, VK_OEM_5, 'Z', 'X', 'C', 'V', 'B', 'N', 'M', VK_OEM_COMMA, VK_OEM_PERIOD, VK_OEM_2,
    [DIK_RSHIFT] = VK_RSHIFT, VK_MULTIPLY, VK_LMENU, VK_SPACE, VK_CAPITAL,
    [DIK_F1] = VK_F1, VK_F2, VK_F3, VK_F4, VK_F5, VK_F6, VK_F7, VK_F8, VK_F9, VK_F10, VK_NUMLOCK, VK_SCROLL,
    [DIK_NUMPAD7] = VK_NUMPAD7, VK_NUMPAD8, VK_NUMPAD9, VK_SUBTRACT, VK_NUMPAD4, VK_NUMPAD5, VK_NUMPAD6, VK_ADD,
    [DIK_NUMPAD1] = VK_NUMPAD1, VK_NUMPAD2, VK_NUMPAD3, VK_NUMPAD0, VK_DECIMAL,
    [DIK_F11] = VK_F11, VK_F12, [DIK_NUMPADENTER] = VK_RETURN, VK_RCONTROL, [DIK_DIVIDE] = VK_DIVIDE,
    [DIK_SYSRQ] = VK_SNAPSHOT, VK_RMENU, [DIK_PAUSE] = VK_PAUSE, [DIK_HOME] = VK_HOME, VK_UP, VK_PRIOR,
    [DIK_LEFT] = VK_LEFT, [DIK_RIGHT] = VK_RIGHT, [DIK_END] = VK_END, VK_DOWN, VK_NEXT, VK_INSERT, VK_DELETE,
};
/* clang-format on */

HRESULT DirectInput8Create(HINSTANCE instance, DWORD version, REFIID id, void **input, IUnknown *outer)
{
    (void)instance, (void)version, (void)id, (void)outer;
    if (!input)
        return E_POINTER;
    *input = allocate(1, sizeof(IDirectInput8));
    return DI_OK;
}

ULONG IDirectInput8_Release(IDirectInput8 *self)
{
    free(self);
    return 0;
}

HRESULT IDirectInput8_CreateDevice(IDirectInput8 *self, REFGUID which, IDirectInputDevice8 **device, IUnknown *outer)
{
    (void)outer;
    if (!self || !which || !device)
        return E_POINTER;
    const bool is_mouse = memcmp(which, &GUID_SysMouse, sizeof *which) == 0;
    *device = NULL;
    if (!is_mouse && memcmp(which, &GUID_SysKeyboard, sizeof *which) != 0)
        return DIERR_DEVICENOTREG;
    *device = allocate(1, sizeof **device);
    (*device)->is_mouse = is_mouse;
    return DI_OK;
}

HRESULT IDirectInputDevice8_SetDataFormat(IDirectInputDevice8 *self, const DIDATAFORMAT *format)
{
    if (!self || !(self->is_mouse ? format == &c_dfDIMouse || format == &c_dfDIMouse2 : format == &c_dfDIKeyboard))
        return DIERR_INVALIDPARAM;
    self->state_size = format->dwDataSize;
    return DI_OK;
}

HRESULT IDirectInputDevice8_SetCooperativeLevel(IDirectInputDevice8 *self, HWND window, DWORD flags)
{
    (void)window;
    if (!self || self->acquired)
        return DIERR_INVALIDPARAM;
    self->exclusive = self->is_mouse && flags & DISCL_EXCLUSIVE;
    return DI_OK;
}

static HRESULT set_acquired(IDirectInputDevice8 *device, bool acquired)
{
    if (!device || (acquired && !device->state_size))
        return DIERR_INVALIDPARAM;
    if (device->acquired == acquired)
        return DI_NOEFFECT;
    device->acquired = acquired;
    device->asked = southpaw_win32_travel;
    if (device->exclusive)
        ShowCursor(!acquired);
    return DI_OK;
}

HRESULT IDirectInputDevice8_Acquire(IDirectInputDevice8 *self)
{
    return set_acquired(self, true);
}

HRESULT IDirectInputDevice8_Unacquire(IDirectInputDevice8 *self)
{
    return set_acquired(self, false);
}

ULONG IDirectInputDevice8_Release(IDirectInputDevice8 *self)
{
    set_acquired(self, false);
    free(self);
    return 0;
}

/* Neither device needs it. */
HRESULT IDirectInputDevice8_Poll(IDirectInputDevice8 *self)
{
    return self && self->acquired ? DI_NOEFFECT : DIERR_NOTACQUIRED;
}

static void put_cursor_in_middle(void)
{
    RECT area;
    if (southpaw_win32.handle && !southpaw_win32.blurred && GetWindowRect(southpaw_win32.handle, &area))
        SetCursorPos((area.left + area.right) / 2, (area.top + area.bottom) / 2);
}

static DIMOUSESTATE2 read_mouse(IDirectInputDevice8 *mouse, const BYTE *keys)
{
    const MouseTravel now = southpaw_win32_travel, before = mouse->asked;
    mouse->asked = now;
    if (mouse->exclusive && (now.x != before.x || now.y != before.y))
        put_cursor_in_middle();
    return (DIMOUSESTATE2){(LONG)(now.x - before.x),
                           (LONG)(now.y - before.y),
                           (LONG)(now.wheel - before.wheel),
                           {keys[VK_LBUTTON] & 0x80, keys[VK_RBUTTON] & 0x80, keys[VK_MBUTTON] & 0x80}};
}

HRESULT IDirectInputDevice8_GetDeviceState(IDirectInputDevice8 *self, DWORD size, void *state)
{
    if (!self || !self->acquired)
        return DIERR_NOTACQUIRED;
    if (!state || size != self->state_size)
        return DIERR_INVALIDPARAM;
    BYTE keys[256];
    GetKeyboardState(keys);
    if (self->is_mouse)
        memcpy(state, (const DIMOUSESTATE2[]){read_mouse(self, keys)}, size);
    for (DWORD code = 0; !self->is_mouse && code < size; code++)
        ((BYTE *)state)[code] = keys[virtual_keys[code]] & 0x80;
    return DI_OK;
}
