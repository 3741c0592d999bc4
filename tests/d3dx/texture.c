/* texture.c: textures from files, filters, mip levels and copies between surfaces. */
#include <stb_image_write.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "d3dx/texture/resample.h"
#include "fixture.h"
#include "support/collect.h"

static IDirect3DTexture9 *load(const char *path, UINT size, D3DPOOL pool, D3DCOLOR color_key, D3DXIMAGE_INFO *info)
{
    IDirect3DTexture9 *texture;
    assert_ok(D3DXCreateTextureFromFileEx(device, path, size, size, D3DX_DEFAULT, 0, D3DFMT_UNKNOWN, pool, D3DX_DEFAULT,
                                          D3DX_DEFAULT, color_key, info, NULL, &texture));
    return texture;
}

TEST(every_format_loads_the_right_way_up_and_is_stretched_to_powers_of_two)
{
    static uint8_t rgb[60][100][3]; /* red above, blue below */
    for (int i = 0; i < 6000; i++)
        rgb[i / 100][i % 100][i < 3000 ? 0 : 2] = 255;
    Text files[4] = {0};
    stbi_write_bmp_to_func(collect_bytes, &files[D3DXIFF_BMP], 100, 60, 3, rgb);
    stbi_write_jpg_to_func(collect_bytes, &files[D3DXIFF_JPG], 100, 60, 3, rgb, 100);
    stbi_write_tga_to_func(collect_bytes, &files[D3DXIFF_TGA], 100, 60, 3, rgb);
    stbi_write_png_to_func(collect_bytes, &files[D3DXIFF_PNG], 100, 60, 3, rgb, 0);
    for (int format = 0; format < 4; format++) {
        Problem problem;
        D3DXIMAGE_INFO info;
        assert_true(file_write("A Picture", files[format].bytes, files[format].length, &problem));
        IDirect3DTexture9 *texture = load(".\\a picture", D3DX_DEFAULT, D3DPOOL_MANAGED, 0, &info);
        assert_true(info.Width == 100 && info.Height == 60 && info.Format == D3DFMT_X8R8G8B8);
        assert_int_equal(info.ImageFileFormat, format);
        assert_int_equal(IDirect3DTexture9_GetLevelCount(texture), 8);
        const Image *image = read_level(texture, 0);
        assert_true(image->width == 128 && image->height == 64);
        assert_near(color_unpack(*image_at(image, 120, 5)).r, 1, 0.02);
        assert_near(color_unpack(*image_at(image, 120, 58)).b, 1, 0.02);
        assert_near(color_unpack(read_level(texture, 7)->pixels[0]).r, 0.5, 0.02);
        IDirect3DTexture9_Release(texture);

        for (size_t size = files[format].length - 1; size > 0; size -= 1 + size / 50)
            assert_int_equal(D3DXCreateTextureFromFileInMemory(device, files[format].bytes, (UINT)size, &texture),
                             D3DXERR_INVALIDDATA);
        assert_null(texture);
        text_free(&files[format]);
    }
}

TEST(the_color_key_becomes_transparent_black_before_filtering)
{
    Problem problem;
    assert_true(image_write_png("key.png", &(Image){2, 1, (Argb[]){0xFFFF00FF, 0xFF00C800}}, &problem));
    IDirect3DTexture9 *texture = load("key.png", D3DX_DEFAULT, D3DPOOL_MANAGED, 0xFFFF00FF, NULL);
    assert_memory_equal(read_level(texture, 0)->pixels, ((Argb[]){0, 0xFF00C800}), 8);
    assert_int_equal(read_level(texture, 1)->pixels[0], 0x80006400);
    IDirect3DTexture9_Release(texture);

    texture = load("key.png", D3DX_DEFAULT, D3DPOOL_MANAGED, 0x00FF00FF, NULL); /* its alpha does not match */
    assert_int_equal(read_level(texture, 0)->pixels[0], 0xFFFF00FF);
    IDirect3DTexture9_Release(texture);
}

