#include "dll/windows/clock.h"

#include <string.h>
#include <windows.h>

#include "base/memory.h"
#include "host/capture.h"

/* In the performance counter's counts, and in whole numbers, since the program's float modes are in force here. */
static struct {
    SRWLOCK lock;
    LONGLONG counts_a_second;
    LONGLONG origin;              /* the counter, as the DLL was loaded */
    LONGLONG left_out, paused_at; /* the second is 0 while it runs */
    ULONGLONG first_tick;
    DWORD first_time;
} program_clock;

static LONGLONG real_count(void)
{
    LARGE_INTEGER count;
    QueryPerformanceCounter(&count);
    return count.QuadPart;
}

void clock_pause(void)
{
    AcquireSRWLockExclusive(&program_clock.lock);
    program_clock.paused_at = real_count();
    ReleaseSRWLockExclusive(&program_clock.lock);
}

void clock_resume(void)
{
    AcquireSRWLockExclusive(&program_clock.lock);
    program_clock.left_out += real_count() - program_clock.paused_at;
    program_clock.paused_at = 0;
    ReleaseSRWLockExclusive(&program_clock.lock);
}

static LONGLONG count_now(void)
{
    AcquireSRWLockShared(&program_clock.lock);
    LONGLONG count = (program_clock.paused_at ? program_clock.paused_at : real_count()) - program_clock.left_out;
    ReleaseSRWLockShared(&program_clock.lock);
    return count;
}

/* `first` is what that clock read as the DLL was loaded. */
static ULONGLONG milliseconds_now(ULONGLONG first)
{
    if (capture_is_on())
        return capture_milliseconds();
    return first + (ULONGLONG)((count_now() - program_clock.origin) * 1000 / program_clock.counts_a_second);
}

static DWORD WINAPI get_time(void)
{
    return (DWORD)milliseconds_now(program_clock.first_time);
}

static ULONGLONG WINAPI get_tick_count_64(void)
{
    return milliseconds_now(program_clock.first_tick);
}

static DWORD WINAPI get_tick_count(void)
{
    return (DWORD)get_tick_count_64();
}

static BOOL WINAPI query_counter(LARGE_INTEGER *count)
{
    count->QuadPart =
        capture_is_on() ? (LONGLONG)capture_milliseconds() * program_clock.counts_a_second / 1000 : count_now();
    return TRUE;
}

static void WINAPI sleep_unless_captured(DWORD milliseconds)
{
    Sleep(capture_is_on() && milliseconds != INFINITE ? 0 : milliseconds);
}

typedef void Function(void);
static const struct {
    const char *name;
    Function *replacement;
} redirections[] = {
    {"timeGetTime", (Function *)get_time},
    {"GetTickCount", (Function *)get_tick_count},
    {"GetTickCount64", (Function *)get_tick_count_64},
    {"QueryPerformanceCounter", (Function *)query_counter},
    {"Sleep", (Function *)sleep_unless_captured},
};

static void redirect(const char *name, Function **slot)
{
    for (size_t i = 0; i < COUNT_OF(redirections); i++) {
        DWORD protection;
        if (strcmp(name, redirections[i].name) != 0 || !VirtualProtect(slot, sizeof *slot, PAGE_READWRITE, &protection))
            continue;
        *slot = redirections[i].replacement;
        VirtualProtect(slot, sizeof *slot, protection, &protection);
    }
}

/* An .exe calls another module through a table of addresses, beside which lies a table of their names. Both are found
 * by offsets from its start: see "The .idata Section" in Microsoft's "PE Format". */
static void redirect_imports(char *image)
{
    const IMAGE_NT_HEADERS *headers = (IMAGE_NT_HEADERS *)(image + ((IMAGE_DOS_HEADER *)image)->e_lfanew);
    DWORD imports = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
    if (!imports || headers->OptionalHeader.Magic != IMAGE_NT_OPTIONAL_HDR_MAGIC) /* as a .NET program may have it */
        return;
    for (const IMAGE_IMPORT_DESCRIPTOR *module = (void *)(image + imports); module->Name; module++) {
        const IMAGE_THUNK_DATA *names = (void *)(image + module->OriginalFirstThunk);
        Function **slots = (void *)(image + module->FirstThunk);
        for (size_t i = 0; module->OriginalFirstThunk && names[i].u1.AddressOfData; i++)
            if (!IMAGE_SNAP_BY_ORDINAL(names[i].u1.Ordinal))
                redirect((char *)((IMAGE_IMPORT_BY_NAME *)(image + names[i].u1.AddressOfData))->Name, &slots[i]);
    }
}

__attribute__((constructor)) static void take_over(void)
{
    HMODULE own; /* The program will point into it, so FreeLibrary must not unload it. */
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN, (void *)&program_clock,
                       &own);
    LARGE_INTEGER frequency;
    QueryPerformanceFrequency(&frequency);
    program_clock.counts_a_second = frequency.QuadPart;
    program_clock.origin = real_count();
    program_clock.first_tick = GetTickCount64();
    program_clock.first_time = timeGetTime();
    redirect_imports((char *)GetModuleHandleW(NULL));
}
