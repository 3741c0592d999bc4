/* tables.c: the library's COM tables, made again with call.h round each method. */
#include "dll/call.h"
#include "dll/windows/program_window.h"

#define COM_PASS_ON CALL_GUARDED

/* Here there is a real one to give. */
#define IDirect3D9_GetAdapterMonitor(self, adapter) ((void)(self), (adapter) ? NULL : program_primary_monitor())

#include "d3d9/tables.c" /* NOLINT(bugprone-suspicious-include) */
