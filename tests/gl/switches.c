/* A switch changes the uniforms and the shader but not the picture. A mistake changes the picture. */
#include "gl/paths.h"
#include "gl/visit.h"

TEST(no_setting_of_the_switches_changes_the_picture)
{
    Frame frame = revealing_scene();
    for (int number = 0; number < CONVENTION_COUNT; number++) {
        renderer_set_conversion(gl_path, convention_at(number), 0);
        assert_true(paths_compare(&frame).agree);
    }
    frame_free(&frame);
}

TEST(every_mistake_changes_the_picture)
{
    Frame frame = revealing_scene();
    for (Mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        renderer_set_conversion(gl_path, (Convention){0}, MISTAKE_BIT(mistake));
        if (mistake == MISTAKE_TARGET_UPSIDE_DOWN) /* this scene has no render target; see lessons/targets.c */
            assert_true(paths_compare(&frame).agree);
        else if (paths_compare(&frame).agree)
            fail_msg("%s does not show", mistake_info(mistake)->name);
    }
    frame_free(&frame);
}

/* With the camera on the mirror's plane and no culling, the picture is the right one turned left for right. */
TEST(the_gl_camera_on_unflipped_data_draws_the_mirror_image)
{
    static const float triangle[][3] = {{-0.83f, -0.51f, 0.5f}, {-0.62f, 0.73f, 0.4f}, {0.31f, -0.24f, 0.6f}};
    IDirect3DDevice9 *device = scene_begin(64, 48);
    IDirect3DDevice9_SetRenderState(device, D3DRS_LIGHTING, FALSE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_CULLMODE, D3DCULL_NONE);
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZ);
    IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLELIST, 1, triangle, sizeof triangle[0]);
    Frame frame = scene_end(device);

    renderer_set_conversion(gl_path, (Convention){0}, mistakes_forgetting(SWITCH_HANDEDNESS));
    const Image *wrong = paths_draw(gl_path, &frame).color, *right = paths_draw(cpu_path, &frame).color;
    assert_int_equal(*image_at(right, 20, 24), 0xFFFFFFFF);
    for (int y = 0; y < 48; y++)
        for (int x = 1; x < 64; x++) /* the middle of the view is the sample of column 32 */
            assert_int_equal(*image_at(wrong, x, y), *image_at(right, 64 - x, y));
    frame_free(&frame);
}

/* OpenGL hands a uniform back column by column, whichever way it was sent. */
TEST(the_shader_holds_the_matrix_that_the_panel_shows)
{
    Frame frame = revealing_scene();
    GlBackend *gl = renderer_gl(gl_path);
    const Draw *draw = &frame.draws[0];
    const D3dMatrix *matrices[] = {&draw->world, &draw->camera->view, &draw->camera->projection};
    const char *const names[] = {"world", "view", "projection"};

    for (int number = 0; number < CONVENTION_COUNT; number++) {
        renderer_set_conversion(gl_path, convention_at(number), 0);
        paths_draw(gl_path, &frame);
        Variant variant = variant_for_drawing(gl_conversion(gl), draw, false);
        GLuint program = programs_find(&gl->programs, &variant)->name;
        for (MatrixRole role = 0; role < MATRIX_ROLE_COUNT; role++) {
            float held[16];
            glGetUniformfv(program, glGetUniformLocation(program, names[role]), held);
            GlMatrix shown = conversion_step(gl_conversion(gl), role, matrices[role], STEP_OPENGL);
            for (int i = 0; i < 16; i++)
                assert_near(held[i], shown.m[i % 4][i / 4], 0);
        }
    }
    frame_free(&frame);
}

TEST(a_rehearsal_leaves_the_picture_alone_and_a_switch_nothing_to_compile)
{
    Frame frame = revealing_scene();
    Problem problem;
    Renderer *renderer = renderer_create(RENDERER_GL, &problem);
    GlBackend *gl = renderer_gl(renderer);
    const Image *before = paths_draw(renderer, &frame).color;
    const Convention switched = {.left_handed = true};
    const Conversion right = conversion_create(switched, 0),
                     wrong = conversion_create((Convention){0}, mistakes_forgetting(SWITCH_HANDEDNESS));
    for (int traces = 0; traces < 2; traces++) {
        assert_true(gl_rehearse(gl, frame.target, frame.draws, &right, traces));
        assert_false(gl_rehearse(gl, frame.target, frame.draws, &right, traces));
    }
    Draw overbearing = frame.draws[0]; /* neither culled nor tested, so it would show */
    Raster raster = *overbearing.raster;
    raster.cull = CULL_NONE;
    overbearing.raster = &raster;
    overbearing.output =
        &(Output){.alpha_comparison = COMPARE_ALWAYS, .depth_comparison = COMPARE_ALWAYS, .write_mask = ~0u};
    assert_true(gl_rehearse(gl, frame.target, &overbearing, &wrong, false));
    Image after = image_create(before->width, before->height);
    gl_read_color(gl, NULL, &after);
    assert_memory_equal(after.pixels, before->pixels, image_pixel_count(before) * sizeof(Argb));
    assert_false(gl_conversion(gl)->convention.left_handed);

    const size_t compiled = hmlenu(gl->programs.by_variant);
    renderer_set_conversion(renderer, switched, 0);
    paths_draw(renderer, &frame);
    gl_trace_vertices(gl, frame.draws, 0, 1, &(TracedVertex){0});
    assert_int_equal(hmlenu(gl->programs.by_variant), compiled);
    image_destroy(&after);
    renderer_destroy(renderer);
    frame_free(&frame);
}

TEST(the_quoted_lines_follow_the_switches)
{
    GlBackend *gl = renderer_gl(gl_path);
    gl_set_conversion(gl, (Convention){0}, 0);
    PositionLines lines = gl_position_lines(gl);
    assert_string_equal(lines.flip, "position.z = -position.z;");
    assert_string_equal(lines.product, "clip = projection * (view * (world * position));");
    assert_string_equal(lines.remap, "");
    assert_non_null(strstr(lines.upload, "GL_FALSE"));

    gl_set_conversion(gl, convention_at(CONVENTION_COUNT - 1), 0);
    lines = gl_position_lines(gl);
    assert_string_equal(lines.flip, "");
    assert_string_equal(lines.product, "clip = position * world * view * projection;");
    assert_string_equal(lines.remap, "clip.z = 2.0 * clip.z - clip.w;");
    assert_non_null(strstr(lines.upload, "GL_TRUE"));

    gl_set_conversion(gl, (Convention){0}, mistakes_forgetting(SWITCH_VECTORS));
    assert_string_equal(gl_position_lines(gl).product, "clip = world * (view * (projection * position));");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_setting_of_the_switches_changes_the_picture),
        cmocka_unit_test(every_mistake_changes_the_picture),
        cmocka_unit_test(the_gl_camera_on_unflipped_data_draws_the_mirror_image),
        cmocka_unit_test(the_shader_holds_the_matrix_that_the_panel_shows),
        cmocka_unit_test(a_rehearsal_leaves_the_picture_alone_and_a_switch_nothing_to_compile),
        cmocka_unit_test(the_quoted_lines_follow_the_switches),
    };
    return cmocka_run_group_tests(tests, paths_open, paths_close);
}
