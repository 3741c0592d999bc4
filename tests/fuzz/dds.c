/* dds.c: any bytes are refused in one line, or are a picture with every face and level that it claims. */
#include "base/memory.h"
#include "d3dx/texture/picture_file.h"
#include "fuzz/fuzz.h"

static void check_levels(const PictureFile *file)
{
    const D3DXIMAGE_INFO *info = &file->info;
    const Image *top = &file->images[0][0];
    FUZZ_REQUIRE(info->MipLevels >= 1 && info->MipLevels <= MOST_LEVELS);
    for (int face = 0; face < (info->ResourceType == D3DRTYPE_CUBETEXTURE ? CUBE_FACES : 1); face++) {
        for (UINT level = 0; level < info->MipLevels; level++) {
            const Image *image = &file->images[face][level];
            FUZZ_REQUIRE(image->pixels && image->width == GREATER(top->width >> level, 1) &&
                         image->height == GREATER(top->height >> level, 1));
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    PictureFile file = {.info.MipLevels = 1};
    Problem problem = {0};
    if (dds_decode(data, size, "a.dds", &file, &problem))
        check_levels(&file);
    else
        FUZZ_REQUIRE(fuzz_is_one_line(&problem));
    picture_file_finish(D3D_OK, &file, NULL);
    return 0;
}
