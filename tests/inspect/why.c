/* "Why is it black?": one scene for each cause, asked of both paths. */
#include "inspect/why.h"

#include "inspect/quads.h"

static Why why;
static bool tried[CAUSE_COUNT], shaders_are_edited;

typedef enum Weight { HARMLESS, FAULT } Weight;

/* With one small square in a corner that is beyond suspicion, so that something shows. It is draw 0. */
static IDirect3DDevice9 *begin(void)
{
    IDirect3DDevice9 *device = quads_begin();
    quads_draw(device, (Quad){-3.5f, 3.5f, 0, 0.6f, .color = GREEN});
    return device;
}

static const WhyFinding *ask(const Frame *frame, RendererKind kind, int draw)
{
    const Shot drawn = shaders_are_edited ? paths_draw(gl_path, frame) : (Shot){0};
    why_find(&why, quads_survey(frame, kind), drawn, quads_probe());
    for (size_t i = 0; i < arrlenu(why.findings); i++)
        if (why.findings[i].draw == draw)
            return &why.findings[i];
    return NULL;
}

static void check(const WhyFinding *finding, Cause cause, Weight weight, const char *words)
{
    if (!finding)
        fail_msg("nothing was found, not %s", why_cause_name(cause));
    else if (finding->cause != cause || finding->is_fault != (weight == FAULT) || !strstr(finding->message, words))
        fail_msg("%s, %s: %s", why_cause_name(finding->cause), finding->is_fault ? "a fault" : "harmless",
                 finding->message);
    else
        assert_null(strstr(finding->message, ". ")); /* one sentence */
    tried[cause] = true;
}

/* Ends the scene, and asks about its last draw. */
static void expect(IDirect3DDevice9 *device, Cause cause, Weight weight, const char *words)
{
    Frame frame = scene_end(device);
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
        check(ask(&frame, kind, (int)frame_draw_count(&frame) - 1), cause, weight, words);
        assert_int_equal(arrlenu(why.findings), 1);
    }
    frame_free(&frame);
}

static void expect_of(IDirect3DDevice9 *device, Quad quad, Cause cause, Weight weight, const char *words)
{
    quad.color = quad.color ? quad.color : RED;
    quads_draw(device, quad);
    expect(device, cause, weight, words);
}

TEST(a_healthy_frame_has_no_findings)
{
    IDirect3DDevice9 *device = begin();
    quads_draw(device, (Quad){.color = RED});
    Frame frame = scene_end(device);
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
        ask(&frame, kind, 0);
        assert_int_equal(arrlenu(why.findings), 0);
        assert_null(why_blank(&why));
    }
    frame_free(&frame);
}

TEST(a_frame_with_no_draws_says_so)
{
    expect(quads_begin(), CAUSE_NOTHING_DRAWN, FAULT, "no draws");
}

TEST(a_draw_out_of_view_names_its_plane)
{
    expect_of(begin(), (Quad){.z = -7}, CAUSE_BEHIND_EYE, FAULT, "behind the eye");
    expect_of(begin(), (Quad){.z = -3.5f}, CAUSE_OUTSIDE_NEAR, FAULT, "near plane: its depth would be -1.05");
    expect_of(begin(), (Quad){.z = 20}, CAUSE_OUTSIDE_FAR, FAULT, "far plane");
    expect_of(begin(), (Quad){.x = -10}, CAUSE_OUTSIDE_LEFT, HARMLESS, "left plane: after the divide, x is -3 to -2");
    expect_of(begin(), (Quad){.x = 10}, CAUSE_OUTSIDE_RIGHT, HARMLESS, "right plane");
    expect_of(begin(), (Quad){.y = 10}, CAUSE_OUTSIDE_TOP, HARMLESS, "top plane");
    expect_of(begin(), (Quad){.y = -10}, CAUSE_OUTSIDE_BOTTOM, HARMLESS, "bottom plane");

    IDirect3DDevice9 *device = begin();
    IDirect3DDevice9_SetClipPlane(device, 3, (float[]){0, 0, 1, -2});
    SET_STATE(CLIPPLANEENABLE, 1 << 3);
    expect_of(device, (Quad){0}, CAUSE_OUTSIDE_USER, FAULT, "user clip plane (0, 0, 1, -2)");
}

