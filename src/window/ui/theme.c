/* theme.c: the dark and light palettes. */
#include "ui/theme.h"

#include <math.h>

#include "base/color_mix.h"
#include "base/number.h"

static const UiColor palettes[UI_ROLE_COUNT][2] = {
    /*                  dark        light */
    [UI_BACKGROUND] = {0xFF111419, 0xFFC2C9D6}, [UI_PANEL] = {0xFF1E222B, 0xFFFBFCFE},
    [UI_CARD] = {0xFF13161C, 0xFFEDF0F5},       [UI_POPUP] = {0xFF272C38, 0xFFFFFFFF},
    [UI_CONTROL] = {0xFF313848, 0xFFDFE4ED},    [UI_CONTROL_HOVER] = {0xFF424B60, 0xFFCBD3E1},
    [UI_ACCENT] = {0xFF386BD4, 0xFF2459C7},     [UI_ON_ACCENT] = {0xFFFFFFFF, 0xFFFFFFFF},
    [UI_BORDER] = {0xFF4A5366, 0xFFB4BDCC},     [UI_TEXT] = {0xFFE9ECF2, 0xFF171B24},
    [UI_MUTED] = {0xFFA3AEC2, 0xFF4C576B},      [UI_FAINT] = {0xFF717C92, 0xFF7C879A},
    [UI_D3D] = {0xFF84E0A8, 0xFF0B7038},        [UI_GL] = {0xFF85BAFF, 0xFF1658C4},
    [UI_CHANGED] = {0xFFFFD47E, 0xFF744600},    [UI_CHANGED_FILL] = {0xFF523C12, 0xFFFFE5A3},
    [UI_WRONG] = {0xFFFFA398, 0xFFAE1C12},      [UI_WRONG_FILL] = {0xFF5A2223, 0xFFFFDDD8},
    [UI_GOOD] = {0xFF84E0A8, 0xFF0B7038},       [UI_FOCUS] = {0xFFFF94E0, 0xFF9E1478},
    [UI_FOCUS_FILL] = {0xFF51254A, 0xFFFCDDF3}, [UI_VALUE_FILL] = {0xFF273A5E, 0xFFD3E1FB},
    [UI_AXIS_X] = {0xFFFF7468, 0xFFCC2A1E},     [UI_AXIS_Y] = {0xFF6FD88E, 0xFF157F3B},
    [UI_AXIS_Z] = {0xFF62A6FF, 0xFF1A62D6},
};

UiColor ui_theme_color(UiTheme theme, UiRole role)
{
    return palettes[role][theme];
}

UiColor ui_faded(UiColor color, float opacity)
{
    return argb_mix(color & 0x00FFFFFF, color, opacity);
}
