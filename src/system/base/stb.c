/* stb.c: compiles the stb libraries that Southpaw stands on. */
#include <zlib.h>

#include "base/array.h"
#include "base/image.h"

#define STB_DS_IMPLEMENTATION
#include <stb_ds.h>

#define STB_DXT_IMPLEMENTATION
#include <stb_dxt.h>

#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_STDIO
#define STBI_FAILURE_USERMSG
#define STBI_ONLY_BMP
#define STBI_ONLY_JPEG
#define STBI_ONLY_PNG
#define STBI_ONLY_TGA
#include <stb_image.h>

/* In place of stb's own compressor, which takes four times as long. */
static unsigned char *compress_with_zlib(const unsigned char *bytes, int size, int *packed_size, int level)
{
    uLongf room = compressBound((uLong)size);
    unsigned char *packed = malloc(room);
    if (!packed || compress2(packed, &room, bytes, (uLong)size, level) != Z_OK) {
        free(packed);
        return NULL;
    }
    *packed_size = (int)room;
    return packed;
}

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBIW_ZLIB_COMPRESS compress_with_zlib
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

/* Debian's Dear ImGui links to these two, and needs stb_truetype to use the real packer rather than its own stand-in.
 */
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>

#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>
