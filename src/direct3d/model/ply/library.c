/* library.c: compiles RPly. It takes a FILE, which not every system can make of bytes in memory; but to read one it
 * calls only fread. */
#include "model/ply/library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "model/number_text.h"

static size_t read_source(void *buffer, size_t size, PlySource *source)
{
    size_t part = 0;
    while (part + 1 < COUNT_OF(source->parts) && source->parts[part].size == 0)
        part++;
    size = LESSER(size, source->parts[part].size);
    memcpy(buffer, source->parts[part].bytes, size);
    source->parts[part].bytes += size;
    source->parts[part].size -= size;
    source->exhausted = size == 0;
    return size;
}

#define fread(buffer, one, size, file) read_source(buffer, size, (PlySource *)(file))
#define strtod                         number_text_read
#include <rply.c> /* NOLINT(bugprone-suspicious-include) */

p_ply ply_open_source(PlySource *source, p_ply_error_cb report_error, void *context)
{
    return ply_open_from_file((FILE *)source, report_error, 0, context);
}
