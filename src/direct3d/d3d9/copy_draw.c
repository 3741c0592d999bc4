#include "d3d9/copy_draw.h"

#include <d3d9.h>

#include "common/fvf.h"

typedef struct Corner {
    float x, y, z, rhw;
    Vec3 coordinates;
} Corner;

/* The direction in which a cube map is read at (u, v) of a face. */
static Vec3 cube_direction(int face, float u, float v)
{
    const float s = 2 * u - 1, t = 2 * v - 1;
    const Vec3 directions[CUBE_FACE_COUNT] = {{1, -t, -s}, {-1, -t, s}, {s, 1, t},
                                              {s, -1, -t}, {s, -t, 1},  {-s, -t, -1}};
    return directions[face];
}

static int greatest_common_divisor(int a, int b)
{
    return b ? greatest_common_divisor(b, a % b) : a;
}

/* When a copy halves a picture, every pixel's centre lies on an edge between texels, and rounding would choose between
 * them. So points are read a little further on: by half the least distance that a centre can be short of an edge. */
static float tie_breaker(int from_length, int to_length, Filter filter)
{
    if (filter == FILTER_LINEAR || from_length == to_length)
        return 0;
    return 0.25f * (float)greatest_common_divisor(from_length, to_length) / (float)to_length;
}

static Corner corner_of(const TexelCopy *copy, bool right, bool bottom)
{
    const PixelBox from = copy->from, to = copy->to;
    const float x =
        (float)(right ? from.right : from.left) + tie_breaker(from.right - from.left, to.right - to.left, copy->filter);
    const float y = (float)(bottom ? from.bottom : from.top) +
                    tie_breaker(from.bottom - from.top, to.bottom - to.top, copy->filter);
    const float u = x / (float)texels_level_size(copy->source.width, copy->level);
    const float v = y / (float)texels_level_size(copy->source.height, copy->level);
    return (Corner){(float)(right ? to.right : to.left) - 0.5f, (float)(bottom ? to.bottom : to.top) - 0.5f, 0, 1,
                    copy->source.face_count == CUBE_FACE_COUNT ? cube_direction(copy->face, u, v) : (Vec3){u, v, 0}};
}

static const Texturing *keep_texturing(Frame *frame, const TexelCopy *copy)
{
    const StageFormula texel = {STAGE_SELECT_1,
                                {{.input = INPUT_CURRENT}, {.input = INPUT_TEXTURE}, {.input = INPUT_CURRENT}}};
    const TextureStage stage = {
        .color = texel,
        .alpha = texel,
        .texels = copy->source,
        .sampler = {ADDRESS_CLAMP, ADDRESS_CLAMP, .magnify = copy->filter, .minify = copy->filter,
                    .first_level = copy->level},
        .coordinates = {.kept = 3},
    };
    const Texturing texturing = {.stage_count = 1, .stages = FRAME_KEEP(frame, &stage)};
    frame_hold(frame, copy->source.block);
    return FRAME_KEEP(frame, &texturing);
}

bool copy_draw_record(Frame *frame, const Pass *pass, const TexelCopy *copy)
{
    static const Lighting unlit = {.enabled = false};
    static const Material no_material = {.power = 0};
    static const Fog clear_air = {.source = FOG_OFF, .curve = FOG_LINEAR};
    static const Output replace = {
        .alpha_comparison = COMPARE_ALWAYS, .depth_comparison = COMPARE_ALWAYS, .write_mask = 0xFFFFFFFF};

    unsigned stride;
    const VertexLayout layout = fvf_layout(D3DFVF_XYZRHW | D3DFVF_TEX1 | D3DFVF_TEXCOORDSIZE3(0), &stride);
    const Target target = pass_target(frame, pass);
    const Camera camera = {matrix_identity(), matrix_identity()};
    const Raster raster = {.viewport = {.width = target.width, .height = target.height, .max_z = 1},
                           .scissor = target_box(target),
                           .cull = CULL_NONE,
                           .fill = FILL_SOLID};
    Draw draw = {.topology = TOPOLOGY_TRIANGLE_STRIP,
                 .primitive_count = 2,
                 .vertices = {.stride = stride, .count = 4},
                 .world = matrix_identity(),
                 .is_copy = true,
                 .pass = pass,
                 .layout = FRAME_KEEP(frame, &layout),
                 .camera = FRAME_KEEP(frame, &camera),
                 .lighting = &unlit,
                 .material = &no_material,
                 .fog = &clear_air,
                 .raster = FRAME_KEEP(frame, &raster),
                 .texturing = keep_texturing(frame, copy),
                 .output = &replace};

    const Corner corners[] = {corner_of(copy, false, false), corner_of(copy, true, false), corner_of(copy, false, true),
                              corner_of(copy, true, true)};
    draw.vertices.block = frame_copy_bytes(frame, corners, sizeof corners, &draw.vertices.offset);
    if (draw.vertices.block)
        frame_add_draw(frame, &draw);
    return draw.vertices.block;
}
