/* tchar.h: names that are narrow, or wide if UNICODE is defined. The functions are in southpaw_win32_strings.h. */
#pragma once
#include "windows.h"

typedef TCHAR _TCHAR;

#define _T(literal)    TEXT(literal)
#define _TEXT(literal) TEXT(literal)
#define _tcslen        lstrlen

#ifdef UNICODE
#define _tWinMain wWinMain
#else
#define _tWinMain WinMain
#endif
