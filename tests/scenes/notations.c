/* notations.c: an OpenGL scene against cglm and plain OpenGL, a Direct3D one against the C API, and each against the
 * other. */
#include <cglm/cglm.h>
#include <glad/gl.h>
#include <string.h>

#include "base/random.h"
#include "convention/conversion.h"
#include "d3d9/recorder.h"
#include "scenes/plain_gl.h"
#include "scenes/rig.h"

/* Rounding can tip a pixel whose centre lies on an edge. */
enum { EDGE_PIXELS = RIG_WIDTH * RIG_HEIGHT / 1000, CORNERS = 6 };

/* In eighths, which print exactly. */
static double pick(Random *random, int low, int high)
{
    return low + random_below(random, (uint32_t)(8 * (high - low) + 1)) / 8.0;
}

typedef struct Setting {
    double eye[3], move[3], axis[3], angle, stretch, fov;
} Setting;

static Setting pick_setting(Random *random)
{
    Setting s;
    for (int i = 0; i < 3; i++) {
        s.eye[i] = pick(random, -3, 3) + 7 * (i == 2);
        s.move[i] = pick(random, -1, 1);
        s.axis[i] = pick(random, 1, 2);
    }
    s.angle = pick(random, -3, 3);
    s.stretch = pick(random, 1, 2);
    s.fov = pick(random, 1, 2) / 2;
    return s;
}

static void write_opengl(Setting s, Text *text)
{
    text_printf(
        text,
        "notation 'opengl' clear{color = BLACK} view(glm.lookAt(vec3(%g, %g, %g), vec3(0), vec3(0, 1, 0)))\n"
        "projection(glm.perspective(%g, aspect, 4, 12))\n"
        "model(glm.translate(vec3(%g, %g, %g)) * glm.rotate(%g, vec3(%g, %g, %g)) * glm.scale(vec3(%g, 1, 1)))\n",
        s.eye[0], s.eye[1], s.eye[2], s.fov, s.move[0], s.move[1], s.move[2], s.angle, s.axis[0], s.axis[1], s.axis[2],
        s.stretch);
}

/* The port by the book: z negated, turns reversed, factors in the other order. */
static void write_direct3d(Setting s, Text *text)
{
    text_printf(text,
                "clear{color = BLACK} view(D3DXMatrixLookAtLH(vec3(%g, %g, %g), vec3(0), vec3(0, 1, 0)))\n"
                "lens = D3DXMatrixPerspectiveFovLH(%g, aspect, 4, 12) projection(lens)\n"
                "world(D3DXMatrixScaling(%g, 1, 1) * D3DXMatrixRotationAxis(vec3(%g, %g, %g), %g) * "
                "D3DXMatrixTranslation(%g, %g, %g))\n",
                s.eye[0], s.eye[1], -s.eye[2], s.fov, s.stretch, s.axis[0], s.axis[1], -s.axis[2], -s.angle, s.move[0],
                s.move[1], -s.move[2]);
}

#define FLOATS(d) ((vec3){(float)(d)[0], (float)(d)[1], (float)(d)[2]})

static PlainDraw plain_matrices(Setting s)
{
    mat4 model = GLM_MAT4_IDENTITY_INIT, view, projection;
    glm_translate(model, FLOATS(s.move));
    glm_rotate(model, (float)s.angle, FLOATS(s.axis));
    glm_scale(model, (vec3){(float)s.stretch, 1, 1});
    glm_lookat(FLOATS(s.eye), (vec3){0}, (vec3){0, 1, 0}, view);
    glm_perspective((float)s.fov, (float)RIG_WIDTH / RIG_HEIGHT, 4, 12, projection);
    PlainDraw draw = {0};
    memcpy(draw.model, model, sizeof draw.model);
    memcpy(draw.view, view, sizeof draw.view);
    memcpy(draw.projection, projection, sizeof draw.projection);
    return draw;
}

TEST(the_gl_path_is_sent_the_author_s_own_numbers)
{
    const Conversion textbook = conversion_create((Convention){0}, 0);
    for (int seed = 0; seed < 20; seed++) {
        const Setting setting = pick_setting(&(Random){(uint64_t)seed});
        const PlainDraw plain = plain_matrices(setting);
        Text text = {0};
        write_opengl(setting, &text);
        const Slide slide = rig_slide("%s cube()", text.bytes);
        const Draw *draw = rig_record(&slide)->frame->draws;
        for (int i = 0; i < 16; i++) {
            assert_near(conversion_floats(&textbook, MATRIX_WORLD, &draw->world).f[i], plain.model[i], 1e-6);
            assert_near(conversion_floats(&textbook, MATRIX_VIEW, &draw->camera->view).f[i], plain.view[i], 1e-6);
            assert_near(conversion_floats(&textbook, MATRIX_PROJECTION, &draw->camera->projection).f[i],
                        plain.projection[i], 1e-6);
        }
        text_free(&text);
    }
}