TEST(a_harmless_finding_is_reported_when_nothing_shows)
{
    IDirect3DDevice9 *device = quads_begin();
    quads_draw(device, (Quad){.x = 10, .color = RED});
    Frame frame = scene_end(device);
    const WhyFinding *finding = ask(&frame, RENDERER_CPU, 0);
    assert_true(why_reports(&why, finding));
    assert_ptr_equal(why_blank(&why), finding);
    frame_free(&frame);
}

TEST(a_second_copy_of_a_mesh_may_be_out_of_sight)
{
    D3DXMATRIX world;
    IDirect3DDevice9 *device = begin();
    IDirect3DDevice9_SetTransform(device, D3DTS_WORLD, D3DXMatrixTranslation(&world, 0, 0, -9));
    IDirect3DDevice9_DrawPrimitive(device, D3DPT_TRIANGLEFAN, 0, 2);
    expect(device, CAUSE_BEHIND_EYE, HARMLESS, "behind the eye");
}

TEST(triangles_that_reach_no_pixel)
{
    expect_of(begin(), (Quad){.backwards = true}, CAUSE_CULLED, FAULT, "they run counter-clockwise");
    expect_of(begin(), (Quad){0.06f, 0.06f, 0, 0.05f, .color = RED}, CAUSE_NO_PIXEL, HARMLESS, "too small");

    IDirect3DDevice9 *device = begin();
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZ);
    IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLELIST, 1, (float[9]){0}, 12);
    expect(device, CAUSE_NO_AREA, HARMLESS, "no area");

    device = begin();
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZ);
    IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLELIST, 1, (float[9]){NAN, 0, 0, 1, 1, 0, 1, 0, 0}, 12);
    expect(device, CAUSE_NAN_VERTICES, FAULT, "NaN");

    device = begin();
    IDirect3DDevice9_SetViewport(device, &(D3DVIEWPORT9){0, 0, 64, 0, 0, 1});
    expect_of(device, (Quad){0}, CAUSE_EMPTY_VIEWPORT, FAULT, "64 by 0");
}

static void expect_matrix(D3DTRANSFORMSTATETYPE which, const D3DXMATRIX *matrix, Cause cause, const char *words)
{
    D3DXMATRIX world;
    IDirect3DDevice9 *device = begin();
    IDirect3DDevice9_SetTransform(device, D3DTS_WORLD, D3DXMatrixIdentity(&world));
    IDirect3DDevice9_SetTransform(device, which, matrix);
    quads_draw_in_place(device, (Quad){.color = RED});
    expect(device, cause, FAULT, words);
}

