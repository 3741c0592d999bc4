/* oracle.c: the fast path against docs/examples/rasterizer.c, which shares no code with it. */
#define main example_main
int main(void);
#include "../../docs/examples/rasterizer.c" // NOLINT(bugprone-suspicious-include)
#undef main

#include "base/random.h"
#include "cpu/cpu.h"
#include "d3d9/recorder.h"
#include "support/float_bits.h"
#include "support/test.h"

enum { WIDTH = 128, HEIGHT = 64, PIXELS = WIDTH * HEIGHT, TEXTURE_SIZE = 4, TRIANGLES = 16, TRIALS = 40 };

/* In 255ths. The fast path rounds a filter's weights to 1/256 texel on each axis, its two mixes, and the result. */
static const double ROUNDING = 2.5;

typedef struct Trial {
    Scene scene;
    Vector texels[TEXTURE_SIZE * TEXTURE_SIZE];
    Vertex vertices[3 * TRIANGLES];
} Trial;

static CpuRenderer *cpu;
static IDirect3DDevice9 *device;
static Image picture;

/* ---- The same scene through Direct3D */

static D3DCOLOR packed(Vector color)
{
    return D3DCOLOR_XRGB(lround(255 * color.x), lround(255 * color.y), lround(255 * color.z));
}

static D3DVECTOR narrowed(Vector v)
{
    return (D3DVECTOR){(float)v.x, (float)v.y, (float)v.z};
}

static void set_matrix(D3DTRANSFORMSTATETYPE which, const Matrix *matrix)
{
    D3DMATRIX floats;
    for (int i = 0; i < 4; i++) {
        const Vector row = matrix->rows[i];
        memcpy(floats.m[i], (float[]){(float)row.x, (float)row.y, (float)row.z, (float)row.w}, sizeof floats.m[i]);
    }
    IDirect3DDevice9_SetTransform(device, which, &floats);
}

static void set_texture(const Vector *texels)
{
    IDirect3DTexture9 *texture;
    D3DLOCKED_RECT locked;
    IDirect3DDevice9_CreateTexture(device, TEXTURE_SIZE, TEXTURE_SIZE, 1, 0, D3DFMT_A8R8G8B8, D3DPOOL_MANAGED, &texture,
                                   NULL);
    IDirect3DTexture9_LockRect(texture, 0, &locked, NULL, 0);
    for (int i = 0; i < TEXTURE_SIZE * TEXTURE_SIZE; i++)
        ((D3DCOLOR *)locked.pBits)[i / TEXTURE_SIZE * locked.Pitch / 4 + i % TEXTURE_SIZE] = packed(texels[i]);
    IDirect3DTexture9_UnlockRect(texture, 0);
    IDirect3DDevice9_SetTexture(device, 0, (IDirect3DBaseTexture9 *)texture);
    IDirect3DTexture9_Release(texture);
    IDirect3DDevice9_SetSamplerState(device, 0, D3DSAMP_MINFILTER, D3DTEXF_LINEAR);
    IDirect3DDevice9_SetSamplerState(device, 0, D3DSAMP_MAGFILTER, D3DTEXF_LINEAR);
}

static void set_light_and_fog(const Scene *scene)
{
    const float ambient = (float)scene->ambient;
    const D3DCOLORVALUE white = {1, 1, 1, 1};
    IDirect3DDevice9_SetLight(device, 0,
                              &(D3DLIGHT9){.Type = D3DLIGHT_DIRECTIONAL,
                                           .Diffuse = white,
                                           .Specular = white,
                                           .Ambient = {ambient, ambient, ambient, 1},
                                           .Direction = narrowed(scale(scene->to_light, -1))});
    IDirect3DDevice9_LightEnable(device, 0, TRUE);
    IDirect3DDevice9_SetMaterial(device, &(D3DMATERIAL9){.Specular = white, .Power = (float)scene->shininess});
    const DWORD states[][2] = {
        {D3DRS_AMBIENTMATERIALSOURCE, D3DMCS_COLOR1},
        {D3DRS_SPECULARENABLE, TRUE},
        {D3DRS_NORMALIZENORMALS, TRUE},
        {D3DRS_FOGENABLE, TRUE},
        {D3DRS_FOGTABLEMODE, D3DFOG_LINEAR},
        {D3DRS_FOGCOLOR, packed(scene->fog_color)},
        {D3DRS_FOGSTART, bits_of((float)scene->fog_start)},
        {D3DRS_FOGEND, bits_of((float)scene->fog_end)},
    };
    for (size_t i = 0; i < COUNT_OF(states); i++)
        IDirect3DDevice9_SetRenderState(device, (D3DRENDERSTATETYPE)states[i][0], states[i][1]);
}

