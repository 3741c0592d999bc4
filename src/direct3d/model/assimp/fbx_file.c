/* fbx_file.c: a look at an FBX file's outline before assimp sees it, since assimp does not always notice a cut. */
#include <string.h>

#include "model/assimp/fbx_bones.h"
#include "model/prepare.h"

/* After a header of 27 bytes, each record starts with the offset of the next. One that is all zeros ends the list. */
static bool fbx_records_are_whole(const Loading *loading)
{
    const size_t offset_size = fbx_number_size(loading);
    for (uint64_t at = 27; at < loading->file.length && 3 * offset_size < loading->file.length - at;) {
        const uint64_t next = loading_number_at(loading, at, offset_size);
        if (next <= at)
            return next == 0;
        at = next;
    }
    return false;
}

/* assimp is told not to read animations, which is quicker. Each of their curves has a record of this name. */
static bool has_animations(const Text *file)
{
    static const char name[] = "KeyValueFloat";
    const char *const end = file->bytes + file->length;
    for (const char *c = file->bytes; (c = memchr(c, name[0], (size_t)(end - c))); c++)
        if (strncmp(c, name, sizeof name - 1) == 0)
            return true;
    return false;
}

bool fbx_read(Loading *loading)
{
    static const char binary_mark[] = "Kaydara FBX Binary";
    const bool binary = strncmp(loading->file.bytes, binary_mark, sizeof binary_mark - 1) == 0;
    if (!binary)
        prepare_text(&loading->file);
    if (!(binary ? fbx_records_are_whole(loading) : prepare_braces_are_closed(&loading->file, false)))
        return loading_refuse_cut_off(loading);
    if (has_animations(&loading->file))
        loading_leave_out(loading, "animations");
    return fbx_prepare_bones(loading, binary) && import_read(loading);
}