TEST(a_broken_matrix_comes_before_what_it_causes)
{
    D3DXMATRIX m;
    const D3DXVECTOR3 above = {0, 5, 0}, origin = {0, 0, 0}, up = {0, 1, 0};
    expect_matrix(D3DTS_WORLD, D3DXMatrixScaling(&m, 1, 0, 1), CAUSE_SINGULAR_MATRIX, "world matrix is singular");
    expect_matrix(D3DTS_WORLD, memset(&m, 0, sizeof m), CAUSE_SINGULAR_MATRIX, "world matrix is singular");
    expect_matrix(D3DTS_VIEW, D3DXMatrixLookAtLH(&m, &above, &origin, &up), CAUSE_SINGULAR_MATRIX,
                  "up does not point along");
    expect_matrix(D3DTS_PROJECTION, D3DXMatrixPerspectiveFovLH(&m, 1, 1, 5, 5), CAUSE_NAN_MATRIX,
                  "projection matrix holds NaN");
    expect_matrix(D3DTS_WORLD, D3DXMatrixTranslation(&m, NAN, 0, 0), CAUSE_NAN_MATRIX, "world matrix holds NaN");
    expect_matrix(D3DTS_WORLD, D3DXMatrixTranspose(&m, D3DXMatrixTranslation(&m, 0.1f, 0, 0)), CAUSE_TRANSPOSED_MATRIX,
                  "world matrix is transposed");
    expect_matrix(D3DTS_VIEW, D3DXMatrixTranspose(&m, D3DXMatrixTranslation(&m, 0, 0, 4)), CAUSE_TRANSPOSED_MATRIX,
                  "view matrix is transposed");
    expect_matrix(D3DTS_PROJECTION, D3DXMatrixTranspose(&m, D3DXMatrixPerspectiveFovLH(&m, 1, 1, 0.1f, 50)),
                  CAUSE_TRANSPOSED_MATRIX, "projection matrix is transposed");
    expect_matrix(D3DTS_PROJECTION, D3DXMatrixPerspectiveFovRH(&m, 1, 1, 1, 50), CAUSE_BEHIND_EYE, "the same hand");
    expect_matrix(D3DTS_PROJECTION, D3DXMatrixIdentity(&m), CAUSE_OUTSIDE_FAR, "still the identity");
}

TEST(a_shadow_matrix_is_neither_transposed_nor_to_blame)
{
    D3DXMATRIX shadow;
    D3DXMatrixShadow(&shadow, &(D3DXVECTOR4){0, 0, -1, 1}, &(D3DXPLANE){0, 0, -1, 0});
    IDirect3DDevice9 *device = begin();
    IDirect3DDevice9_SetTransform(device, D3DTS_WORLD, &shadow);
    quads_draw_in_place(device, (Quad){.color = 0xFF000000u});
    expect(device, CAUSE_BLACK_COLOR, HARMLESS, "vertex colours are black");
}

static void clear_another_depth_surface(IDirect3DDevice9 *device, float depth)
{
    IDirect3DSurface9 *own, *other;
    IDirect3DDevice9_GetDepthStencilSurface(device, &own);
    IDirect3DDevice9_CreateDepthStencilSurface(device, QUADS_SIZE, QUADS_SIZE, D3DFMT_D16, 0, 0, FALSE, &other, NULL);
    IDirect3DDevice9_SetDepthStencilSurface(device, other);
    IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_ZBUFFER, 0, depth, 0);
    IDirect3DDevice9_SetDepthStencilSurface(device, own);
    IDirect3DSurface9_Release(own);
    IDirect3DSurface9_Release(other);
}

TEST(each_test_that_rejects_every_pixel_is_named)
{
    IDirect3DDevice9 *device = begin();
    SET_STATE(ZFUNC, D3DCMP_GREATER);
    expect_of(device, (Quad){0}, CAUSE_FAILED_DEPTH, FAULT, "D3DCMP_GREATER, against the cleared depth of 1");

    device = begin();
    clear_another_depth_surface(device, 0.25f);
    SET_STATE(ZFUNC, D3DCMP_GREATER);
    expect_of(device, (Quad){0}, CAUSE_FAILED_DEPTH, FAULT, "the cleared depth of 1");

    device = begin();
    quads_draw(device, (Quad){.color = GREEN});
    expect_of(device, (Quad){.z = 1}, CAUSE_HIDDEN, HARMLESS, "hidden behind earlier draws");

    device = begin();
    SET_STATE(STENCILENABLE, TRUE);
    SET_STATE(STENCILFUNC, D3DCMP_EQUAL);
    SET_STATE(STENCILREF, 3);
    expect_of(device, (Quad){0}, CAUSE_FAILED_STENCIL, FAULT, "D3DCMP_EQUAL with a reference of 3");

    device = begin();
    SET_STATE(ALPHATESTENABLE, TRUE);
    SET_STATE(ALPHAFUNC, D3DCMP_GREATER);
    SET_STATE(ALPHAREF, 128);
    expect_of(device, (Quad){.color = 0x40FF0000u}, CAUSE_FAILED_ALPHA, FAULT, "alpha test");

    for (LONG size = 0; size <= 8; size += 8) {
        device = begin();
        SET_STATE(SCISSORTESTENABLE, TRUE);
        IDirect3DDevice9_SetScissorRect(device, &(RECT){0, 0, size, size});
        expect_of(device, (Quad){0}, CAUSE_SCISSORED, FAULT, "scissor rectangle");
    }
}