static void draw_fast(const Trial *trial)
{
    struct Given {
        D3DVECTOR position, normal;
        D3DCOLOR color;
        float u, v;
    } given[3 * TRIANGLES];
    for (size_t i = 0; i < COUNT_OF(given); i++) {
        const Vertex v = trial->vertices[i];
        given[i] =
            (struct Given){narrowed(v.position), narrowed(v.normal), packed(v.color), (float)v.uv.x, (float)v.uv.y};
    }
    recorder_restart(device, WIDTH, HEIGHT, D3DFMT_D24S8);
    IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, 0, 1, 0);
    IDirect3DDevice9_BeginScene(device);
    set_matrix(D3DTS_WORLD, &trial->scene.object_to_view);
    set_matrix(D3DTS_PROJECTION, &trial->scene.view_to_clip);
    set_texture(trial->texels);
    set_light_and_fog(&trial->scene);
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_DIFFUSE | D3DFVF_TEX1);
    IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLELIST, TRIANGLES, given, sizeof *given);
    const Frame *frame = recorder_frame(device);
    cpu_run(cpu, frame, frame_all_commands(frame), &picture);
}

/* ---- Comparing */

/* The picture moves by (dx, dy) pixels. */
static void draw_plainly(const Trial *trial, double dx, double dy, Vector colors[PIXELS])
{
    static double depths[PIXELS];
    const Screen screen = {WIDTH, HEIGHT, colors, depths};
    Scene scene = trial->scene;
    scene.texels = trial->texels;
    scene.view_to_clip.rows[2].x += 2 * dx / WIDTH;
    scene.view_to_clip.rows[2].y -= 2 * dy / HEIGHT;
    clear_screen(&screen, (Vector){0});
    for (const Vertex *v = trial->vertices; v < trial->vertices + COUNT_OF(trial->vertices); v += 3)
        draw_triangle(&screen, &scene, v[0], v[1], v[2]);
}

static bool is_same_color(Argb fast, Vector plain)
{
    return fabs((fast >> 16 & 255) - 255 * plain.x) <= ROUNDING &&
           fabs((fast >> 8 & 255) - 255 * plain.y) <= ROUNDING && fabs((fast & 255) - 255 * plain.z) <= ROUNDING;
}

/* Every pixel must have the example's colour, either as it is or with the picture moved diagonally by `play` pixels.
 * Returns how many were drawn. */
static int expect_same_picture(const Trial *trial, int number, double play)
{
    static Vector plain[5][PIXELS];
    const int count = play > 0 ? 5 : 1;
    draw_fast(trial);
    draw_plainly(trial, 0, 0, plain[0]);
    for (int k = 1; k < count; k++)
        draw_plainly(trial, k & 1 ? play : -play, k & 2 ? play : -play, plain[k]);

    int drawn = 0;
    for (int i = 0; i < PIXELS; i++) {
        bool found = false;
        for (int k = 0; k < count; k++)
            found |= is_same_color(picture.pixels[i], plain[k][i]);
        if (!found)
            fail_msg("trial %d has %08X at %d, %d, and the example has %08X", number, picture.pixels[i], i % WIDTH,
                     i / WIDTH, packed(plain[0][i]));
        drawn += (picture.pixels[i] & 0xFFFFFF) != 0;
    }
    return drawn;
}

/* ---- Scenes. Their numbers are floats and their colours bytes, so that both sides are given the same. */

static Vector random_vector(Random *random, float reach, double w)
{
    Vector v = {.w = w};
    v.x = random_between(random, -reach, reach);
    v.y = random_between(random, -reach, reach);
    v.z = random_between(random, -reach, reach);
    return v;
}