static void pick_vertices(Random *random, PlainVertex vertices[CORNERS], Text *text)
{
    text_append(text, "p, c, uv = {}, {}, {}\n");
    for (int i = 0; i < CORNERS; i++) {
        PlainVertex *v = &vertices[i];
        for (int j = 0; j < 3; j++) {
            v->position[j] = (float)pick(random, -3, 3);
            v->color[j] = (float)(1 + random_below(random, 5)) / 5;
            v->uv[j % 2] = (float)pick(random, 0, 1);
        }
        text_printf(text, "p[%d], c[%d], uv[%d] = vec3(%g, %g, %g), vec3(%g, %g, %g), vec2(%g, %g)\n", i + 1, i + 1,
                    i + 1, v->position[0], v->position[1], v->position[2], v->color[0], v->color[1], v->color[2],
                    v->uv[0], v->uv[1]);
    }
}

TEST(an_opengl_scene_draws_the_pixels_that_plain_opengl_does)
{
    static const unsigned char texels[4][4] = {
        {0, 0, 255, 255}, {255, 255, 255, 255}, {255, 0, 0, 255}, {0, 255, 0, 255}};
    static const unsigned modes[] = {GL_TRIANGLES, GL_TRIANGLE_STRIP, GL_TRIANGLE_FAN},
                          sides[] = {0, GL_BACK, GL_FRONT};
    Image black = image_create(RIG_WIDTH, RIG_HEIGHT);
    int drawn = 0;
    for (int i = 0; i < 36; i++) {
        Random random = {(uint64_t)i};
        const Setting setting = pick_setting(&random);
        PlainVertex vertices[CORNERS];
        PlainDraw plain = plain_matrices(setting);
        plain.vertices = vertices;
        plain.vertex_count = CORNERS;
        plain.mode = modes[i % 3];
        plain.culled = sides[i / 3 % 3];
        plain.flat = i / 9 % 2;
        plain.texels = i / 18 ? texels : NULL;
        Text text = {0};
        write_opengl(setting, &text);
        pick_vertices(&random, vertices, &text);
        const Slide slide = rig_slide("%s %s %s %s mesh{positions = p, colors = c, uvs = uv, mode = '%s'}", text.bytes,
                                      (const char *[]){"", "cull 'back'", "cull 'front'"}[i / 3 % 3],
                                      plain.flat ? "shading 'flat'" : "",
                                      plain.texels ? "texture{{0xFF0000, 0x00FF00}, {0x0000FF, WHITE}}" : "",
                                      (const char *[]){"triangles", "strip", "fan"}[i % 3]);
        Image expected = plain_gl_draw(&plain, RIG_WIDTH, RIG_HEIGHT);
        drawn += rig_differing(&expected, &black);
        for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
            Image picture = rig_picture(&slide, kind);
            if (rig_differing(&picture, &expected) > 3)
                fail_msg("case %d on path %d: %d pixels differ", i, kind, rig_differing(&picture, &expected));
            image_destroy(&picture);
        }
        image_destroy(&expected);
        text_free(&text);
    }
    assert_true(drawn > 36 * RIG_WIDTH * RIG_HEIGHT / 20);
    image_destroy(&black);
}

static void draw_in_c(IDirect3DDevice9 *device, Setting s)
{
    static const struct {
        float x, y, z;
        D3DCOLOR color;
    } corners[] = {{-2, -1, 0, 0xFFFF0000}, {0, 2, 1, 0xFF00FF00}, {2, -1, 0, 0xFF0000FF}};
    D3DXMATRIX world, turn, move, view, lens;
    D3DXMatrixScaling(&world, (float)s.stretch, 1, 1);
    D3DXMatrixRotationAxis(&turn, &(D3DXVECTOR3){(float)s.axis[0], (float)s.axis[1], (float)-s.axis[2]},
                           (float)-s.angle);
    D3DXMatrixTranslation(&move, (float)s.move[0], (float)s.move[1], (float)-s.move[2]);
    D3DXMatrixMultiply(&world, D3DXMatrixMultiply(&world, &world, &turn), &move);
    D3DXMatrixLookAtLH(&view, &(D3DXVECTOR3){(float)s.eye[0], (float)s.eye[1], (float)-s.eye[2]}, &(D3DXVECTOR3){0},
                       &(D3DXVECTOR3){0, 1, 0});
    D3DXMatrixPerspectiveFovLH(&lens, (float)s.fov, (float)RIG_WIDTH / RIG_HEIGHT, 4, 12);
    IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, 0xFF000000, 1, 0);
    IDirect3DDevice9_BeginScene(device);
    IDirect3DDevice9_SetTransform(device, D3DTS_WORLD, &world);
    IDirect3DDevice9_SetTransform(device, D3DTS_VIEW, &view);
    IDirect3DDevice9_SetTransform(device, D3DTS_PROJECTION, &lens);
    IDirect3DDevice9_SetRenderState(device, D3DRS_LIGHTING, FALSE);
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZ | D3DFVF_DIFFUSE);
    IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLELIST, 1, corners, sizeof *corners);
    IDirect3DDevice9_EndScene(device);
}