TEST(a_draw_that_is_drawn_over_is_merely_hidden)
{
    IDirect3DDevice9 *device = quads_begin();
    quads_draw(device, (Quad){.z = 1, .color = RED});
    quads_draw(device, (Quad){.color = GREEN});
    Frame frame = scene_end(device);
    const WhyFinding *finding = ask(&frame, RENDERER_CPU, 0);
    check(finding, CAUSE_HIDDEN, HARMLESS, "drawn over later");
    assert_false(why_reports(&why, finding));
    frame_free(&frame);
}

TEST(a_draw_under_a_translucent_one_shows_and_one_under_a_clear_does_not)
{
    IDirect3DDevice9 *device = quads_begin();
    quads_draw(device, (Quad){.color = RED});
    SET_STATE(ALPHABLENDENABLE, TRUE);
    SET_STATE(DESTBLEND, D3DBLEND_ONE);
    quads_draw(device, (Quad){.color = GREEN});
    Frame frame = scene_end(device);
    assert_null(ask(&frame, RENDERER_CPU, 0));
    frame_free(&frame);

    device = quads_begin();
    quads_draw(device, (Quad){.color = RED});
    IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET, QUADS_BACKDROP, 1, 0);
    expect(device, CAUSE_CLEARED_AFTERWARDS, FAULT, "a later Clear");
}

/* `light` and `material` may be NULL. */
static IDirect3DDevice9 *begin_lit(const D3DLIGHT9 *light, const D3DMATERIAL9 *material)
{
    IDirect3DDevice9 *device = begin();
    SET_STATE(LIGHTING, TRUE);
    SET_STATE(COLORVERTEX, FALSE);
    if (light) {
        IDirect3DDevice9_SetLight(device, 0, light);
        IDirect3DDevice9_LightEnable(device, 0, TRUE);
    }
    if (material)
        IDirect3DDevice9_SetMaterial(device, material);
    return device;
}

TEST(lighting_names_the_first_thing_that_it_lacks)
{
    const D3DLIGHT9 sun = {.Type = D3DLIGHT_DIRECTIONAL, .Diffuse = {1, 1, 1, 1}, .Direction = {0, 0, 1}};
    const D3DLIGHT9 from_behind = {.Type = D3DLIGHT_DIRECTIONAL, .Diffuse = {1, 1, 1, 1}, .Direction = {0, 0, -1}};
    const D3DLIGHT9 dark = {.Type = D3DLIGHT_DIRECTIONAL, .Direction = {0, 0, 1}};
    const D3DLIGHT9 short_range = {
        .Type = D3DLIGHT_POINT, .Diffuse = {1, 1, 1, 1}, .Position = {0, 0, -3}, .Range = 1, .Attenuation0 = 1};
    const D3DMATERIAL9 white = {.Diffuse = {1, 1, 1, 1}}, black = {.Diffuse = {0, 0, 0, 1}};
    expect_of(begin_lit(NULL, NULL), (Quad){.no_normals = true}, CAUSE_NO_LIGHT, FAULT, "no light enabled");
    expect_of(begin_lit(&dark, &white), (Quad){0}, CAUSE_NO_LIGHT, FAULT, "Diffuse colour");
    expect_of(begin_lit(&sun, NULL), (Quad){.no_normals = true}, CAUSE_NO_MATERIAL, FAULT, "no material");
    expect_of(begin_lit(&sun, &white), (Quad){.no_normals = true}, CAUSE_NO_NORMALS, FAULT, "no normals");
    expect_of(begin_lit(&short_range, &white), (Quad){0}, CAUSE_LIGHT_OUT_OF_REACH, FAULT, "no light reaches");
    expect_of(begin_lit(&from_behind, &white), (Quad){0}, CAUSE_NOT_LIT, FAULT, "lighting gives no colour");
    expect_of(begin_lit(&sun, &black), (Quad){0}, CAUSE_BLACK_COLOR, HARMLESS, "material is black");
}

