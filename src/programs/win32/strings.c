/* strings.c: counted copying and formatting. */
#include "win32/layer.h"

enum { LARGEST_RESOURCE_NUMBER = 0xFFFF };

char *southpaw_win32_utf8(SouthpawString string)
{
    if ((uintptr_t)string.characters <= LARGEST_RESOURCE_NUMBER)
        return allocate(1, 1);
    if (!string.wide)
        return memcpy(allocate(strlen(string.characters) + 1, 1), string.characters, strlen(string.characters));
    size_t count = wcslen(string.characters), length = southpaw_narrow(string.characters, count, NULL, 0);
    char *utf8 = allocate(length + 1, 1);
    southpaw_narrow(string.characters, count, utf8, length);
    return utf8;
}

int lstrlenA(const char *string)
{
    return string ? (int)strlen(string) : 0;
}

int lstrlenW(const wchar_t *string)
{
    return string ? (int)wcslen(string) : 0;
}

char *_itoa(int number, char *to, int base)
{
    const bool negative = base == 10 && number < 0;
    char digits[34] = "", *first = digits + sizeof digits - 1;
    for (unsigned rest = negative ? 0u - (unsigned)number : (unsigned)number;
         base >= 2 && base <= 36 && (rest || !*first); rest /= (unsigned)base)
        *--first = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % (unsigned)base];
    if (negative)
        *--first = '-';
    StringCchCopyA(to, sizeof digits, first);
    return to;
}

/* Puts `length` characters of `size` bytes each at character `start`, as far as they fit before a closing zero. */
static HRESULT put(void *to, size_t room, size_t start, const void *from, int length, size_t size)
{
    if (!to || !from || start >= room)
        return E_INVALIDARG;
    bool fits = (size_t)length < room - start;
    size_t count = fits ? (size_t)length : room - start - 1;
    memmove((char *)to + start * size, from, count * size);
    memset((char *)to + (start + count) * size, 0, size);
    return fits ? S_OK : STRSAFE_E_INSUFFICIENT_BUFFER;
}

HRESULT StringCchCopyA(char *to, size_t room, const char *from)
{
    return put(to, room, 0, from, lstrlenA(from), sizeof *to);
}

HRESULT StringCchCopyW(wchar_t *to, size_t room, const wchar_t *from)
{
    return put(to, room, 0, from, lstrlenW(from), sizeof *to);
}

HRESULT StringCchCatA(char *to, size_t room, const char *from)
{
    return put(to, room, (size_t)lstrlenA(to), from, lstrlenA(from), sizeof *to);
}

HRESULT StringCchCatW(wchar_t *to, size_t room, const wchar_t *from)
{
    return put(to, room, (size_t)lstrlenW(to), from, lstrlenW(from), sizeof *to);
}

/* Microsoft's long has 32 bits, as DWORD and LONG have here, so %ld is %d. The caller frees the result. */
static char *without_longs(const char *format)
{
    char *standard = allocate(strlen(format) + 1, 1), *end = standard;
    while (*format) {
        const size_t count = *format == '%' ? 1 + strspn(format + 1, "-+ #0123456789.*") : 0;
        end = (char *)memcpy(end, format, count) + count;
        format += count;
        format += count && format[0] == 'l' && format[1] && strchr("diuxX", format[1]);
        if (*format)
            *end++ = *format++;
    }
    return standard;
}

HRESULT StringCchVPrintfA(char *to, size_t room, const char *format, va_list arguments)
{
    if (!to || !format || room == 0)
        return E_INVALIDARG;
    char *standard = without_longs(format);
    int length = vsnprintf(to, room, standard, arguments);
    free(standard);
    return length >= 0 && (size_t)length < room ? S_OK : STRSAFE_E_INSUFFICIENT_BUFFER;
}

/* Microsoft's wide formats read %s and %c as wide, and %S and %hs as narrow; standard C has %ls, %lc and %s. Here too
 * %ld is %d. The caller frees the result. */
static wchar_t *standard_format(const wchar_t *format)
{
    wchar_t *standard = allocate(2 * wcslen(format) + 1, sizeof *standard), *end = standard;
    while (*format) {
        size_t count = *format == '%' ? 1 + wcsspn(format + 1, L"-+ #0123456789.*") : 0;
        end = wmemcpy(end, format, count) + count;
        format += count;
        wchar_t letter = *format;
        if (!letter)
            break;
        format++;
        if (count && (letter == 's' || letter == 'c'))
            *end++ = 'l';
        bool dropped = count && *format &&
                       ((letter == 'h' && wcschr(L"sc", *format)) || (letter == 'l' && wcschr(L"diuxX", *format)));
        if (!dropped)
            *end++ = count && letter == 'S' ? 's' : letter;
    }
    return standard;
}

HRESULT StringCchVPrintfW(wchar_t *to, size_t room, const wchar_t *format, va_list arguments)
{
    if (!to || !format || room == 0)
        return E_INVALIDARG;
    wchar_t *standard = standard_format(format);
    int length = vswprintf(to, room, standard, arguments);
    free(standard);
    if (length < 0)
        to[room - 1] = 0;
    return length < 0 ? STRSAFE_E_INSUFFICIENT_BUFFER : S_OK;
}

HRESULT StringCchPrintfA(char *to, size_t room, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    HRESULT result = StringCchVPrintfA(to, room, format, arguments);
    va_end(arguments);
    return result;
}

HRESULT StringCchPrintfW(wchar_t *to, size_t room, const wchar_t *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    HRESULT result = StringCchVPrintfW(to, room, format, arguments);
    va_end(arguments);
    return result;
}

static int converted_length(size_t length, int room)
{
    return room == 0 || length <= (size_t)room ? (int)length : 0;
}

int MultiByteToWideChar(UINT code_page, DWORD flags, const char *from, int count, wchar_t *to, int room)
{
    (void)code_page, (void)flags;
    if (!from || room < 0 || (room > 0 && !to))
        return 0;
    return converted_length(southpaw_widen(from, count < 0 ? strlen(from) + 1 : (size_t)count, to, (size_t)room), room);
}

int WideCharToMultiByte(UINT code_page, DWORD flags, const wchar_t *from, int count, char *to, int room,
                        const char *fallback, BOOL *used_fallback)
{
    (void)code_page, (void)flags, (void)fallback;
    if (used_fallback)
        *used_fallback = FALSE; /* UTF-8 has every character. */
    if (!from || room < 0 || (room > 0 && !to))
        return 0;
    return converted_length(southpaw_narrow(from, count < 0 ? wcslen(from) + 1 : (size_t)count, to, (size_t)room),
                            room);
}
