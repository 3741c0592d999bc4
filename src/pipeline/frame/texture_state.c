#include "frame/texture_state.h"

static size_t count_texels(const Texels *texels, int level_count)
{
    size_t count = 0;
    for (int level = 0; level < level_count; level++)
        count += (size_t)texels_level_size(texels->width, level) * (size_t)texels_level_size(texels->height, level);
    return count;
}

size_t texels_level_start(const Texels *texels, int face, int level)
{
    return (size_t)face * count_texels(texels, texels->level_count) + count_texels(texels, level);
}