TEST(fog_textures_and_blending_can_each_hide_a_draw)
{
    IDirect3DDevice9 *device = begin();
    SET_STATE(FOGENABLE, TRUE);
    expect_of(device, (Quad){0}, CAUSE_WHOLLY_FOGGED, FAULT, "specular alpha");
    for (int table = 0; table < 2; table++) {
        device = begin();
        SET_STATE(FOGENABLE, TRUE);
        IDirect3DDevice9_SetRenderState(device, table ? D3DRS_FOGTABLEMODE : D3DRS_FOGVERTEXMODE, D3DFOG_LINEAR);
        expect_of(device, (Quad){0}, CAUSE_WHOLLY_FOGGED, FAULT, "complete at 1");
    }

    IDirect3DTexture9 *never_filled;
    device = begin();
    IDirect3DDevice9_CreateTexture(device, 2, 2, 1, 0, D3DFMT_X8R8G8B8, D3DPOOL_MANAGED, &never_filled, NULL);
    IDirect3DDevice9_SetTexture(device, 0, (IDirect3DBaseTexture9 *)never_filled);
    IDirect3DTexture9_Release(never_filled);
    expect_of(device, (Quad){0}, CAUSE_BLACK_TEXTURE, HARMLESS, "texture");

    device = begin();
    SET_STATE(ALPHABLENDENABLE, TRUE);
    SET_STATE(SRCBLEND, D3DBLEND_SRCALPHA);
    SET_STATE(DESTBLEND, D3DBLEND_INVSRCALPHA);
    expect_of(device, (Quad){.color = 0x00FF0000u}, CAUSE_TRANSPARENT, FAULT, "alpha is 0");

    device = begin();
    SET_STATE(COLORWRITEENABLE, 0);
    expect_of(device, (Quad){0}, CAUSE_WRITE_MASK, HARMLESS, "COLORWRITEENABLE");
    expect_of(begin(), (Quad){.color = QUADS_BACKDROP}, CAUSE_SAME_COLOR, HARMLESS, "already was");
}

TEST(a_mistake_is_found_from_the_gl_path_s_own_numbers)
{
    static const struct {
        Mistake mistake;
        Cause cause;
    } cases[] = {{MISTAKE_WORLD_TRANSPOSED, CAUSE_TRANSPOSED_MATRIX},
                 {MISTAKE_VIEW_TRANSPOSED, CAUSE_TRANSPOSED_MATRIX},
                 {MISTAKE_PROJECTION_TRANSPOSED, CAUSE_TRANSPOSED_MATRIX},
                 {MISTAKE_PRODUCT_NOT_REVERSED, CAUSE_PRODUCT_ORDER},
                 {MISTAKE_VIEW_NOT_FLIPPED, CAUSE_BEHIND_EYE},
                 {MISTAKE_PROJECTION_NOT_FLIPPED, CAUSE_BEHIND_EYE},
                 {MISTAKE_FLIP_AFTER_PROJECTION, CAUSE_OUTSIDE_NEAR},
                 {MISTAKE_FRONT_FACE_WRONG, CAUSE_CULLED},
                 {MISTAKE_NORMALS_NOT_FLIPPED, CAUSE_NOT_LIT},
                 {MISTAKE_LIGHTS_NOT_FLIPPED, CAUSE_NOT_LIT}};
    IDirect3DDevice9 *device = quads_begin();
    SET_STATE(LIGHTING, TRUE);
    IDirect3DDevice9_LightEnable(device, 0, TRUE);
    quads_draw(device, (Quad){.x = 0.5f, .color = RED});
    Frame frame = scene_end(device);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        renderer_set_conversion(gl_path, (Convention){0}, MISTAKE_BIT(cases[i].mistake));
        check(ask(&frame, RENDERER_GL, 0), cases[i].cause, FAULT, "");
        assert_null(ask(&frame, RENDERER_CPU, 0));
    }
    renderer_set_conversion(gl_path, (Convention){0}, 0);
    frame_free(&frame);
}

