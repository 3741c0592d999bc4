/* Which pixels a primitive covers, on each path. Every fragment adds 1 to blue, so the picture counts them. */
#include "base/random.h"
#include "gl/paths.h"

enum { WIDTH = 157, HEIGHT = 93, CELLS = 12, SIDE = CELLS + 1 };

typedef struct Vertex {
    float x, y, z, rhw;
    D3DCOLOR color;
} Vertex;

static IDirect3DDevice9 *begin_counting(void)
{
    IDirect3DDevice9 *device = scene_begin(WIDTH, HEIGHT);
    IDirect3DDevice9_SetRenderState(device, D3DRS_LIGHTING, FALSE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_ZENABLE, FALSE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_CULLMODE, D3DCULL_NONE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_ALPHABLENDENABLE, TRUE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_DESTBLEND, D3DBLEND_ONE);
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZRHW | D3DFVF_DIFFUSE);
    return device;
}

/* Both paths must draw once in each pixel of the box, and nowhere else. Ends the device. */
static void assert_covers_once(IDirect3DDevice9 *device, PixelBox box)
{
    Frame frame = scene_end(device);
    Renderer *const renderers[] = {gl_path, cpu_path};
    for (size_t i = 0; i < COUNT_OF(renderers); i++) {
        const Image *picture = paths_draw(renderers[i], &frame).color;
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++)
                if ((*image_at(picture, x, y) & 255) != box_contains(box, x, y))
                    fail_msg("the %s path drew (%d, %d) %u times", i ? "CPU" : "GL", x, y,
                             *image_at(picture, x, y) & 255);
    }
    frame_free(&frame);
}

static void draw_grid(IDirect3DDevice9 *device, const void *vertices, UINT stride)
{
    uint16_t indices[CELLS * CELLS][6];
    for (int cell = 0; cell < CELLS * CELLS; cell++) {
        static const int steps[2][6] = {{0, 1, SIDE, 1, SIDE + 1, SIDE}, {0, 1, SIDE + 1, 0, SIDE + 1, SIDE}};
        for (int k = 0; k < 6; k++)
            indices[cell][k] = (uint16_t)(cell / CELLS * SIDE + cell % CELLS + steps[cell % 3 == 0][k]);
    }
    IDirect3DDevice9_DrawIndexedPrimitiveUP(device, D3DPT_TRIANGLELIST, 0, SIDE * SIDE, 2 * CELLS * CELLS, indices,
                                            D3DFMT_INDEX16, vertices, stride);
}

/* -1..1 along the grid, shaken by too little to fold it. */
static float shaken(Random *random, int step)
{
    return 2 * ((float)step + random_between(random, -0.2f, 0.2f)) / CELLS - 1;
}

/* Corners on whole or half pixels put many samples exactly on an edge. */
TEST(a_mesh_in_pixels_touches_every_pixel_once)
{
    for (uint64_t seed = 1; seed <= 30; seed++) {
        Random random = {seed};
        float grain = (float[]){1, 0.5f, 1.0f / 1024}[seed % 3];
        Vertex vertices[SIDE * SIDE];
        for (int i = 0; i < SIDE * SIDE; i++) {
            float x = (0.5f + 0.6f * shaken(&random, i % SIDE)) * WIDTH;
            float y = (0.5f + 0.6f * shaken(&random, i / SIDE)) * HEIGHT;
            vertices[i] = (Vertex){grain * roundf(x / grain), grain * roundf(y / grain), 0.5f, 1, 1};
        }
        IDirect3DDevice9 *device = begin_counting();
        draw_grid(device, vertices, sizeof vertices[0]);
        assert_covers_once(device, (PixelBox){0, 0, WIDTH, HEIGHT});
    }
}

/* A slanted wall that reaches far past every side of the view, and behind the eye. */
TEST(a_clipped_mesh_touches_every_pixel_once)
{
    for (uint64_t seed = 1; seed <= 30; seed++) {
        Random random = {seed};
        float size = random_between(&random, 8, 60), slant = random_between(&random, -0.5f, 0.5f);
        struct {
            float x, y, z;
            D3DCOLOR color;
        } vertices[SIDE * SIDE];
        for (int i = 0; i < SIDE * SIDE; i++) {
            vertices[i].x = size * shaken(&random, i % SIDE);
            vertices[i].y = size * shaken(&random, i / SIDE);
            vertices[i].z = 3 + slant * vertices[i].x;
            vertices[i].color = 1;
        }
        D3DXMATRIX projection;
        IDirect3DDevice9 *device = begin_counting();
        IDirect3DDevice9_SetTransform(device, D3DTS_PROJECTION,
                                      D3DXMatrixPerspectiveFovLH(&projection, 1, 1.5f, 1, 20));
        IDirect3DDevice9_SetFVF(device, D3DFVF_XYZ | D3DFVF_DIFFUSE);
        draw_grid(device, vertices, sizeof vertices[0]);
        assert_covers_once(device, (PixelBox){0, 0, WIDTH, HEIGHT});
    }
}

