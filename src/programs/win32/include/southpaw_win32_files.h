/* southpaw_win32_files.h: files, folders and the console. A name may have either slash and any letter case, here and in
 * the program's own fopen and C++ streams. */
#pragma once
#include "southpaw_win32_types.h"

#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Returns 0, or errno. */
errno_t southpaw_open_file(FILE **file, SouthpawString filename, SouthpawString mode);
FILE *_wfopen(const wchar_t *filename, const wchar_t *mode);
int _access(const char *filename, int mode);
BOOL SetCurrentDirectory(SouthpawString folder);

/* Each returns the length of the name, which has backslashes; or 0, if it and its zero need more than `room`. */
DWORD GetCurrentDirectoryA(DWORD room, LPSTR folder);
DWORD GetCurrentDirectoryW(DWORD room, LPWSTR folder);
DWORD GetModuleFileNameA(HMODULE module, LPSTR filename, DWORD room);
DWORD GetModuleFileNameW(HMODULE module, LPWSTR filename, DWORD room);

/* The terminal is the console, and the standard streams are joined to it already. */
enum { STD_ERROR_HANDLE = -12, STD_OUTPUT_HANDLE, STD_INPUT_HANDLE, _O_TEXT = 0x4000 };
BOOL AllocConsole(void);
HANDLE GetStdHandle(DWORD which);
int _open_osfhandle(intptr_t handle, int flags);
FILE *_fdopen(int descriptor, const char *mode);
#define FreeConsole AllocConsole

#ifdef __cplusplus
}

/* clang-format off */
inline DWORD GetCurrentDirectory(DWORD room, LPSTR folder) { return GetCurrentDirectoryA(room, folder); }
inline DWORD GetCurrentDirectory(DWORD room, LPWSTR folder) { return GetCurrentDirectoryW(room, folder); }
inline DWORD GetModuleFileName(HMODULE module, LPSTR name, DWORD room) { return GetModuleFileNameA(module, name, room); }
inline DWORD GetModuleFileName(HMODULE module, LPWSTR name, DWORD room) { return GetModuleFileNameW(module, name, room); }
/* clang-format on */
#define fopen_s southpaw_open_file
#else
#define fopen_s(file, filename, mode) southpaw_open_file(file, SOUTHPAW_STRING(filename), SOUTHPAW_STRING(mode))
#define SetCurrentDirectory(folder)   SetCurrentDirectory(SOUTHPAW_STRING(folder))
#define GetCurrentDirectory           SOUTHPAW_A_OR_W(GetCurrentDirectory)
#define GetModuleFileName             SOUTHPAW_A_OR_W(GetModuleFileName)
#endif

#define _wfopen_s            fopen_s
#define _tfopen_s            fopen_s
#define SetCurrentDirectoryA SetCurrentDirectory
#define SetCurrentDirectoryW SetCurrentDirectory