TEST(a_texture_in_the_default_pool_is_filled_although_it_cannot_be_locked)
{
    Problem problem;
    assert_true(image_write_png("teal.png", &(Image){1, 1, (Argb[]){0xFF008080}}, &problem));
    IDirect3DTexture9 *texture = load("teal.png", 4, D3DPOOL_DEFAULT, 0, NULL);
    ID3DXSprite *sprite;
    assert_ok(D3DXCreateSprite(device, &sprite));
    assert_ok(ID3DXSprite_Begin(sprite, 0));
    assert_ok(ID3DXSprite_Draw(sprite, texture, NULL, NULL, NULL, WHITE));
    assert_ok(ID3DXSprite_End(sprite));
    assert_int_equal(*image_at(read_back_buffer(), 3, 3), 0xFF008080);
    assert_string_equal(logged(), "");
    ID3DXSprite_Release(sprite);
    IDirect3DTexture9_Release(texture);
}

static void check_row(const Image *source, DWORD filter, const Argb *expected, int width)
{
    Image row = resample(source, width, 1, filter);
    assert_memory_equal(row.pixels, expected, (size_t)width * sizeof *expected);
    image_destroy(&row);
}

TEST(filters_give_the_means_worked_out_by_hand)
{
    const Image two = {2, 1, (Argb[]){0, 200}}, three = {3, 1, (Argb[]){30, 60, 120}},
                four = {4, 1, (Argb[]){0, 80, 160, 240}};
    check_row(&two, D3DX_FILTER_NONE, (Argb[]){0, 200, 0}, 3);
    check_row(&two, D3DX_FILTER_POINT, (Argb[]){0, 0, 200, 200}, 4);
    check_row(&two, D3DX_FILTER_LINEAR, (Argb[]){50, 50, 150, 150}, 4);
    check_row(&two, D3DX_FILTER_LINEAR | D3DX_FILTER_MIRROR, (Argb[]){0, 50, 150, 200}, 4);
    check_row(&three, D3DX_FILTER_BOX, (Argb[]){40, 100}, 2);
    check_row(&four, D3DX_FILTER_TRIANGLE, (Argb[]){80, 160}, 2); /* weights 1, 3, 3, 1, wrapping */
}

TEST(a_flat_color_stays_flat_at_any_size)
{
    Random random = {7};
    for (int i = 0; i < 300; i++) {
        int sizes[4];
        for (int k = 0; k < 4; k++)
            sizes[k] = 1 + (int)random_below(&random, 40);
        Image source = image_create(sizes[0], sizes[1]);
        for (size_t k = 0; k < image_pixel_count(&source); k++)
            source.pixels[k] = 0xFF8001FE;
        Image resized = resample(&source, sizes[2], sizes[3], D3DX_FILTER_POINT + (DWORD)i % 4);
        for (size_t k = 0; k < image_pixel_count(&resized); k++)
            assert_int_equal(resized.pixels[k], 0xFF8001FE);
        image_destroy(&source);
        image_destroy(&resized);
    }
}

TEST(surfaces_copy_between_areas_and_formats_and_mips_follow)
{
    IDirect3DTexture9 *source = create_texture(device, 2, 1, (D3DCOLOR[]){0xFF0000FF, 0xFFFF0000}), *target;
    IDirect3DSurface9 *from, *to;
    assert_ok(D3DXCreateTexture(device, 4, 2, D3DX_DEFAULT, 0, D3DFMT_R5G6B5, D3DPOOL_MANAGED, &target));
    IDirect3DTexture9_GetSurfaceLevel(source, 0, &from);
    IDirect3DTexture9_GetSurfaceLevel(target, 0, &to);
    assert_ok(
        D3DXLoadSurfaceFromSurface(to, NULL, &(RECT){2, 0, 4, 2}, from, NULL, &(RECT){1, 0, 2, 1}, D3DX_DEFAULT, 0));
    assert_ok(D3DXFilterTexture((IDirect3DBaseTexture9 *)target, NULL, 0, D3DX_DEFAULT));
    assert_memory_equal(read_level(target, 1)->pixels, ((Argb[]){BLACK, 0xFFFF0000}), 8);

    assert_int_equal(D3DXLoadSurfaceFromSurface(to, NULL, &(RECT){2, 0, 5, 2}, from, NULL, NULL, D3DX_DEFAULT, 0),
                     D3DERR_INVALIDCALL);
    assert_logged("rectangle-outside");
    IDirect3DSurface9_Release(from);
    IDirect3DSurface9_Release(to);
    IDirect3DTexture9_Release(source);
    IDirect3DTexture9_Release(target);
}