TEST(a_direct3d_scene_draws_the_bytes_that_the_same_calls_in_c_do)
{
    Problem problem;
    Renderer *cpu = renderer_create(RENDERER_CPU, &problem);
    Image black = image_create(RIG_WIDTH, RIG_HEIGHT);
    int culled = 0;
    for (int i = 0; i < 20; i++) {
        const Setting setting = pick_setting(&(Random){(uint64_t)i});
        IDirect3DDevice9 *device = recorder_create(RIG_WIDTH, RIG_HEIGHT, D3DFMT_D24S8);
        draw_in_c(device, setting);
        renderer_draw(cpu, recorder_frame(device), &problem);
        Text text = {0};
        write_direct3d(setting, &text);
        const Slide slide = rig_slide(
            "%s triangle(vec2(-2, -1), vec3(0, 2, 1), vec2(2, -1), 0xFF0000, 0x00FF00, 0x0000FF)", text.bytes);
        Image picture = rig_picture(&slide, RENDERER_CPU);
        assert_memory_equal(picture.pixels, renderer_picture(cpu)->pixels, sizeof(Argb) * RIG_WIDTH * RIG_HEIGHT);
        culled += rig_differing(&picture, &black) == 0;
        image_destroy(&picture);
        text_free(&text);
        IDirect3DDevice9_Release(device);
    }
    assert_in_range(culled, 1, 19);
    image_destroy(&black);
    renderer_destroy(cpu);
}

/* Half a pixel is 1 / width in a space that runs from -1 to 1. */
TEST(one_scene_in_both_notations_is_one_picture_half_a_pixel_apart)
{
    static const char *const props[] = {"cube()",
                                        "letter()",
                                        "teapot(GOLD)",
                                        "texture{} sphere()",
                                        "material{specular = WHITE} light{position = vec3(1, 4, 5 * s)} sphere(TEAL)",
                                        "fog{near = 5, far = 9} arrow(vec3(0, 2, s), RED) grid()"};
    for (int i = 0; i < 18; i++) {
        const Setting setting = pick_setting(&(Random){(uint64_t)i});
        const char *side = (const char *[]){"back", "front", "none"}[i / 6], *prop = props[i % 6];
        Text opengl = {0}, direct3d = {0};
        write_opengl(setting, &opengl);
        write_direct3d(setting, &direct3d);
        const Slide slides[] = {
            rig_slide("%s s = 1 cull '%s' %s", opengl.bytes, side, prop),
            rig_slide("%s projection(lens * D3DXMatrixTranslation(-1 / %d, 1 / %d, 0)) s = -1 cull '%s' %s",
                      direct3d.bytes, RIG_WIDTH, RIG_HEIGHT, side, prop),
            rig_slide("%s s = -1 cull '%s' %s", direct3d.bytes, side, prop)};
        Image pictures[3];
        for (int j = 0; j < 3; j++)
            pictures[j] = rig_picture(&slides[j], RENDERER_CPU);
        assert_in_range(rig_differing(&pictures[0], &pictures[1]), 0, EDGE_PIXELS);
        assert_true(rig_differing(&pictures[0], &pictures[2]) > EDGE_PIXELS);
        for (int j = 0; j < 3; j++)
            image_destroy(&pictures[j]);
        text_free(&opengl);
        text_free(&direct3d);
    }
}

int test_notations(void)
{
    return RIG_RUN(cmocka_unit_test(the_gl_path_is_sent_the_author_s_own_numbers),
                   cmocka_unit_test(an_opengl_scene_draws_the_pixels_that_plain_opengl_does),
                   cmocka_unit_test(a_direct3d_scene_draws_the_bytes_that_the_same_calls_in_c_do),
                   cmocka_unit_test(one_scene_in_both_notations_is_one_picture_half_a_pixel_apart));
}
