/* southpaw_wintypes.h: the few Windows types that Direct3D's signatures are written in.
 * They have Windows' sizes on every platform: DWORD, LONG and HRESULT are 32 bits even where `long` is 64. */
#pragma once
#include <stddef.h>
#include <stdint.h>

typedef uint8_t BYTE;
typedef uint16_t WORD;
typedef uint32_t DWORD;
typedef int16_t SHORT;
typedef uint16_t USHORT;
typedef int32_t LONG;
typedef uint32_t ULONG;
typedef int64_t LONGLONG;
typedef int INT;
typedef unsigned int UINT;
typedef int BOOL;
typedef float FLOAT;
typedef char CHAR;
typedef wchar_t WCHAR;
typedef size_t SIZE_T;
typedef int32_t HRESULT;

typedef void *LPVOID;
typedef const void *LPCVOID;
typedef BYTE *LPBYTE;
typedef DWORD *LPDWORD;
typedef CHAR *LPSTR;
typedef const CHAR *LPCSTR;
typedef WCHAR *LPWSTR;
typedef const WCHAR *LPCWSTR;

/* Which of a pair of narrow and wide names the plain one means. */
#ifdef UNICODE
#define SOUTHPAW_CHARACTER    WCHAR
#define SOUTHPAW_A_OR_W(Name) Name##W
#else
#define SOUTHPAW_CHARACTER    CHAR
#define SOUTHPAW_A_OR_W(Name) Name##A
#endif

typedef void *HANDLE;
typedef struct SouthpawWindow *HWND; /* from southpaw_window_create or CreateWindow; NULL is off-screen */
typedef struct SouthpawContext *HDC;
typedef struct SouthpawMonitor *HMONITOR;

typedef struct tagRECT { /* right and bottom lie just outside */
    LONG left, top, right, bottom;
} RECT, *LPRECT;

typedef struct tagPOINT {
    LONG x, y;
} POINT, *LPPOINT;

typedef union _LARGE_INTEGER {
    __extension__ struct {
        DWORD LowPart;
        LONG HighPart;
    };
    LONGLONG QuadPart;
} LARGE_INTEGER;

typedef struct _RGNDATA RGNDATA;

typedef struct tagPALETTEENTRY {
    BYTE peRed, peGreen, peBlue, peFlags;
} PALETTEENTRY;

/* A 128-bit name. That of an interface is an IID. */
typedef struct _GUID {
    DWORD Data1;
    WORD Data2, Data3;
    BYTE Data4[8];
} GUID, IID;

#ifdef __cplusplus
typedef const GUID &REFGUID, &REFIID;
#else
typedef const GUID *REFGUID, *REFIID;
#endif

#define VOID  void
#define CONST const

#ifndef TRUE
#define TRUE  1
#define FALSE 0
#endif

#ifndef WINAPI
#define WINAPI
#endif

/* How the methods in a COM table are called. Only 32-bit Windows has more than one way. */
#if defined(_WIN32) && defined(__i386__)
#define STDMETHODCALLTYPE __attribute__((stdcall))
#else
#define STDMETHODCALLTYPE
#endif

#define MAKEFOURCC(a, b, c, d) ((DWORD)(a) | (DWORD)(b) << 8 | (DWORD)(c) << 16 | (DWORD)(d) << 24)

/* A result's top bit says that it is a failure. */
#define SUCCEEDED(result) ((HRESULT)(result) >= 0)
#define FAILED(result)    ((HRESULT)(result) < 0)

#define S_OK          ((HRESULT)0)
#define S_FALSE       ((HRESULT)1)
#define E_NOTIMPL     ((HRESULT)0x80004001)
#define E_NOINTERFACE ((HRESULT)0x80004002)
#define E_POINTER     ((HRESULT)0x80004003)
#define E_FAIL        ((HRESULT)0x80004005)
#define E_OUTOFMEMORY ((HRESULT)0x8007000E)
#define E_INVALIDARG  ((HRESULT)0x80070057)
