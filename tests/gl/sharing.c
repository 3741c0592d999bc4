/* A back end shares its context with others, and leaves the driver alone when nothing has changed. */
#include "gl/paths.h"
#include "platform/gl_context.h"
#include "platform/window.h"

static int uploads;
static PFNGLBUFFERDATAPROC real_buffer_data;
static PFNGLTEXIMAGE2DPROC real_tex_image;

static void GLAD_API_PTR count_buffer_data(GLenum target, GLsizeiptr size, const void *data, GLenum usage)
{
    uploads++;
    real_buffer_data(target, size, data, usage);
}

static void GLAD_API_PTR count_tex_image(GLenum target, GLint level, GLint internal_format, GLsizei width,
                                         GLsizei height, GLint border, GLenum format, GLenum type, const void *texels)
{
    uploads++;
    real_tex_image(target, level, internal_format, width, height, border, format, type, texels);
}

static int uploads_to_draw(const Frame *frame)
{
    real_buffer_data = glad_glBufferData;
    real_tex_image = glad_glTexImage2D;
    glad_glBufferData = count_buffer_data;
    glad_glTexImage2D = count_tex_image;
    uploads = 0;
    paths_draw(gl_path, frame);
    glad_glBufferData = real_buffer_data;
    glad_glTexImage2D = real_tex_image;
    return uploads;
}

/* Fills the view with a texture of one white texel. */
static Frame textured_scene(UINT texture_size)
{
    static const float triangle[][3] = {{-1, -1, 0}, {-1, 9, 0}, {9, -1, 0}};
    IDirect3DDevice9 *device = scene_begin(8, 8);
    IDirect3DTexture9 *texture = NULL;
    D3DLOCKED_RECT locked;
    IDirect3DDevice9_CreateTexture(device, texture_size, texture_size, 1, 0, D3DFMT_A8R8G8B8, D3DPOOL_MANAGED, &texture,
                                   NULL);
    IDirect3DTexture9_LockRect(texture, 0, &locked, NULL, 0);
    memset(locked.pBits, 255, sizeof(Argb));
    IDirect3DTexture9_UnlockRect(texture, 0);
    IDirect3DDevice9_SetTexture(device, 0, (IDirect3DBaseTexture9 *)texture);
    IDirect3DTexture9_Release(texture);
    IDirect3DDevice9_SetRenderState(device, D3DRS_LIGHTING, FALSE);
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZ);
    IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLELIST, 1, triangle, sizeof triangle[0]);
    return scene_end(device);
}

TEST(only_what_has_changed_is_uploaded)
{
    Frame frame = textured_scene(1);
    assert_true(uploads_to_draw(&frame) >= 2);
    assert_int_equal(uploads_to_draw(&frame), 0);

    Block *texels = frame.draws[0].texturing->stages[0].texels.block;
    memcpy(texels->bytes, &(Argb){0xFF123456}, sizeof(Argb));
    texels->version++;
    assert_int_equal(uploads_to_draw(&frame), 1);
    assert_int_equal(*image_at(renderer_picture(gl_path), 4, 4), 0xFF123456);
    frame_free(&frame);
}

TEST(copies_of_freed_textures_do_not_pile_up)
{
    for (int i = 0; i < 60; i++) {
        Frame frame = textured_scene(1024); /* 4 MB each */
        paths_draw(gl_path, &frame);
        frame_free(&frame);
    }
    int textures = 0;
    for (GLuint name = 1; name < 1000; name++)
        textures += glIsTexture(name);
    assert_in_range(textures, 1, 24);
}

TEST(state_left_by_other_drawing_does_no_harm)
{
    Frame frame = revealing_scene();
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, 1, 1);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ZERO, GL_ZERO);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    if (gl_context_dialect() == DIALECT_CORE)
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glActiveTexture(GL_TEXTURE5);
    assert_true(paths_compare(&frame).agree);

    static const GLenum bindings[] = {GL_FRAMEBUFFER_BINDING, GL_CURRENT_PROGRAM, GL_VERTEX_ARRAY_BINDING,
                                      GL_SAMPLER_BINDING,     GL_DEPTH_TEST,      GL_CULL_FACE,
                                      GL_CLIP_DISTANCE0};
    for (size_t i = 0; i < COUNT_OF(bindings); i++) {
        if (bindings[i] == GL_CLIP_DISTANCE0 && gl_context_dialect() == DIALECT_ES)
            continue; /* it has none */
        GLint value = -1;
        glGetIntegerv(bindings[i], &value);
        assert_int_equal(value, 0);
    }
    frame_free(&frame);
}

TEST(two_back_ends_can_take_turns_within_a_frame)
{
    Problem problem;
    Frame frame = revealing_scene(), other_frame = textured_scene(1);
    Renderer *other = renderer_create(RENDERER_GL, &problem);
    renderer_set_conversion(other, (Convention){0}, MISTAKE_BIT(MISTAKE_FRONT_FACE_WRONG));
    for (size_t i = 0; i < arrlenu(frame.commands); i++) {
        assert_true(renderer_run(gl_path, &frame, (CommandRange){i, i + 1}, NULL, &problem));
        paths_draw(other, &other_frame);
    }
    renderer_destroy(other);

    Shot in_turns = {renderer_picture(gl_path), renderer_depths(gl_path)};
    assert_true(compare_shots(in_turns, paths_draw(cpu_path, &frame)).agree);
    frame_free(&frame);
    frame_free(&other_frame);
}

TEST(a_target_too_large_for_the_driver_is_refused_and_the_next_is_drawn)
{
    Problem problem;
    Frame frame = revealing_scene(), huge = {.target = {.width = 1 << 20, .height = 1}};
    assert_false(gl_run(renderer_gl(gl_path), &huge, (CommandRange){0}, &problem));
    assert_non_null(strstr(problem.text, "smaller"));
    assert_true(paths_compare(&frame).agree);
    frame_free(&frame);
}

TEST(a_window_is_refused_while_a_back_end_lives_in_another_context)
{
    Problem problem;
    Frame frame = revealing_scene();
    assert_null(window_create(&(WindowOptions){.title = "", .width = 8, .height = 8}, &problem));
    assert_non_null(strstr(problem.text, "Release that device"));
    assert_true(paths_compare(&frame).agree);
    frame_free(&frame);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_has_changed_is_uploaded),
        cmocka_unit_test(copies_of_freed_textures_do_not_pile_up),
        cmocka_unit_test(state_left_by_other_drawing_does_no_harm),
        cmocka_unit_test(two_back_ends_can_take_turns_within_a_frame),
        cmocka_unit_test(a_target_too_large_for_the_driver_is_refused_and_the_next_is_drawn),
        cmocka_unit_test(a_window_is_refused_while_a_back_end_lives_in_another_context),
    };
    return cmocka_run_group_tests(tests, paths_open, paths_close);
}
