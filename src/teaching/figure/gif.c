#include "figure/gif.h"

#include <cgif.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/output.h"
#include "figure/color_table.h"

enum { MOST_PREVIEWS = 12 };

static const OutputKind GIF_FILE = {"a GIF", "GIF8"};

struct Gif {
    char *filename;
    int width, height;
    int preview_count, frame_count, added;
    ColorTable colors;
    uint8_t *indices;
    CGIF *encoder;
    Text bytes;
};

Gif *gif_create(const char *filename, int width, int height, int frame_count, Problem *problem)
{
    if (width * height > GIF_MOST_PIXELS) {
        problem_refuse(problem, "animation-too-large",
                       "%dx%d is over the limit for a GIF; give at most as many pixels as 1920x1080", width, height);
        return NULL;
    }
    if (!output_can_replace(filename, GIF_FILE, problem))
        return NULL;
    Gif *gif = memory_allocate(1, sizeof *gif);
    *gif = (Gif){.filename = memory_copy_string(filename),
                 .width = width,
                 .height = height,
                 .preview_count = LESSER(frame_count, MOST_PREVIEWS),
                 .frame_count = frame_count,
                 .indices = memory_allocate((size_t)width, (size_t)height)};
    return gif;
}

void gif_destroy(Gif *gif)
{
    if (!gif)
        return;
    if (gif->encoder)
        cgif_close(gif->encoder);
    color_table_free(&gif->colors);
    text_free(&gif->bytes);
    free(gif->indices);
    free(gif->filename);
    free(gif);
}

bool gif_is_whole(const Gif *gif)
{
    return gif->added == gif->preview_count + gif->frame_count;
}

bool gif_is_choosing_colors(const Gif *gif)
{
    return gif->added < gif->preview_count;
}

int gif_wanted_frame(const Gif *gif)
{
    return gif_is_choosing_colors(gif) ? gif->added * gif->frame_count / gif->preview_count
                                       : gif->added - gif->preview_count;
}

float gif_progress(const Gif *gif)
{
    return (float)gif->added / (float)(gif->preview_count + gif->frame_count);
}

static int keep_bytes(void *text, const uint8_t *bytes, size_t count)
{
    text_append_bytes(text, (const char *)bytes, count);
    return 0;
}

static void start_encoding(Gif *gif)
{
    color_table_choose(&gif->colors);
    gif->encoder = memory_require(cgif_newgif(&(CGIF_Config){.pGlobalPalette = gif->colors.rgb[0],
                                                             .numGlobalPaletteEntries = (uint16_t)gif->colors.count,
                                                             .width = (uint16_t)gif->width,
                                                             .height = (uint16_t)gif->height,
                                                             .attrFlags = CGIF_ATTR_IS_ANIMATED,
                                                             .numLoops = CGIF_INFINITE_LOOP,
                                                             .pWriteFn = keep_bytes,
                                                             .pContext = &gif->bytes}));
}

static bool refuse_encoding(const Gif *gif, Problem *problem)
{
    return problem_refuse(problem, "animation-too-large",
                          "%s would be over the limit of %d MB, or the memory; make it shorter or smaller",
                          gif->filename, GIF_MOST_MEGABYTES);
}

static bool finish(Gif *gif, Problem *problem)
{
    const bool closed = cgif_close(gif->encoder) == CGIF_OK;
    gif->encoder = NULL;
    return closed ? output_write(gif->filename, GIF_FILE, gif->bytes.bytes, gif->bytes.length, problem)
                  : refuse_encoding(gif, problem);
}

bool gif_add(Gif *gif, const Image *picture, Problem *problem)
{
    if (gif_is_choosing_colors(gif)) {
        color_table_count(&gif->colors, picture);
        if (++gif->added == gif->preview_count)
            start_encoding(gif);
        return true;
    }
    color_table_spell(&gif->colors, picture, gif->indices);
    CGIF_FrameConfig frame = {.pImageData = gif->indices,
                              .delay = 100 / GIF_FRAMES_PER_SECOND,
                              .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW};
    if (cgif_addframe(gif->encoder, &frame) != CGIF_OK || gif->bytes.length > (size_t)GIF_MOST_MEGABYTES * MEGABYTE)
        return refuse_encoding(gif, problem);
    gif->added++;
    return !gif_is_whole(gif) || finish(gif, problem);
}
