/* A pixel's history: worked by hand, and against the picture on random scenes. */
#include "inspect/pixel_history.h"

#include <southpaw.h>

#include "d3d9/recorder.h"
#include "gl/random_scene.h"
#include "inspect/quads.h"
#include "inspect/trace.h"

TEST(each_triangle_over_a_pixel_is_listed_with_the_test_that_rejected_it)
{
    IDirect3DDevice9 *device = quads_begin();
    quads_draw(device, (Quad){.color = RED});
    quads_draw(device, (Quad){.z = 1, .color = GREEN});
    quads_draw(device, (Quad){.z = -1, .color = GREEN, .backwards = true});
    quads_draw(device, (Quad){.x = -3, .color = GREEN}); /* misses the pixel */
    SET_STATE(ALPHATESTENABLE, TRUE);
    SET_STATE(ALPHAFUNC, D3DCMP_GREATER);
    quads_draw(device, (Quad){.color = 0x0000FF00u});
    SET_STATE(STENCILENABLE, TRUE);
    SET_STATE(STENCILFUNC, D3DCMP_NEVER);
    quads_draw(device, (Quad){.color = GREEN});
    SET_STATE(STENCILENABLE, FALSE);
    SET_STATE(ALPHABLENDENABLE, TRUE);
    SET_STATE(DESTBLEND, D3DBLEND_ONE);
    quads_draw(device, (Quad){.color = GREEN});
    SET_STATE(SCISSORTESTENABLE, TRUE);
    IDirect3DDevice9_SetScissorRect(device, &(RECT){0, 0, 8, 8});
    quads_draw(device, (Quad){.color = GREEN});
    Frame frame = scene_end(device);

    static const struct {
        uint32_t draw;
        const char *result;
        Argb after;
    } expected[] = {{0, "written", RED},           {1, "failed depth test", RED},   {2, "culled", RED},
                    {4, "failed alpha test", RED}, {5, "failed stencil test", RED}, {6, "written", 0xFFFFFF00u},
                    {7, "scissored", 0xFFFFFF00u}};
    enum { CLEARS = 2 };
    PixelHistory history = {0};
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
        pixel_history_find(&history, quads_survey(&frame, kind), quads_probe(), 40, 24);
        assert_int_equal(arrlenu(history.entries), CLEARS + COUNT_OF(expected));
        assert_string_equal(history_entry_result(&history.entries[1]), "cleared");
        for (size_t i = 0; i < COUNT_OF(expected); i++) {
            const HistoryEntry *entry = &history.entries[CLEARS + i];
            assert_int_equal(entry->event.command.index, expected[i].draw);
            assert_string_equal(history_entry_result(entry), expected[i].result);
            assert_int_equal(entry->event.after.color, expected[i].after);
        }

        /* A fan's first triangle has corners 1, 2, 0: (48, 16), (48, 48) and (16, 16). */
        const PixelEvent *first = &history.entries[CLEARS].event;
        assert_int_equal(first->primitive, 0);
        assert_int_equal(first->before.color, QUADS_BACKDROP);
        assert_near(first->weights.x, 0.5, 1e-4);
        assert_near(first->weights.y, 0.25, 1e-4);
        assert_near(first->weights.z, 0.25, 1e-4);
        assert_near(first->depth, 1.05 * 0.75, 1e-5);
    }
    pixel_history_free(&history);
    frame_free(&frame);
}

TEST(the_history_describes_the_path_that_is_asked)
{
    IDirect3DDevice9 *device = quads_begin();
    quads_draw(device, (Quad){.color = RED});
    Frame frame = scene_end(device);
    PixelHistory history = {0};
    renderer_set_conversion(gl_path, (Convention){0}, MISTAKE_BIT(MISTAKE_FRONT_FACE_WRONG));
    pixel_history_find(&history, quads_survey(&frame, RENDERER_GL), quads_probe(), 40, 24);
    renderer_set_conversion(gl_path, (Convention){0}, 0);
    assert_true(arrlast(history.entries).culled);
    assert_true(pixel_history_explains(&history, QUADS_BACKDROP));
    assert_false(pixel_history_explains(&history, RED));
    pixel_history_free(&history);
    frame_free(&frame);
}

