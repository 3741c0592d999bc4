/* southpaw_win32_types.h: the types of windows.h that Direct3D's own headers do not need. */
#pragma once
#include <southpaw_interface.h>

#define CALLBACK
#define APIENTRY
#define PASCAL
#define FAR
#define _In_
#define _In_opt_
#define _Inout_
#define _Out_
#define _Out_opt_
#define _Use_decl_annotations_
#define __forceinline inline
#define __cdecl
#define __stdcall
#define __int64 long long

typedef unsigned char UCHAR, BOOLEAN, *PBYTE;
typedef double DOUBLE;
typedef int8_t INT8;
typedef int16_t INT16;
typedef int32_t INT32;
typedef int64_t INT64;
typedef uint8_t UINT8;
typedef uint16_t UINT16;
typedef uint32_t UINT32;
typedef uint64_t UINT64, ULONGLONG, DWORD64;
typedef int errno_t;
typedef intptr_t INT_PTR, LONG_PTR, LPARAM, LRESULT;
typedef uintptr_t UINT_PTR, ULONG_PTR, DWORD_PTR, WPARAM;
typedef WORD ATOM;
typedef DWORD COLORREF;
typedef void *PVOID, *HGDIOBJ;
typedef BOOL *LPBOOL;
typedef WORD *PWORD, *LPWORD;
typedef DWORD *PDWORD;
typedef FLOAT *PFLOAT;
typedef RECT *PRECT;
typedef const RECT *LPCRECT;
typedef CHAR *PSTR, *PCHAR;
typedef const CHAR *PCSTR;
typedef WCHAR *PWSTR;
typedef const WCHAR *PCWSTR;

typedef struct SouthpawInstance *HINSTANCE, *HMODULE;
typedef struct SouthpawIcon *HICON, *HCURSOR;
typedef struct SouthpawBrush *HBRUSH;
typedef struct SouthpawFont *HFONT;
typedef struct SouthpawMenu *HMENU;
typedef struct SouthpawAccelerators *HACCEL;
typedef struct SouthpawContext *HDC;

#ifdef UNICODE
#define SOUTHPAW_TEXT(literal) L##literal
#else
#define SOUTHPAW_TEXT(literal) literal
#endif
#define TEXT(literal) SOUTHPAW_TEXT(literal)
typedef SOUTHPAW_CHARACTER TCHAR;
typedef TCHAR *LPTSTR, *PTSTR;
typedef const TCHAR *LPCTSTR;

/* A narrow string or a wide one. Visual Studio chooses between them with a project setting that is not in the source,
 * so here every function takes both: C++ converts by itself, and in C a macro calls SOUTHPAW_STRING. */
typedef struct SouthpawString {
    const void *characters; /* may be NULL, or a number made with MAKEINTRESOURCE */
    BOOL wide;
#ifdef __cplusplus
    SouthpawString() = default;
    constexpr SouthpawString(const char *narrow) : characters(narrow), wide(FALSE)
    {
    }
    /* A template, so that NULL and 0 choose the other one. */
    template <class Wide, class = decltype(static_cast<const wchar_t *>(static_cast<Wide *>(nullptr)))>
    constexpr SouthpawString(Wide *string) : characters(string), wide(TRUE)
    {
    }
#endif
} SouthpawString;

/* clang-format off */
#define SOUTHPAW_STRING(string) \
    ((SouthpawString){(string), _Generic((string), wchar_t *: TRUE, const wchar_t *: TRUE, default: FALSE)})
/* clang-format on */

typedef LRESULT (*WNDPROC)(HWND window, UINT message, WPARAM wparam, LPARAM lparam);
typedef INT_PTR (*DLGPROC)(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam);
typedef void (*TIMERPROC)(HWND window, UINT message, UINT_PTR timer, DWORD time);

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a name and a type. */
#define SOUTHPAW_CLASS_FIELDS(String)                                                                                  \
    UINT style;                                                                                                        \
    WNDPROC lpfnWndProc;                                                                                               \
    int cbClsExtra, cbWndExtra;                                                                                        \
    HINSTANCE hInstance;                                                                                               \
    HICON hIcon;                                                                                                       \
    HCURSOR hCursor;                                                                                                   \
    HBRUSH hbrBackground;                                                                                              \
    String lpszMenuName, lpszClassName;
#define SOUTHPAW_WINDOW_CLASSES(Suffix, String)                                                                        \
    typedef struct {                                                                                                   \
        SOUTHPAW_CLASS_FIELDS(String)                                                                                  \
    } WNDCLASS##Suffix, *LPWNDCLASS##Suffix;                                                                           \
    typedef struct {                                                                                                   \
        UINT cbSize;                                                                                                   \
        SOUTHPAW_CLASS_FIELDS(String) HICON hIconSm;                                                                   \
    } WNDCLASSEX##Suffix;
/* NOLINTEND(bugprone-macro-parentheses) */
SOUTHPAW_WINDOW_CLASSES(A, LPCSTR)
SOUTHPAW_WINDOW_CLASSES(W, LPCWSTR)
#ifdef __cplusplus
SOUTHPAW_WINDOW_CLASSES(, SouthpawString)
#else
SOUTHPAW_WINDOW_CLASSES(, LPCTSTR)
#endif

typedef struct tagMSG {
    HWND hwnd;
    UINT message;
    WPARAM wParam;
    LPARAM lParam;
    DWORD time;
    POINT pt;
} MSG, *LPMSG;

typedef struct tagCREATESTRUCT {
    LPVOID lpCreateParams;
    HINSTANCE hInstance;
    HMENU hMenu;
    HWND hwndParent;
    int cy, cx, y, x;
    LONG style;
    DWORD dwExStyle;
} CREATESTRUCT, *LPCREATESTRUCT;

typedef struct tagPAINTSTRUCT {
    HDC hdc;
    BOOL fErase;
    RECT rcPaint;
} PAINTSTRUCT;

typedef struct tagSIZE {
    LONG cx, cy;
} SIZE;

typedef struct tagPOINTS {
    SHORT x, y;
} POINTS;

typedef struct tagMINMAXINFO {
    POINT ptReserved, ptMaxSize, ptMaxPosition, ptMinTrackSize, ptMaxTrackSize;
} MINMAXINFO, *LPMINMAXINFO;

typedef struct _devicemode {
    WORD dmSize;
    DWORD dmFields, dmBitsPerPel, dmPelsWidth, dmPelsHeight, dmDisplayFrequency;
} DEVMODE;
