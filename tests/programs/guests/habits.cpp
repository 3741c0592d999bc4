// What textbook programs get away with. It presents a frame only if every check holds.
#include <D3DX9.h>
#include <Windows.h>
#include <WindowsX.h>
#include <XInput.h>
#include <mmsystem.h>
#include <strsafe.h>
#include <tchar.h>

#include <algorithm>
#include <fstream>
#include <string>

#include "device.h"

#pragma comment(lib, "d3d9.lib")

#define CHECK(fact) ((fact) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #fact), exit(EXIT_FAILURE)))

namespace textbook
{
const float INFINITY = FLT_MAX;
}

static std::string heard;

static LRESULT CALLBACK Procedure(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    if (message == WM_CREATE)
        heard += static_cast<const char *>(
            reinterpret_cast<CREATESTRUCT *>(lparam)->lpCreateParams); // NOLINT(performance-no-int-to-ptr)
    heard += message == WM_SIZE ? "size " : message == WM_PAINT ? "paint " : message == WM_USER ? "user " : "";
    return DefWindowProc(window, message, wparam, lparam);
}

static void CheckStrings()
{
    WCHAR wide[16];
    CHAR narrow[8];
    CHECK(swprintf_s(wide, L"%s %S %3ld%c", L"ab", "cd", LONG(-5), L'!') == 10 && wcscmp(wide, L"ab cd  -5!") == 0);
    CHECK(wsprintf(narrow, "%d%%", 42) == 3 && lstrlen(narrow) == 3 && lstrlenA(NULL) == 0);
    CHECK(sprintf_s(narrow, "%%ld%3ld", LONG(-5)) == 6 && strcmp(narrow, "%ld -5") == 0);
    CHECK(strcpy_s(narrow, 8, "..\\") == 0 && strcat_s(narrow, "a.x") == 0 && strcmp(narrow, "..\\a.x") == 0);
    CHECK(StringCchCat(narrow, 8, "yz") == STRSAFE_E_INSUFFICIENT_BUFFER && strcmp(narrow, "..\\a.xy") == 0);
    CHECK(FAILED(StringCchPrintf(wide, 4, L"%d", 123456)) && lstrlen(wide) <= 3);
    CHECK(MultiByteToWideChar(CP_ACP, 0, "caf\xC3\xA9", -1, wide, 16) == 5 && wcscmp(wide, L"caf\u00e9") == 0);
    CHECK(WideCharToMultiByte(CP_UTF8, 0, wide, -1, narrow, 5, NULL, NULL) == 0);
    CHECK(WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL) == 6);
    CHECK(!lstrcmp(itoa(-120, narrow, 10), "-120") && !lstrcmp(itoa(0, narrow, 2), "0") &&
          !lstrcmp(_itoa(255, narrow, 16), "ff"));
}

// The test has made Media/Levels/One.TXT, with the lines "a b" and "c" ending in CR LF.
static void CheckFiles()
{
    std::string line;
    std::ifstream text("media\\LEVELS\\one.txt"), binary("MEDIA/levels/one.txt", std::ios::binary);
    CHECK(std::getline(text, line) && line == "a b" && std::getline(binary, line) && line == "a b\r");
    CHECK(std::ofstream("media\\Saved.txt") << "saved");
    CHECK(!std::ifstream("media\\none.txt") && !std::ofstream("none\\none.txt/none"));

    FILE *file;
    char bytes[16], folder[MAX_PATH];
    CHECK(fopen_s(&file, "media\\none.txt", "r") == ENOENT && !file && _access("MEDIA\\saved.txt", 0) == 0);
    CHECK(_wfopen_s(&file, L".\\media\\levels\\ONE.txt", L"rt") == 0 && fread(bytes, 1, 16, file) == 6 &&
          !fclose(file));
    CHECK(GetCurrentDirectory(MAX_PATH, folder) && SetCurrentDirectory(L"media\\levels") && !_access("one.txt", 4));
    CHECK(SetCurrentDirectory(folder) && GetModuleFileName(NULL, folder, MAX_PATH));
    CHECK(!strcmp(strrchr(folder, '\\'), "\\guest_habits") && !_access(folder, 0) &&
          !GetModuleFileName(NULL, bytes, 4));

    CHECK(AllocConsole() && freopen("CONOUT$", "w", stdout) == stdout && _access("CONOUT$", 0) != 0);
    CHECK(_fdopen(_open_osfhandle((intptr_t)GetStdHandle(STD_ERROR_HANDLE), _O_TEXT), "w") == stderr);
}