/* A unit is 8 pixels, so the square runs from 16.25 to 48.25 each way. It holds the whole numbers 17 to 48, and the
 * halves 16.5 to 47.5. Its corner is at 16.25 either way. */
TEST(pixel_centers_decide_which_pixels_are_covered_and_move_no_vertex)
{
    PixelHistory history = {0};
    for (int halves = 0; halves < 2; halves++) {
        IDirect3DDevice9 *device = quads_begin();
        southpaw_set_pixel_centers(device, halves ? SOUTHPAW_CENTERS_AT_HALVES : SOUTHPAW_CENTERS_AT_INTEGERS);
        quads_draw(device, (Quad){.x = 1.0f / 32, .y = -1.0f / 32, .color = RED});
        Frame frame = scene_end(device);
        const PixelBox box = halves ? (PixelBox){16, 16, 48, 48} : (PixelBox){17, 17, 49, 49};
        for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
            const Image *picture = paths_draw(kind == RENDERER_GL ? gl_path : cpu_path, &frame).color;
            for (int i = 0; i < QUADS_SIZE * QUADS_SIZE; i++)
                assert_int_equal(picture->pixels[i] == RED, box_contains(box, i % QUADS_SIZE, i / QUADS_SIZE));

            const Survey *survey = quads_survey(&frame, kind);
            const VertexTrace trace = trace_vertex(survey->path, 0, 0);
            assert_near(trace.places[SPACE_CLIP][0], -2 + 1.0 / 32, 1e-5);
            assert_near(trace.places[SPACE_SCREEN][0], 16.25, 1e-4);
            assert_near(trace.places[SPACE_SCREEN][1], 16.25, 1e-4);
            for (int i = 16; i <= 48; i += 32) {
                pixel_history_find(&history, survey, quads_probe(), i, i);
                assert_int_equal(arrlast(history.entries).event.after.color == RED, box_contains(box, i, i));
            }
        }
        frame_free(&frame);
    }
    pixel_history_free(&history);
}

/* The lamp is at the eye, 4 from the square. Pixel (44, 32) shows the point 1.5 to the right, so the light comes in at
 * an angle a with cos a = 4 / sqrt(4^2 + 1.5^2). H is L there, so N.H = cos a; and R.E = cos 2a. The corners have only
 * cos a = 4 / sqrt(24), which is all that Gouraud shading can give any pixel. */
TEST(a_pixel_is_lit_at_its_own_place_with_either_highlight)
{
    PixelHistory history = {0};
    for (int i = 0; i < 4; i++) {
        const bool per_pixel = i / 2, phong = i % 2;
        IDirect3DDevice9 *device = quads_begin();
        SET_STATE(LIGHTING, TRUE);
        SET_STATE(SPECULARENABLE, TRUE);
        IDirect3DDevice9_SetMaterial(device, &(D3DMATERIAL9){.Specular = {0, 1, 0, 1}, .Power = 3});
        IDirect3DDevice9_SetLight(device, 0,
                                  &(D3DLIGHT9){.Type = D3DLIGHT_POINT,
                                               .Diffuse = {1, 1, 1, 1},
                                               .Specular = {1, 1, 1, 1},
                                               .Position = {0, 0, -4},
                                               .Range = 100,
                                               .Attenuation0 = 1});
        IDirect3DDevice9_LightEnable(device, 0, TRUE);
        southpaw_set_lighting(device, per_pixel ? SOUTHPAW_LIGHTING_PER_PIXEL : SOUTHPAW_LIGHTING_PER_VERTEX);
        southpaw_set_highlight(device, phong ? SOUTHPAW_HIGHLIGHT_PHONG : SOUTHPAW_HIGHLIGHT_BLINN);
        assert_int_equal(southpaw_set_lighting(device, (SouthpawLighting)2), D3DERR_INVALIDCALL);
        assert_int_equal(southpaw_set_highlight(device, (SouthpawHighlight)2), D3DERR_INVALIDCALL);
        quads_draw(device, (Quad){.color = RED});
        SET_STATE(SHADEMODE, D3DSHADE_FLAT);
        quads_draw(device, (Quad){.x = 99});
        Frame frame = scene_end(device);
        assert_false(frame.draws[1].lighting->per_pixel);

        const double cos_a = 4 / sqrt(per_pixel ? 18.25 : 24), cosine = phong ? 2 * cos_a * cos_a - 1 : cos_a;
        for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
            const Argb drawn = *image_at(paths_draw(kind == RENDERER_GL ? gl_path : cpu_path, &frame).color, 44, 32);
            assert_near(color_unpack(drawn).r, cos_a, 1.0 / 255);
            assert_near(color_unpack(drawn).g, pow(cosine, 3), 1.0 / 255);

            pixel_history_find(&history, quads_survey(&frame, kind), quads_probe(), 44, 32);
            assert_true(pixel_history_explains(&history, drawn));
            if (!per_pixel)
                continue;
            const PixelEvent *event = &arrlast(history.entries).event;
            assert_near(event->view_position.x, 1.5, 1e-3);
            assert_near(event->view_position.z, 4, 1e-3);
            assert_near(event->normal.z, -1, 1e-5);
            assert_near(event->lights[0].n_dot_l, cos_a, 1e-4);
            assert_near(event->lights[0].n_dot_h, cosine, 1e-4);
        }
        frame_free(&frame);
    }
    pixel_history_free(&history);
}

