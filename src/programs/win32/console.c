/* console.c: the calls with which a program opens a console for printf. They all lead to the streams that it has. */
#include "win32/layer.h"

static FILE *standard_stream(int descriptor)
{
    return descriptor == 0 ? stdin : descriptor == 1 ? stdout : descriptor == 2 ? stderr : NULL;
}

BOOL AllocConsole(void)
{
    return TRUE;
}

HANDLE GetStdHandle(DWORD which)
{
    return standard_stream((int)((DWORD)STD_INPUT_HANDLE - which));
}

int _open_osfhandle(intptr_t handle, int flags)
{
    (void)flags;
    for (int descriptor = 0; standard_stream(descriptor); descriptor++)
        if (handle == (intptr_t)standard_stream(descriptor))
            return descriptor;
    return -1;
}

/* Programs go on with `*stdout = *stream`, which is safe only if the two are one. */
FILE *_fdopen(int descriptor, const char *mode)
{
    return standard_stream(descriptor) ? standard_stream(descriptor) : fdopen(descriptor, mode);
}