TEST(a_dds_cube_keeps_its_faces_and_its_own_levels)
{
    /* 2x2 and 1x1 for each face, of 32-bit pixels that count upwards. */
    DWORD file[32 + 30] = {MAKEFOURCC('D', 'D', 'S', ' '),
                           124,
                           0x21007,
                           2,
                           2,
                           [7] = 2,
                           [19] = 32,
                           0x41,
                           0,
                           32,
                           0xFF0000,
                           0xFF00,
                           0xFF,
                           0xFF000000,
                           0x401008,
                           0xFE00};
    for (DWORD i = 0; i < 30; i++)
        file[32 + i] = 0x80102000 + i;
    IDirect3DCubeTexture9 *cube;
    D3DLOCKED_RECT locked;
    for (UINT size = 1; size < sizeof file; size++)
        assert_int_equal(D3DXCreateCubeTextureFromFileInMemory(device, file, size, &cube), D3DXERR_INVALIDDATA);
    assert_ok(D3DXCreateCubeTextureFromFileInMemory(device, file, sizeof file, &cube));
    assert_ok(IDirect3DCubeTexture9_LockRect(cube, D3DCUBEMAP_FACE_NEGATIVE_Y, 1, &locked, NULL, D3DLOCK_READONLY));
    assert_int_equal(*(const DWORD *)locked.pBits, 0x80102000 + 3 * 5 + 4);
    IDirect3DCubeTexture9_UnlockRect(cube, D3DCUBEMAP_FACE_NEGATIVE_Y, 1);
    IDirect3DCubeTexture9_Release(cube);

    file[4] = 8193;
    assert_int_equal(D3DXGetImageInfoFromFileInMemory(file, sizeof file, NULL), D3DXERR_INVALIDDATA);
    assert_logged("image-too-large");
}

static int channel_error(Argb a, Argb b)
{
    int worst = 0;
    for (int shift = 0; shift < 32; shift += 8)
        worst = GREATER(worst, abs((int)(a >> shift & 255) - (int)(b >> shift & 255)));
    return worst;
}

/* A ramp of one hue lies on a line, which is what a block can hold. Every third pixel of the top rows is a hole. */
TEST(pixels_written_to_a_dxt_texture_come_back_nearly_as_they_were)
{
    enum { SIDE = 12, HALF_A_STEP_OF_4_BITS = 9 };
    Argb ramp[SIDE * SIDE];
    for (Argb i = 0; i < SIDE * SIDE; i++)
        ramp[i] = i < 2 * SIDE && i % 3 == 0 ? 0 : 0xFF204080 + i % SIDE * 0x060402;
    const D3DFORMAT formats[] = {D3DFMT_DXT1, D3DFMT_DXT3, D3DFMT_DXT5};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        IDirect3DTexture9 *texture;
        IDirect3DSurface9 *level, *plain;
        D3DLOCKED_RECT locked;
        assert_ok(D3DXCreateTexture(device, SIDE - 2, SIDE, 0, 0, formats[i], D3DPOOL_MANAGED, &texture));
        IDirect3DTexture9_GetSurfaceLevel(texture, 0, &level);
        const RECT parts[] = {{0, 0, SIDE, SIDE}, {5, 5, 10, 7}}; /* the second cuts through blocks */
        for (size_t k = 0; k < COUNT_OF(parts); k++)
            assert_ok(D3DXLoadSurfaceFromMemory(level, NULL, &parts[k], ramp, D3DFMT_A8R8G8B8, 4 * SIDE, NULL,
                                                &parts[k], D3DX_FILTER_NONE, 0));
        assert_ok(D3DXFilterTexture((IDirect3DBaseTexture9 *)texture, NULL, 0, D3DX_DEFAULT));

        IDirect3DDevice9_CreateOffscreenPlainSurface(device, SIDE - 1, SIDE - 1, D3DFMT_A8R8G8B8, D3DPOOL_SCRATCH,
                                                     &plain, NULL);
        assert_ok(
            D3DXLoadSurfaceFromSurface(plain, NULL, NULL, level, NULL, &(RECT){1, 1, SIDE, SIDE}, D3DX_FILTER_NONE, 0));
        IDirect3DSurface9_LockRect(plain, &locked, NULL, D3DLOCK_READONLY);
        for (int y = 1; y < SIDE; y++)
            for (int x = 1; x < SIDE; x++) {
                const Argb given = ramp[y * SIDE + x], got = ((Argb *)locked.pBits)[(y - 1) * (SIDE - 1) + x - 1];
                assert_int_equal(got >> 24, given >> 24);
                if (given && (y >= 4 || formats[i] == D3DFMT_DXT1)) /* elsewhere a hole's black is on the line too */
                    assert_in_range(channel_error(got, given), 0, HALF_A_STEP_OF_4_BITS);
            }
        IDirect3DSurface9_UnlockRect(plain);
        IDirect3DSurface9_Release(plain);
        IDirect3DSurface9_Release(level);
        IDirect3DTexture9_Release(texture);
    }
}