TEST(a_harmless_cause_is_a_fault_if_direct3d_shows_the_draw)
{
    IDirect3DDevice9 *device = quads_begin();
    quads_draw(device, (Quad){.color = GREEN});
    quads_draw(device, (Quad){.z = -1, .side = 1, .color = RED}); /* the mistake puts it behind the other */
    Frame frame = scene_end(device);
    renderer_set_conversion(gl_path, (Convention){0}, MISTAKE_BIT(MISTAKE_WORLD_NOT_FLIPPED));
    check(ask(&frame, RENDERER_GL, 1), CAUSE_HIDDEN, FAULT, "the CPU path shows it");
    renderer_set_conversion(gl_path, (Convention){0}, 0);
    frame_free(&frame);
}

/* Puts a statement first in a function of the built-in shaders. NULL goes back to them. */
static void edit_shader(ShaderFile file, const char *function, const char *statement)
{
    GlShaders shaders = {0};
    gl_shaders_built_in(&shaders);
    shaders_are_edited = statement != NULL;
    if (statement) {
        const char *whole = text_string(&shaders.files[file]), *body = strchr(strstr(whole, function), '{') + 1;
        Text edited = {0};
        text_printf(&edited, "%.*s%s%s", (int)(body - whole), whole, statement, body);
        text_free(&shaders.files[file]);
        shaders.files[file] = edited;
    }
    assert_true(gl_set_shaders(renderer_gl(gl_path), &shaders, &(ShaderFault){0}));
    gl_shaders_free(&shaders);
}

/* A green wall, and before it a red square in a little grey fog. */
static Frame square_in_fog(D3DRENDERSTATETYPE mode)
{
    IDirect3DDevice9 *device = quads_begin();
    quads_draw(device, (Quad){.z = 1, .side = 8, .color = GREEN});
    SET_STATE(FOGENABLE, TRUE);
    SET_STATE(FOGCOLOR, 0x808080);
    SET_STATE(FOGEND, 0x41A00000); /* 20.0f */
    IDirect3DDevice9_SetRenderState(device, mode, D3DFOG_LINEAR);
    quads_draw(device, (Quad){.color = RED});
    return scene_end(device);
}

/* A draw off screen comes before the back buffer's clear. The square writes no depth, so only its colour can tell. */
static Frame square_after_another_target(void)
{
    IDirect3DDevice9 *device = quads_begin();
    IDirect3DSurface9 *back, *other;
    IDirect3DDevice9_GetRenderTarget(device, 0, &back);
    IDirect3DDevice9_CreateRenderTarget(device, 8, 8, D3DFMT_X8R8G8B8, 0, 0, FALSE, &other, NULL);
    SET_STATE(ZENABLE, FALSE);
    IDirect3DDevice9_SetRenderTarget(device, 0, other);
    quads_draw(device, (Quad){.color = GREEN});
    IDirect3DDevice9_SetRenderTarget(device, 0, back);
    IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET, GREEN, 1, 0);
    quads_draw(device, (Quad){.color = RED});
    IDirect3DSurface9_Release(back);
    IDirect3DSurface9_Release(other);
    return scene_end(device);
}

