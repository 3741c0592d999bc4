/* southpaw_win32_strings.h: the string functions of windows.h, strsafe.h, tchar.h and Microsoft's C library.
 * Narrow strings are UTF-8. As on Windows, %s in a wide format is a wide string, and %S one of the other width. */
#pragma once
#include "southpaw_win32_types.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <wchar.h>

#define STRSAFE_E_INSUFFICIENT_BUFFER ((HRESULT)0x8007007A)

#ifdef __cplusplus
extern "C" {
#endif

/* Each writes at most `room` characters, the last a zero, and fails if that cut the result short. */
HRESULT StringCchCopyA(char *to, size_t room, const char *from);
HRESULT StringCchCopyW(wchar_t *to, size_t room, const wchar_t *from);
HRESULT StringCchCatA(char *to, size_t room, const char *from);
HRESULT StringCchCatW(wchar_t *to, size_t room, const wchar_t *from);
HRESULT StringCchVPrintfA(char *to, size_t room, const char *format, va_list arguments);
HRESULT StringCchVPrintfW(wchar_t *to, size_t room, const wchar_t *format, va_list arguments);
HRESULT StringCchPrintfA(char *to, size_t room, const char *format, ...);
HRESULT StringCchPrintfW(wchar_t *to, size_t room, const wchar_t *format, ...);

/* NULL has length 0. */
int lstrlenA(const char *string);
int lstrlenW(const wchar_t *string);

/* A count of -1 takes the string with its zero. With no room they return how much is needed; with too little, 0. */
int MultiByteToWideChar(UINT code_page, DWORD flags, const char *from, int count, wchar_t *to, int room);
int WideCharToMultiByte(UINT code_page, DWORD flags, const wchar_t *from, int count, char *to, int room,
                        const char *fallback, BOOL *used_fallback);

/* In a base from 2 to 36. Only base 10 has a sign. It trusts the caller for room. */
char *_itoa(int number, char *to, int base);

#define itoa       _itoa
#define _strdup    strdup
#define stricmp    strcasecmp
#define _stricmp   strcasecmp
#define _strcmpi   strcasecmp
#define _strnicmp  strncasecmp
#define _wcsicmp   wcscasecmp
#define _snprintf  snprintf
#define _vsnprintf vsnprintf
#define lstrcmpA   strcmp
#define lstrcmpW   wcscmp

#ifndef __cplusplus
#define StringCchCopy   SOUTHPAW_A_OR_W(StringCchCopy)
#define StringCchCat    SOUTHPAW_A_OR_W(StringCchCat)
#define StringCchPrintf SOUTHPAW_A_OR_W(StringCchPrintf)
#define lstrlen         SOUTHPAW_A_OR_W(lstrlen)
#define lstrcmp         SOUTHPAW_A_OR_W(lstrcmp)
#else
}

/* clang-format off */
#define SOUTHPAW_COUNTED_OVERLOADS(Suffix, Char) /* NOLINTBEGIN(bugprone-macro-parentheses): Char is a type. */ \
    inline int lstrlen(const Char *string) { return lstrlen##Suffix(string); } \
    inline int lstrcmp(const Char *a, const Char *b) { return lstrcmp##Suffix(a, b); } \
    inline HRESULT StringCchVPrintf(Char *to, size_t room, const Char *format, va_list arguments) \
    { return StringCchVPrintf##Suffix(to, room, format, arguments); } \
    inline HRESULT StringCchCopy(Char *to, size_t room, const Char *from) { return StringCchCopy##Suffix(to, room, from); } \
    inline HRESULT StringCchCat(Char *to, size_t room, const Char *from) { return StringCchCat##Suffix(to, room, from); } \
    template <class... Values> HRESULT StringCchPrintf(Char *to, size_t room, const Char *format, Values... values) \
    { return StringCchPrintf##Suffix(to, room, format, values...); } /* NOLINTEND(bugprone-macro-parentheses) */
SOUTHPAW_COUNTED_OVERLOADS(A, char)
SOUTHPAW_COUNTED_OVERLOADS(W, wchar_t)

/* The rest are those three under other names. Each comes with the room given, and with an array that knows its own. */
template <class Char> int strcpy_s(Char *to, size_t room, const Char *from) { return FAILED(StringCchCopy(to, room, from)); }
template <class Char> int strcat_s(Char *to, size_t room, const Char *from) { return FAILED(StringCchCat(to, room, from)); }
template <class Char, size_t room> int strcpy_s(Char (&to)[room], const Char *from) { return strcpy_s(to, room, from); }
template <class Char, size_t room> int strcat_s(Char (&to)[room], const Char *from) { return strcat_s(to, room, from); }

template <class Char, class... Values> int sprintf_s(Char *to, size_t room, const Char *format, Values... values)
{ return FAILED(StringCchPrintf(to, room, format, values...)) ? -1 : lstrlen(to); }
template <class Char, size_t room, class... Values> int sprintf_s(Char (&to)[room], const Char *format, Values... values)
{ return sprintf_s(to, room, format, values...); }
template <size_t room, class... Values> int swprintf(wchar_t (&to)[room], const wchar_t *format, Values... values)
{ return sprintf_s(to, room, format, values...); }
template <class Char> int vsprintf_s(Char *to, size_t room, const Char *format, va_list arguments)
{ return FAILED(StringCchVPrintf(to, room, format, arguments)) ? -1 : lstrlen(to); }
template <class Char, size_t room> int vsprintf_s(Char (&to)[room], const Char *format, va_list arguments)
{ return vsprintf_s(to, room, format, arguments); }

/* These trust the caller for room. */
template <class Char> Char *lstrcpy(Char *to, const Char *from) { StringCchCopy(to, SIZE_MAX, from); return to; }
template <class Char> Char *lstrcat(Char *to, const Char *from) { StringCchCat(to, SIZE_MAX, from); return to; }
template <class Char, class... Values> int wsprintf(Char *to, const Char *format, Values... values)
{ Char line[1024]; StringCchPrintf(line, 1024, format, values...); return lstrlen(lstrcpy(to, line)); }
/* clang-format on */

#define wcscpy_s    strcpy_s
#define _tcscpy_s   strcpy_s
#define wcscat_s    strcat_s
#define _tcscat_s   strcat_s
#define swprintf_s  sprintf_s
#define _stprintf_s sprintf_s
#define vswprintf_s vsprintf_s
#define _snwprintf  sprintf_s
#define _sntprintf  sprintf_s
#define _tcscmp     lstrcmp
#define _stprintf   wsprintf
#define wsprintfA   wsprintf
#define wsprintfW   wsprintf
#define lstrcpyA    lstrcpy
#define lstrcpyW    lstrcpy
#define _tcscpy     lstrcpy
#define lstrcatA    lstrcat
#define lstrcatW    lstrcat
#define _tcscat     lstrcat
#endif
