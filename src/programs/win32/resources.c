/* resources.c: the handles that programs only pass on, and the things that a program here cannot have. */
#include "win32/layer.h"

/* Not NULL, since programs check; and never looked into. */
static void *token(void)
{
    static max_align_t nothing;
    return &nothing;
}

HMODULE(GetModuleHandle)(SouthpawString name)
{
    return name.characters ? NULL : token();
}

HICON(LoadIcon)(HINSTANCE instance, SouthpawString name)
{
    (void)instance, (void)name;
    return token();
}

/* A program would look into a bitmap. */
HANDLE(LoadImage)(HINSTANCE instance, SouthpawString name, UINT kind, int width, int height, UINT flags)
{
    (void)instance, (void)width, (void)height;
    char *filename = southpaw_win32_utf8(name);
    /* Calling into files.c also links its fopen into a program that opens only streams. */
    const bool missing = flags & LR_LOADFROMFILE && _access(filename, 0) != 0;
    free(filename);
    if (!missing && kind != IMAGE_BITMAP)
        return token();
    fail(missing ? ERROR_FILE_NOT_FOUND : ERROR_NOT_SUPPORTED);
    return NULL;
}

BOOL DestroyIcon(HICON icon)
{
    return icon == token();
}

HGDIOBJ GetStockObject(int which)
{
    (void)which;
    return token();
}

HBRUSH CreateSolidBrush(COLORREF color)
{
    (void)color;
    return token();
}

HMENU(LoadMenu)(HINSTANCE instance, SouthpawString name)
{
    (void)instance, (void)name;
    fail(ERROR_RESOURCE_DATA_NOT_FOUND);
    return NULL;
}

INT_PTR(DialogBox)(HINSTANCE instance, SouthpawString name, HWND parent, DLGPROC procedure)
{
    (void)instance, (void)name, (void)parent, (void)procedure;
    fail(ERROR_RESOURCE_DATA_NOT_FOUND);
    return -1;
}

int LoadStringA(HINSTANCE instance, UINT number, LPSTR text, int room)
{
    (void)instance, (void)number;
    StringCchCopyA(text, room > 0, "");
    return fail(ERROR_RESOURCE_DATA_NOT_FOUND);
}

int LoadStringW(HINSTANCE instance, UINT number, LPWSTR text, int room)
{
    (void)instance, (void)number;
    StringCchCopyW(text, room > 0, L"");
    return fail(ERROR_RESOURCE_DATA_NOT_FOUND);
}

int TranslateAccelerator(HWND window, HACCEL table, MSG *message)
{
    (void)window, (void)table, (void)message;
    return 0;
}

BOOL SetMenu(HWND window, HMENU menu)
{
    return (is_open(window) && !menu) || fail(ERROR_INVALID_PARAMETER);
}

HMENU GetMenu(HWND window)
{
    (void)window;
    return NULL;
}

BOOL EndDialog(HWND dialog, INT_PTR result)
{
    (void)dialog, (void)result;
    return fail(ERROR_INVALID_PARAMETER);
}

/* NULL asks for silence. */
BOOL(PlaySound)(SouthpawString sound, HMODULE module, DWORD flags)
{
    (void)module, (void)flags;
    return !sound.characters;
}