TEST(pixel_centers_hold_until_the_device_is_reset)
{
    IDirect3DDevice9 *device = quads_begin();
    assert_int_equal(southpaw_set_pixel_centers(device, SOUTHPAW_CENTERS_AT_HALVES), D3D_OK);
    assert_int_equal(southpaw_set_pixel_centers(device, (SouthpawPixelCenters)2), D3DERR_INVALIDCALL);
    IDirect3DDevice9_SetViewport(device, &(D3DVIEWPORT9){0, 0, 8, 8, 0, 1});
    quads_draw(device, (Quad){0});
    assert_near(recorder_frame(device)->draws[0].raster->viewport.center_x, 0.5, 0);

    IDirect3DDevice9_EndScene(device);
    assert_int_equal(
        IDirect3DDevice9_Reset(device,
                               &(D3DPRESENT_PARAMETERS){.BackBufferWidth = 8, .BackBufferHeight = 8, .Windowed = TRUE}),
        D3D_OK);
    IDirect3DDevice9_BeginScene(device);
    quads_draw(device, (Quad){0});
    assert_near(recorder_frame(device)->draws[0].raster->viewport.center_x, 0, 0);
    IDirect3DDevice9_Release(device);
}

/* Depth is 1.05 (1 - 1 / distance). At 4 that is 51608.8 steps of 16 bits, and each 0.0001 further adds 0.43 steps. So
 * 4.0001 rounds to the same 51609, and 4.0003 to 51610. */
TEST(a_depth_that_does_not_explain_its_result_gets_a_sentence)
{
    static const struct {
        float z;
        D3DCMPFUNC test;
        const char *sentence;
    } cases[] = {
        {0.0001f, D3DCMP_LESSEQUAL, "Both depths round to 0.78750288 in 16 bits, and the test is ≤, so draw 1 wins."},
        {0.0001f, D3DCMP_LESS, "Both depths round to 0.78750288 in 16 bits, and the test is <, so draw 1 loses."},
        {0, D3DCMP_LESS,
         "Its depth is stored as 0.78750288, the same as the one there, and the test is <, so draw 1 loses."},
        {0.0003f, D3DCMP_LESSEQUAL, ""},
        {1, D3DCMP_ALWAYS, "Draw 1 has the greater depth, but no depth test."},
    };
    PixelHistory history = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        IDirect3DDevice9 *device = quads_begin();
        quads_draw(device, (Quad){.color = RED});
        SET_STATE(ZFUNC, cases[i].test);
        quads_draw(device, (Quad){.z = cases[i].z, .color = GREEN});
        Frame frame = scene_end(device);
        frame.target.depth_format = DEPTH_16;
        for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
            Text sentences = {0};
            pixel_history_find(&history, quads_survey(&frame, kind), quads_probe(), 40, 26);
            for (size_t entry = 0; entry < arrlenu(history.entries); entry++)
                history_explain_depth(&frame, &history, entry, &sentences);
            assert_string_equal(text_string(&sentences), cases[i].sentence);
            text_free(&sentences);
        }
        frame_free(&frame);
    }
    pixel_history_free(&history);
}

