/* theme.h: colours and fonts, named by what they are for. */
#pragma once
#include <stdint.h>

typedef uint32_t UiColor; /* 0xAARRGGBB, like a D3DCOLOR */

typedef enum UiTheme { UI_THEME_DARK, UI_THEME_LIGHT } UiTheme;

/* No meaning may rest on a colour alone: give it a word, a sign or a box as well. */
typedef enum UiRole {
    UI_BACKGROUND, /* between panels */
    UI_PANEL,
    UI_CARD, /* a box within a panel */
    UI_POPUP,
    UI_CONTROL,
    UI_CONTROL_HOVER,
    UI_ACCENT, /* the chosen one of several */
    UI_ON_ACCENT,
    UI_BORDER,
    UI_TEXT,
    UI_MUTED, /* headings and remarks */
    UI_FAINT, /* zeros, and what is switched off */
    UI_D3D,
    UI_GL,
    UI_CHANGED, /* a number that the conversion changed */
    UI_CHANGED_FILL,
    UI_WRONG, /* a number that a mistake spoiled; errors */
    UI_WRONG_FILL,
    UI_GOOD,
    UI_FOCUS, /* the chosen vertex or pixel */
    UI_FOCUS_FILL,
    UI_VALUE_FILL, /* behind a number that can be dragged */
    UI_AXIS_X,
    UI_AXIS_Y,
    UI_AXIS_Z,
    UI_ROLE_COUNT
} UiRole;

typedef enum UiFont {
    UI_FONT_BODY,
    UI_FONT_SMALL,
    UI_FONT_BOLD,
    UI_FONT_TITLE,
    UI_FONT_MONO_LARGE,
    UI_FONT_MONO,
    UI_FONT_MONO_SMALL,
    UI_FONT_MONO_TINY,
    UI_FONT_COUNT
} UiFont;

UiColor ui_theme_color(UiTheme theme, UiRole role);
/* Pictures are dark in either theme, so what is drawn over them takes the dark theme's colours. */
static inline UiColor ui_color_over_picture(UiRole role)
{
    return ui_theme_color(UI_THEME_DARK, role);
}
/* In the theme now in use. */
UiColor ui_color(UiRole role);
/* With its alpha multiplied by `opacity`. Large translucent areas are slow without a GPU. */
UiColor ui_faded(UiColor color, float opacity);
