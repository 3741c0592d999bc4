#include "model/assimp/fbx_bones.h"

#include <assimp/version.h>
#include <string.h>

static bool assimp_reads_transform(void)
{
    return aiGetVersionMajor() == 5 && aiGetVersionMinor() < 4;
}

/* In a binary file a record's name follows its length. */
static bool is_record(const char *c, const char *name, bool binary)
{
    const size_t length = strlen(name);
    return strncmp(c, name, length) == 0 && (binary ? c[-1] == (char)length : c[length] == ':');
}

/* Moves "Link" from the second name to the first. A binary record starts with where it ends, and two more numbers. */
static void swap_names(char *first, char *second, size_t number_size)
{
    const size_t common = strlen("Transform"), moved = strlen("Link");
    memmove(first + common + moved, first + common, (size_t)(second - first));
    memcpy(first + common, (const char[]){'L', 'i', 'n', 'k'}, moved);
    if (number_size == 0)
        return;
    first[-1] = (char)(common + moved);
    (second + moved)[-1] = (char)common;
    uint32_t end;
    memcpy(&end, first - 1 - 3 * number_size, sizeof end);
    end += (uint32_t)moved;
    memcpy(first - 1 - 3 * number_size, &end, sizeof end);
}

bool fbx_prepare_bones(Loading *loading, bool binary)
{
    enum { HEADER_SIZE = 27 };
    if (assimp_reads_transform() || loading->options.as_stored)
        return true;
    const size_t number_size = binary ? fbx_number_size(loading) : 0;
    char *const end = loading->file.bytes + loading->file.length, *first = NULL;
    for (char *c = loading->file.bytes + LESSER(HEADER_SIZE, loading->file.length);
         (c = memchr(c, 'T', (size_t)(end - c))); c++) {
        if (is_record(c, "Transform", binary)) {
            first = c;
        } else if (is_record(c, "TransformLink", binary)) {
            if (!first)
                return loading_refuse_malformed(loading, "a bone's TransformLink does not follow its Transform");
            swap_names(first, c, number_size);
            first = NULL;
            c += strlen("Transform");
        }
    }
    return true;
}

/* assimp spells out an FBX node's pivots as a chain of nodes above it, which are named after it. */
static const struct aiNode *parent_in_fbx_file(const struct aiNode *node)
{
    static const char mark[] = "_$AssimpFbx$";
    const struct aiNode *parent = node->mParent;
    while (parent && strncmp(parent->mName.data, node->mName.data, node->mName.length) == 0 &&
           strncmp(parent->mName.data + node->mName.length, mark, sizeof mark - 1) == 0)
        parent = parent->mParent;
    return parent;
}

/* In 5.4, N is the transform of the mesh's parent within its own parent. */
Affine fbx_mesh_to_bone(const Affine *offset, const struct aiNode *node, const Affine *to_world)
{
    if (assimp_reads_transform())
        return *offset;
    const struct aiNode *parent = parent_in_fbx_file(node);
    const Affine n = aiGetVersionMajor() > 5     ? *to_world
                     : parent && parent->mParent ? affine_from_assimp(&parent->mTransformation)
                                                 : affine_identity;
    const Affine inverse = affine_inverse(offset);
    return affine_compose(&n, &inverse);
}