static void assert_unbroken(const PixelHistory *history)
{
    for (size_t i = 1; i < arrlenu(history->entries); i++) {
        const PixelState left = history->entries[i - 1].event.after, found = history->entries[i].event.before;
        assert_true(left.color == found.color && left.depth == found.depth && left.stencil == found.stencil);
    }
}

TEST(the_last_entry_is_the_color_and_depth_of_the_picture)
{
    enum { SCENES = 60, PIXELS = 50 };
    PixelHistory history = {0};
    Random random = {3};
    size_t fragments = 0;
    for (uint64_t seed = 0; seed < SCENES; seed++) {
        Frame frame = random_scene(seed);
        const Shot shot = paths_draw(cpu_path, &frame);
        const Survey *survey = quads_survey(&frame, RENDERER_CPU);
        for (int i = 0; i < PIXELS; i++) {
            const int x = (int)random_below(&random, SCENE_WIDTH), y = (int)random_below(&random, SCENE_HEIGHT);
            pixel_history_find(&history, survey, quads_probe(), x, y);
            const PixelState last = arrlast(history.entries).event.after;
            if (last.color != *image_at(shot.color, x, y) || last.depth != shot.depth[y * SCENE_WIDTH + x])
                fail_msg("scene %d, pixel %d,%d: %08X, not %08X", (int)seed, x, y, last.color,
                         *image_at(shot.color, x, y));
            assert_unbroken(&history);
            fragments += arrlenu(history.entries) - arrlenu(frame.clears);
        }
        frame_free(&frame);
    }
    assert_true(fragments > SCENES * PIXELS / 4);
    pixel_history_free(&history);
}

TEST(table_fog_reads_a_depth_that_is_outside_the_view_volume)
{
    const float corners[][4] = {{0, 0, -0.5f, 1}, {99, 0, -0.5f, 1}, {0, 99, -0.5f, 1}};
    IDirect3DDevice9 *device = quads_begin();
    D3DXMATRIX identity;
    IDirect3DDevice9_SetTransform(device, D3DTS_PROJECTION, D3DXMatrixIdentity(&identity));
    SET_STATE(ZENABLE, FALSE);
    SET_STATE(FOGENABLE, TRUE);
    SET_STATE(FOGTABLEMODE, D3DFOG_LINEAR);
    SET_STATE(FOGSTART, bits_of(-1));
    SET_STATE(FOGEND, bits_of(0));
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZRHW);
    IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLELIST, 1, corners, sizeof *corners);
    Frame frame = scene_end(device);

    PixelHistory history = {0};
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
        pixel_history_find(&history, quads_survey(&frame, kind), quads_probe(), 20, 20);
        assert_string_equal(history_entry_result(&arrlast(history.entries)), "written");
        assert_near(arrlast(history.entries).event.depth, -0.5, 1e-5);
        assert_near(arrlast(history.entries).event.fog, 0.5, 1e-3);
    }
    pixel_history_free(&history);
    frame_free(&frame);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(table_fog_reads_a_depth_that_is_outside_the_view_volume),
        cmocka_unit_test(each_triangle_over_a_pixel_is_listed_with_the_test_that_rejected_it),
        cmocka_unit_test(the_history_describes_the_path_that_is_asked),
        cmocka_unit_test(pixel_centers_decide_which_pixels_are_covered_and_move_no_vertex),
        cmocka_unit_test(a_pixel_is_lit_at_its_own_place_with_either_highlight),
        cmocka_unit_test(pixel_centers_hold_until_the_device_is_reset),
        cmocka_unit_test(a_depth_that_does_not_explain_its_result_gets_a_sentence),
        cmocka_unit_test(the_last_entry_is_the_color_and_depth_of_the_picture),
    };
    return cmocka_run_group_tests(tests, paths_open, quads_close);
}