TEST(samples_on_the_top_and_left_edges_are_inside)
{
    const Vertex quad[] = {{3, 2, 0, 1, 1}, {8, 2, 0, 1, 1}, {3, 7, 0, 1, 1}, {8, 7, 0, 1, 1}};
    IDirect3DDevice9 *device = begin_counting();
    IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLESTRIP, 2, quad, sizeof quad[0]);
    assert_covers_once(device, (PixelBox){3, 2, 8, 7});
}

static void assert_point_covers(float x, float y, float size, PixelBox box)
{
    DWORD size_bits;
    memcpy(&size_bits, &size, sizeof size_bits);
    IDirect3DDevice9 *device = begin_counting();
    IDirect3DDevice9_SetRenderState(device, D3DRS_POINTSIZE, size_bits);
    IDirect3DDevice9_SetRenderState(device, D3DRS_POINTSIZE_MIN, 0);
    IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_POINTLIST, 1, &(Vertex){x, y, 0, 1, 1}, sizeof(Vertex));
    assert_covers_once(device, box);
}

TEST(a_point_is_a_square_filled_like_a_triangle)
{
    assert_point_covers(10, 20, 1, (PixelBox){10, 20, 11, 21});
    assert_point_covers(10, 20, 4, (PixelBox){8, 18, 12, 22});
    assert_point_covers(10.5f, 20.5f, 1, (PixelBox){10, 20, 11, 21});
    assert_point_covers(10.3f, 20.5f, 2.5f, (PixelBox){10, 20, 12, 22});
    assert_point_covers(10.5f, 20.5f, 0.5f, (PixelBox){0});
}

TEST(a_point_shows_although_its_centre_is_off_screen)
{
    assert_point_covers(-10, 20, 30, (PixelBox){0, 5, 5, 35});
    assert_point_covers(-100.5f, 200.5f, LARGEST_POINT_SIZE, (PixelBox){0, 73, 28, HEIGHT});
    assert_point_covers(WIDTH + 90, 20, 200, (PixelBox){WIDTH - 10, 0, WIDTH, HEIGHT});
}

TEST(a_point_keeps_its_place_in_the_largest_viewport)
{
    IDirect3DDevice9 *device = begin_counting();
    IDirect3DDevice9_SetViewport(device, &(D3DVIEWPORT9){0, 0, LARGEST_VIEWPORT, LARGEST_VIEWPORT, 0, 1});
    IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_POINTLIST, 1, &(Vertex){150, 80, 0, 1, 1}, sizeof(Vertex));
    assert_covers_once(device, (PixelBox){150, 80, 151, 81});
}

TEST(the_largest_sixteen_bit_index_is_an_ordinary_vertex)
{
    static Vertex vertices[UINT16_MAX + 1];
    static const uint16_t indices[] = {0, 1, UINT16_MAX, 2};
    const Vertex corners[] = {{3, 2, 0, 1, 1}, {8, 2, 0, 1, 1}, {3, 7, 0, 1, 1}, {8, 7, 0, 1, 1}};
    for (size_t i = 0; i < COUNT_OF(indices); i++)
        vertices[indices[i]] = corners[i];
    IDirect3DDevice9 *device = begin_counting();
    IDirect3DDevice9_DrawIndexedPrimitiveUP(device, D3DPT_TRIANGLESTRIP, 0, COUNT_OF(vertices), 2, indices,
                                            D3DFMT_INDEX16, vertices, sizeof vertices[0]);
    assert_covers_once(device, (PixelBox){3, 2, 8, 7});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mesh_in_pixels_touches_every_pixel_once),
        cmocka_unit_test(a_clipped_mesh_touches_every_pixel_once),
        cmocka_unit_test(samples_on_the_top_and_left_edges_are_inside),
        cmocka_unit_test(a_point_is_a_square_filled_like_a_triangle),
        cmocka_unit_test(a_point_shows_although_its_centre_is_off_screen),
        cmocka_unit_test(a_point_keeps_its_place_in_the_largest_viewport),
        cmocka_unit_test(the_largest_sixteen_bit_index_is_an_ordinary_vertex),
    };
    return cmocka_run_group_tests(tests, paths_open, paths_close);
}