static Vector random_color(Random *random)
{
    const uint32_t bytes = random_next(random);
    return scale((Vector){bytes & 255, bytes >> 8 & 255, bytes >> 16 & 255, 0}, 1.0 / 255);
}

/* The near plane is at 1 and the far one at 9. */
static Trial random_trial(Random *random)
{
    const Matrix identity = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
    Trial trial = {.scene = {.object_to_view = identity,
                             .view_to_clip = {{{1, 0, 0, 0}, {0, 2, 0, 0}, {0, 0, 1.125, 1}, {0, 0, -1.125, 0}}},
                             .normal_to_view = identity,
                             .texture_size = TEXTURE_SIZE}};
    trial.scene.to_light = random_vector(random, 1, 0);
    trial.scene.ambient = random_between(random, 0.1f, 0.6f);
    trial.scene.shininess = random_between(random, 2, 20);
    trial.scene.fog_start = random_between(random, 1, 4);
    trial.scene.fog_end = random_between(random, 7, 14);
    trial.scene.fog_color = random_color(random);
    for (size_t i = 0; i < COUNT_OF(trial.texels); i++)
        trial.texels[i] = random_color(random);
    for (size_t i = 0; i < COUNT_OF(trial.vertices); i++) {
        trial.vertices[i].position = random_vector(random, 5, 1);
        trial.vertices[i].normal = random_vector(random, 1, 0);
        trial.vertices[i].color = random_color(random);
        trial.vertices[i].uv = random_vector(random, 1, 0);
    }
    return trial;
}

/* Stretched, turned and moved, so that they cross each other and every side of the view. Floats and doubles may snap a
 * corner to neighbouring 256ths of a pixel, so that is the play allowed. */
TEST(triangles_anywhere_look_as_the_example_draws_them)
{
    Random random = {1};
    int drawn = 0;
    for (int number = 0; number < TRIALS; number++) {
        Trial trial = random_trial(&random);
        const double k = random_between(&random, 0.5f, 2), angle = random_between(&random, 0, 6);
        const double c = cos(angle), s = sin(angle);
        trial.scene.object_to_view = (Matrix){{{k * c, 0, -k * s, 0}, {0, 1, 0, 0}, {s, 0, c, 0}, {0, 0, 4, 1}}};
        trial.scene.normal_to_view = (Matrix){{{c / k, 0, -s / k, 0}, {0, 1, 0, 0}, {s, 0, c, 0}, {0, 0, 0, 1}}};
        drawn += expect_same_picture(&trial, number, 1.0 / 256);
    }
    assert_in_range(drawn, TRIALS * PIXELS / 4, TRIALS * PIXELS);
}

/* Corners lie on every 16th pixel centre, and each triangle at one of three depths. Edges then run through many
 * centres and surfaces coincide, and the rules alone decide, with no play. */
TEST(ties_are_settled_as_the_example_settles_them)
{
    Random random = {2};
    int drawn = 0;
    for (int number = 0; number < TRIALS; number++) {
        Trial trial = random_trial(&random);
        for (size_t i = 0; i < COUNT_OF(trial.vertices); i++) {
            Vector *position = &trial.vertices[i].position;
            position->z = 2 << i / 3 % 3;
            position->x = ((double)random_below(&random, 9) - 4) / 4 * position->z;
            position->y = ((double)random_below(&random, 5) - 2) / 4 * position->z;
        }
        drawn += expect_same_picture(&trial, number, 0);
    }
    assert_in_range(drawn, TRIALS * PIXELS / 4, TRIALS * PIXELS);
}

int main(void)
{
    cpu = cpu_create(1);
    device = recorder_create(WIDTH, HEIGHT, D3DFMT_D24S8);
    picture = image_create(WIDTH, HEIGHT);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(triangles_anywhere_look_as_the_example_draws_them),
        cmocka_unit_test(ties_are_settled_as_the_example_settles_them),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    image_destroy(&picture);
    IDirect3DDevice9_Release(device);
    cpu_destroy(cpu);
    return failures;
}
