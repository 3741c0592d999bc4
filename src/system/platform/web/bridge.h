/* bridge.h: calls into the page's script. `code` is JavaScript: a member of Module.page (see page.js), with $0 for
 * the argument that follows. */
#pragma once
#include <emscripten.h>

#define PAGE_DO(code, ...)  EM_ASM(Module.page.code, ##__VA_ARGS__)
#define PAGE_INT(code, ...) EM_ASM_INT(return Module.page.code, ##__VA_ARGS__)
#define PAGE_FLOAT(code)    ((float)EM_ASM_DOUBLE(return Module.page.code))
/* For the caller to free. NOLINTNEXTLINE(performance-no-int-to-ptr): JavaScript's pointers are numbers. */
#define PAGE_STRING(code) ((char *)EM_ASM_INT(return allocateUTF8(Module.page.code)))