TEST(a_dxt_file_fills_every_level_of_a_texture_that_cannot_be_locked)
{
    const DWORD file[34] = {
        MAKEFOURCC('D', 'D', 'S', ' '), 124, 0x1007, 4, 4, [19] = 32, 4, D3DFMT_DXT1, [32] = 0xF800};
    IDirect3DTexture9 *texture;
    assert_ok(D3DXCreateTextureFromFileInMemoryEx(device, file, sizeof file, 0, 0, 0, 0, D3DFMT_UNKNOWN,
                                                  D3DPOOL_DEFAULT, D3DX_DEFAULT, D3DX_DEFAULT, 0, NULL, NULL,
                                                  &texture));
    const float point[] = {3, 3, 0, 1};
    IDirect3DDevice9_SetTexture(device, 0, (IDirect3DBaseTexture9 *)texture);
    IDirect3DDevice9_SetSamplerState(device, 0, D3DSAMP_MIPFILTER, D3DTEXF_POINT);
    IDirect3DDevice9_SetSamplerState(device, 0, D3DSAMP_MAXMIPLEVEL, 2);
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZRHW);
    IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_POINTLIST, 1, point, sizeof point);
    assert_int_equal(*image_at(read_back_buffer(), 3, 3), 0xFFFF0000);
    IDirect3DTexture9_Release(texture);
}

TEST(a_missing_image_is_logged_once_with_where_it_was_sought)
{
    IDirect3DTexture9 *texture;
    for (int frame = 0; frame < 3; frame++)
        assert_int_equal(D3DXCreateTextureFromFileW(device, L"crate.jpg", &texture), D3DXERR_INVALIDDATA);
    assert_logged("file-missing");
    assert_contains(logged(), "\"crate.jpg\" from the folder /");
    assert_ptr_equal(strchr(logged(), '\n'), strrchr(logged(), '\n'));
    assert_int_equal(D3DXCreateTextureFromFile(device, NULL, &texture), D3DERR_INVALIDCALL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DEVICE_TEST(every_format_loads_the_right_way_up_and_is_stretched_to_powers_of_two),
        DEVICE_TEST(the_color_key_becomes_transparent_black_before_filtering),
        DEVICE_TEST(a_texture_in_the_default_pool_is_filled_although_it_cannot_be_locked),
        DEVICE_TEST(filters_give_the_means_worked_out_by_hand),
        DEVICE_TEST(a_flat_color_stays_flat_at_any_size),
        DEVICE_TEST(surfaces_copy_between_areas_and_formats_and_mips_follow),
        DEVICE_TEST(a_dds_cube_keeps_its_faces_and_its_own_levels),
        DEVICE_TEST(pixels_written_to_a_dxt_texture_come_back_nearly_as_they_were),
        DEVICE_TEST(a_dxt_file_fills_every_level_of_a_texture_that_cannot_be_locked),
        DEVICE_TEST(a_missing_image_is_logged_once_with_where_it_was_sought),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
