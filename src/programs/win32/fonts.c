/* fonts.c: as much of GDI as it takes to tell D3DXCreateText a font. */
#include <d3dx9shape.h>

#include "win32/layer.h"

struct SouthpawFont {
    D3DXFONT_DESCA description;
};

static struct SouthpawFont stock_font;

HFONT(CreateFont)
(int height, int width, int escapement, int orientation, int weight, DWORD italic, DWORD underline, DWORD strike_out,
 DWORD charset, DWORD precision, DWORD clip_precision, DWORD quality, DWORD pitch_and_family, SouthpawString face)
{
    (void)height, (void)width, (void)escapement, (void)orientation, (void)underline, (void)strike_out;
    (void)charset, (void)precision, (void)clip_precision, (void)quality;
    HFONT font = allocate(1, sizeof *font);
    char *name = southpaw_win32_utf8(face);
    font->description =
        (D3DXFONT_DESCA){.Weight = (UINT)weight, .Italic = italic != 0, .PitchAndFamily = (BYTE)pitch_and_family};
    StringCchCopyA(font->description.FaceName, LF_FACESIZE, name);
    free(name);
    return font;
}

HDC CreateCompatibleDC(HDC context)
{
    (void)context;
    return allocate(1, sizeof *context);
}

BOOL DeleteDC(HDC context)
{
    if (context != GetDC(NULL))
        free(context);
    return context != NULL;
}

HDC GetDC(HWND window)
{
    (void)window;
    static struct SouthpawContext screen;
    return &screen;
}

int ReleaseDC(HWND window, HDC context)
{
    return context == GetDC(window);
}

/* Every object that is no font is the one stock object. */
HGDIOBJ SelectObject(HDC context, HGDIOBJ object)
{
    if (!context || !object || object == GetStockObject(NULL_BRUSH))
        return context ? object : NULL;
    HGDIOBJ before = context->selected ? context->selected : &stock_font;
    context->selected = object;
    context->font = ((HFONT)object)->description;
    return before;
}

BOOL DeleteObject(HGDIOBJ object)
{
    if (object != GetStockObject(NULL_BRUSH) && object != &stock_font)
        free(object);
    return object != NULL;
}