static void CheckWhatIsLacking(HINSTANCE instance)
{
    WCHAR title[8] = L"old";
    CHECK(LoadImage(NULL, MAKEINTRESOURCE(IDC_ARROW), IMAGE_CURSOR, 0, 0, LR_SHARED));
    CHECK(!LoadImage(NULL, L"none.ico", IMAGE_ICON, 0, 0, LR_LOADFROMFILE) && GetLastError() == ERROR_FILE_NOT_FOUND);
    CHECK(!LoadString(instance, 103, title, 8) && !*title && !LoadAccelerators(instance, MAKEINTRESOURCE(109)));
    CHECK(!PlaySound(L"tune.wav", NULL, SND_FILENAME | SND_ASYNC));
    XINPUT_STATE pad;
    CHECK(XInputGetState(0, &pad) == ERROR_DEVICE_NOT_CONNECTED);
}

static void CheckPlaces(HWND window)
{
    RECT area, shared, other = {0, 0, 30, 50};
    POINT cursor;
    const int middle = GetSystemMetrics(SM_CXSCREEN) / 2;
    CHECK(GetCursorPos(&cursor) && cursor.x == middle && ScreenToClient(window, &cursor) && cursor.y == 300);
    CHECK(MoveWindow(window, 20, 40, 800, 600, TRUE) && SetWindowPos(window, HWND_NOTOPMOST, 0, 0, 0, 0, 3));
    CHECK(GetWindowRect(window, &area) && area.left == 20 && area.bottom == 640);
    CHECK(IntersectRect(&shared, &area, &other) && shared.left == 20 && shared.right == 30 && shared.top == 40);
    CHECK(InflateRect(&other, -10, 0) && !IntersectRect(&shared, &area, &other) && shared.bottom == 0);
    // A mouse-look camera finds the cursor where it left it, and in the window.
    CHECK(SetCursorPos(middle, 700) && GetCursorPos(&cursor) && cursor.x == middle && cursor.y == 700);
    CHECK(ScreenToClient(window, &cursor) && cursor.x == 400 && cursor.y == 300);
}

static LRESULT CALLBACK Doubler(HWND, UINT, WPARAM wparam, LPARAM)
{
    return 2 * (LRESULT)wparam;
}

static void CheckLongs(HWND window)
{
    CHECK((DWORD)GetWindowLong(window, GWL_STYLE) == WS_POPUP && !SetWindowLongPtr(window, 0, 7));
    CHECK(GetWindowLongPtr(window, 0) == 7 && !GetWindowLongPtr(window, 400) && GetLastError() == ERROR_INVALID_INDEX);
    LONG_PTR before = SetWindowLongPtr(window, GWLP_WNDPROC, (LONG_PTR)Doubler);
    CHECK(before == (LONG_PTR)Procedure && SendMessage(window, WM_APP, 21, 0) == 42);
    SetWindowLongPtr(window, GWLP_WNDPROC, before);
}

static void CheckNumbers()
{
    using namespace std;
    CHECK(sizeof(DWORD) == 4 && sizeof(LONG) == 4 && FAILED(E_FAIL) && textbook::INFINITY < INFINITY);
    CHECK(max(1, 2.5f) == 2.5f && min(3, 4) == 3);
    CHECK(MulDiv(10, GetDeviceCaps(GetDC(NULL), LOGPIXELSY), 72) == 13 && MulDiv(-3, 1, 2) == -2 &&
          MulDiv(1, 1, 0) == -1);
    CHECK(GET_X_LPARAM(MAKELPARAM(-3, 9)) == -3 && HIWORD(MAKELPARAM(-3, 9)) == 9);
    int width = 640;
    D3DVIEWPORT9 viewport = {0, 0, width, width / 2, 0, 1};
    CHECK(viewport.Height == 320 && D3DXVec3Length(&D3DXVECTOR3(3, 4, 0)) == 5);
}