TEST(a_draw_that_an_edited_shader_loses_names_the_file)
{
    Frame table = square_in_fog(D3DRS_FOGTABLEMODE), vertex = square_in_fog(D3DRS_FOGVERTEXMODE);
    edit_shader(SHADER_FOG, "float fog_factor(", "return 0.0;");
    check(ask(&table, RENDERER_GL, 1), CAUSE_EDITED_SHADER, FAULT, "the fog's colour; look at the edited fog.glsl");
    assert_int_equal(arrlenu(why.findings), 1);
    check(ask(&vertex, RENDERER_GL, 1), CAUSE_WHOLLY_FOGGED, FAULT, "the edited fog.glsl");
    assert_null(ask(&table, RENDERER_CPU, 1));

    edit_shader(SHADER_FOG, "vec3 apply_fog(", "return vec3(0.0);");
    check(ask(&table, RENDERER_GL, 1), CAUSE_EDITED_SHADER, FAULT, "black");
    edit_shader(SHADER_FRAGMENT, "void main(", "if (FOG_SOURCE != FOG_OFF) discard;");
    check(ask(&table, RENDERER_GL, 1), CAUSE_EDITED_SHADER, FAULT, "behind it; look at the edited fragment.glsl");
    assert_null(why_blank(&why));
    edit_shader(SHADER_FRAGMENT, "void main(", "discard;");
    check(ask(&table, RENDERER_GL, 0), CAUSE_EDITED_SHADER, FAULT, "behind it");
    assert_non_null(why_blank(&why));
    Frame two_targets = square_after_another_target();
    check(ask(&two_targets, RENDERER_GL, 1), CAUSE_EDITED_SHADER, FAULT, "behind it");
    frame_free(&two_targets);

    edit_shader(SHADER_FOG, "float fog_factor(", "return 0.5;"); /* wrong, but it shows */
    ask(&table, RENDERER_GL, 1);
    assert_int_equal(arrlenu(why.findings), 0);
    edit_shader(SHADER_FOG, NULL, NULL);
    frame_free(&table);
    frame_free(&vertex);
}

TEST(every_cause_was_tried_above)
{
    why_free(&why);
    for (Cause cause = CAUSE_NONE + 1; cause < CAUSE_COUNT; cause++)
        if (!tried[cause])
            fail_msg("no test finds %s", why_cause_name(cause));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_healthy_frame_has_no_findings),
        cmocka_unit_test(a_frame_with_no_draws_says_so),
        cmocka_unit_test(a_draw_out_of_view_names_its_plane),
        cmocka_unit_test(a_harmless_finding_is_reported_when_nothing_shows),
        cmocka_unit_test(a_second_copy_of_a_mesh_may_be_out_of_sight),
        cmocka_unit_test(triangles_that_reach_no_pixel),
        cmocka_unit_test(a_broken_matrix_comes_before_what_it_causes),
        cmocka_unit_test(a_shadow_matrix_is_neither_transposed_nor_to_blame),
        cmocka_unit_test(each_test_that_rejects_every_pixel_is_named),
        cmocka_unit_test(a_draw_that_is_drawn_over_is_merely_hidden),
        cmocka_unit_test(a_draw_under_a_translucent_one_shows_and_one_under_a_clear_does_not),
        cmocka_unit_test(lighting_names_the_first_thing_that_it_lacks),
        cmocka_unit_test(fog_textures_and_blending_can_each_hide_a_draw),
        cmocka_unit_test(a_mistake_is_found_from_the_gl_path_s_own_numbers),
        cmocka_unit_test(a_harmless_cause_is_a_fault_if_direct3d_shows_the_draw),
        cmocka_unit_test(a_draw_that_an_edited_shader_loses_names_the_file),
        cmocka_unit_test(every_cause_was_tried_above),
    };
    return cmocka_run_group_tests(tests, paths_open, quads_close);
}
