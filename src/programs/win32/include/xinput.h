/* xinput.h: no game controller is ever connected. */
#pragma once
#include "windows.h"

/* clang-format off */
enum {
    XINPUT_GAMEPAD_DPAD_UP = 0x01, XINPUT_GAMEPAD_DPAD_DOWN = 0x02, XINPUT_GAMEPAD_DPAD_LEFT = 0x04,
    XINPUT_GAMEPAD_DPAD_RIGHT = 0x08, XINPUT_GAMEPAD_START = 0x10, XINPUT_GAMEPAD_BACK = 0x20,
    XINPUT_GAMEPAD_LEFT_THUMB = 0x40, XINPUT_GAMEPAD_RIGHT_THUMB = 0x80, XINPUT_GAMEPAD_LEFT_SHOULDER = 0x100,
    XINPUT_GAMEPAD_RIGHT_SHOULDER = 0x200, XINPUT_GAMEPAD_A = 0x1000, XINPUT_GAMEPAD_B = 0x2000,
    XINPUT_GAMEPAD_X = 0x4000, XINPUT_GAMEPAD_Y = 0x8000, XINPUT_GAMEPAD_LEFT_THUMB_DEADZONE = 7849,
    XINPUT_GAMEPAD_RIGHT_THUMB_DEADZONE = 8689, XINPUT_GAMEPAD_TRIGGER_THRESHOLD = 30, XINPUT_FLAG_GAMEPAD = 1,
    XINPUT_DEVTYPE_GAMEPAD = 1, XUSER_MAX_COUNT = 4,
};

typedef struct XINPUT_GAMEPAD {
    WORD wButtons;
    BYTE bLeftTrigger, bRightTrigger;
    SHORT sThumbLX, sThumbLY, sThumbRX, sThumbRY;
} XINPUT_GAMEPAD;
typedef struct XINPUT_STATE { DWORD dwPacketNumber; XINPUT_GAMEPAD Gamepad; } XINPUT_STATE;
typedef struct XINPUT_VIBRATION { WORD wLeftMotorSpeed, wRightMotorSpeed; } XINPUT_VIBRATION;
typedef struct XINPUT_CAPABILITIES { BYTE Type, SubType; WORD Flags; } XINPUT_CAPABILITIES;
/* clang-format on */

static inline DWORD southpaw_no_controller(DWORD user, const void *data)
{
    return user < XUSER_MAX_COUNT && data ? ERROR_DEVICE_NOT_CONNECTED : ERROR_INVALID_PARAMETER;
}

#define XInputGetState                                   southpaw_no_controller
#define XInputSetState                                   southpaw_no_controller
#define XInputGetCapabilities(user, flags, capabilities) southpaw_no_controller(user, capabilities)
