#include "dll/windows/notes.h"

#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/system.h"

enum { LINE_SIZE = sizeof(Problem) + 16, MOST_SHOWN = 3, SECONDS_SHOWN = 10, MARGIN = 8, TEXT_HEIGHT = 15 };

/* Nothing here is allocated, because one of the sentences is that memory has run out. */
static struct {
    char lines[MOST_SHOWN][LINE_SIZE];
    int count;
    double until; /* 0 until they are first painted */
} recent;

static bool write_line(HANDLE file, const char *line)
{
    DWORD written;
    return WriteFile(file, line, (DWORD)strlen(line), &written, NULL);
}

/* Each run that has something to say starts it afresh. */
static HANDLE log_file(void)
{
    static const WCHAR name[] = L"southpaw.log";
    static HANDLE file;
    if (file)
        return file;
    WCHAR filename[1024 + COUNT_OF(name)] = {0};
    GetModuleFileNameW(NULL, filename, 1024);
    WCHAR *separator = wcsrchr(filename, L'\\');
    memcpy(separator ? separator + 1 : filename, name, sizeof name);
    file = CreateFileW(filename, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, NULL, CREATE_ALWAYS, 0, NULL);
    return file;
}

static void hear(void *context, const char *sentence)
{
    (void)context;
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "southpaw: %s\r\n", sentence);
    OutputDebugStringA(line);
    if (write_line(GetStdHandle(STD_ERROR_HANDLE), line))
        return;
    write_line(log_file(), line);
    if (recent.count < MOST_SHOWN) { /* The first are the likeliest causes. */
        memcpy(recent.lines[recent.count++], line, sizeof line);
        recent.until = 0;
    }
}

/* Before the other constructors, which may have something to say. */
__attribute__((constructor(101))) static void listen_to_log(void)
{
    log_listen(hear, NULL);
}

/* It is drawn aside and copied whole, so that it does not flicker. Returns its height. */
static int paint_strip(HDC context, const WCHAR *text, int width, int bottom)
{
    const UINT format = DT_WORDBREAK | DT_NOPREFIX;
    HDC aside = CreateCompatibleDC(context);
    HFONT font =
        CreateFontW(-TEXT_HEIGHT, 0, 0, 0, FW_NORMAL, 0, 0, 0, DEFAULT_CHARSET, 0, 0, 0, FF_SWISS, L"Segoe UI");
    SelectObject(aside, font);
    RECT area = {MARGIN, MARGIN, width - MARGIN, MARGIN};
    DrawTextW(aside, text, -1, &area, format | DT_CALCRECT);
    int height = area.bottom + MARGIN;
    HBITMAP strip = CreateCompatibleBitmap(context, width, height);
    SelectObject(aside, strip);
    SetBkColor(aside, RGB(255, 236, 160));
    ExtTextOutW(aside, 0, 0, ETO_OPAQUE, &(RECT){0, 0, width, height}, NULL, 0, NULL);
    DrawTextW(aside, text, -1, &area, format);
    BitBlt(context, 0, bottom - height, width, height, aside, 0, 0, SRCCOPY);
    DeleteDC(aside);
    DeleteObject(strip);
    DeleteObject(font);
    return height;
}

void notes_paint(HDC context, int width, int height)
{
    if (recent.until == 0)
        recent.until = system_seconds() + SECONDS_SHOWN;
    if (system_seconds() > recent.until)
        recent.count = 0;
    if (recent.count == 0)
        return;
    char text[(MOST_SHOWN + 1) * LINE_SIZE];
    int length = 0;
    for (int i = 0; i < recent.count; i++)
        length += snprintf(text + length, LINE_SIZE, "%s", recent.lines[i]);
    snprintf(text + length, LINE_SIZE, "All such notes are in southpaw.log, beside the program.");
    WCHAR wide[sizeof text];
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, COUNT_OF(wide));
    ExcludeClipRect(context, 0, height - paint_strip(context, wide, width, height), width, height);
}