static void CheckMessages(HWND window)
{
    MSG message;
    PostQuitMessage(3);
    PostMessage(window, WM_USER, 0, 0);
    CHECK(PeekMessage(&message, NULL, 0, 0, PM_NOREMOVE) && GetMessage(&message, NULL, 0, 0));
    DispatchMessage(&message);
    CHECK(!GetMessage(&message, NULL, 0, 0) && message.wParam == 3);
    ShowWindow(window, SW_SHOWDEFAULT);
    UpdateWindow(window);
    CHECK(heard == "create user size paint " && !PeekMessage(&message, NULL, 0, 0, PM_REMOVE));
}

static float WidthOfSolidI(IDirect3DDevice9 *device, HDC context)
{
    ID3DXMesh *mesh;
    GLYPHMETRICSFLOAT metrics;
    CHECK(SUCCEEDED(D3DXCreateText(device, context, L"I", 0, 1, &mesh, NULL, &metrics)) && !mesh->Release());
    return metrics.gmfCellIncX * 2048;
}

static void CheckFonts(IDirect3DDevice9 *device)
{
    HDC context = CreateCompatibleDC(NULL);
    HFONT font = CreateFont(9, 0, 0, 0, FW_NORMAL, 0, 0, 0, 0, 0, 0, 0, 0, L"Courier New");
    HGDIOBJ before = SelectObject(context, font);
    CHECK(SelectObject(context, GetStockObject(WHITE_BRUSH)) && WidthOfSolidI(device, context) == 1233);
    CHECK(SelectObject(context, before) == font && DeleteObject(font) && WidthOfSolidI(device, context) == 604);
    CHECK(DeleteDC(context));
}

INT WINAPI wWinMain(_In_ HINSTANCE instance, _In_opt_ HINSTANCE, LPWSTR command_line, INT)
{
    CHECK(wcscmp(command_line, L"one \"t w\u00f6\"") == 0);
    CheckStrings();
    CheckNumbers();
    CheckFiles();
    CheckWhatIsLacking(instance);

    WNDCLASSEX description = {sizeof(WNDCLASSEX),
                              CS_CLASSDC,
                              Procedure,
                              0L,
                              0L,
                              GetModuleHandle(NULL),
                              LoadIcon(0, IDI_APPLICATION),
                              NULL,
                              (HBRUSH)GetStockObject(WHITE_BRUSH),
                              NULL,
                              L"Habits",
                              NULL};
    CHECK(::RegisterClassEx(&description));
    char *note = "create ";
    HWND window = ::CreateWindowEx(NULL, description.lpszClassName, _T("Habits"), WS_POPUP, CW_USEDEFAULT, 0,
                                   CW_USEDEFAULT, 0, GetDesktopWindow(), NULL, instance, note);
    CheckMessages(window);
    CheckPlaces(window);
    CheckLongs(window);
    CHECK(::MessageBoxA(0, "100%s", 0, 0) == IDOK && MessageBox(window, L"Sure?", L"Quit", MB_YESNO) == IDYES);
    IDirect3DDevice9 *device = create_device(window);
    CheckFonts(device);
    ID3DXMesh *mesh;
    unsigned long materials = ~0ul;
    CHECK(D3DXLoadMeshFromX(L"media\\Lost.x", 0, device, NULL, NULL, NULL, &materials, &mesh) == D3DXERR_INVALIDDATA);
    CHECK(materials == 0);
    present(device, 0xFFFFFFFF, TRUE);
    return EXIT_FAILURE;
}
