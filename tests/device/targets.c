/* Render targets, queries and the swap chain: what the conformance pictures cannot show. */
#include <d3dx9.h>

#include "base/random.h"
#include "device/bench.h"
#include "frame/copy.h"
#include "gl/backend.h"
#include "host/screen.h"
#include "inspect/pixel_history.h"
#include "inspect/why.h"
#include "renderer/supersampler.h"

#define CALL(method, ...) IDirect3DDevice9_##method(device, __VA_ARGS__)

static const HRESULT INVALID = D3DERR_INVALIDCALL;
static const D3DCOLOR RED = 0xFFFF0000, GREEN = 0xFF00FF00, BLUE = 0xFF0000FF, BLACK = 0xFF000000;

static IDirect3DTexture9 *create_target(UINT side)
{
    IDirect3DTexture9 *texture;
    assert_ok(
        CALL(CreateTexture, side, side, 1, D3DUSAGE_RENDERTARGET, D3DFMT_X8R8G8B8, D3DPOOL_DEFAULT, &texture, NULL));
    return texture;
}

/* Borrowed. NULL asks for the back buffer. */
static IDirect3DSurface9 *surface_of(IDirect3DTexture9 *texture)
{
    IDirect3DSurface9 *surface;
    assert_ok(texture ? IDirect3DTexture9_GetSurfaceLevel(texture, 0, &surface)
                      : CALL(GetBackBuffer, 0, 0, D3DBACKBUFFER_TYPE_MONO, &surface));
    IDirect3DSurface9_Release(surface);
    return surface;
}

static void draw_on(IDirect3DTexture9 *texture)
{
    assert_ok(CALL(SetRenderTarget, 0, surface_of(texture)));
}

/* SIDE pixels each way, texel for pixel, with its left edge there. */
static void show(IDirect3DTexture9 *texture, float left)
{
    const float top = -0.5f, x = left - 0.5f;
    const float corners[4][6] = {{x, top, 0, 1, 0, 0},
                                 {x + SIDE, top, 0, 1, 1, 0},
                                 {x, top + SIDE, 0, 1, 0, 1},
                                 {x + SIDE, top + SIDE, 0, 1, 1, 1}};
    assert_ok(CALL(SetTexture, 0, (IDirect3DBaseTexture9 *)texture));
    assert_ok(CALL(SetFVF, D3DFVF_XYZRHW | D3DFVF_TEX1));
    assert_ok(CALL(DrawPrimitiveUP, D3DPT_TRIANGLESTRIP, 2, corners, sizeof *corners));
    assert_ok(CALL(SetTexture, 0, NULL));
}

static void fill_area(RECT area, float z, D3DCOLOR color)
{
    CALL(SetScissorRect, &area);
    CALL(SetRenderState, D3DRS_SCISSORTESTENABLE, TRUE);
    fill(z, color);
    CALL(SetRenderState, D3DRS_SCISSORTESTENABLE, FALSE);
}

static void present(void)
{
    assert_ok(IDirect3DDevice9_EndScene(device));
    assert_ok(CALL(Present, NULL, NULL, NULL, NULL));
    assert_ok(IDirect3DDevice9_BeginScene(device));
}

/* ---- The device */

TEST(misused_targets_are_told)
{
    IDirect3DTexture9 *target = create_target(2 * SIDE), *managed = bind_plain_texture(0, RED);
    IDirect3DSurface9 *surface = surface_of(target), *made;
    D3DLOCKED_RECT locked;
    assert_told_once(CALL(SetRenderTarget, 0, NULL), INVALID, "target-null");
    assert_told_once(CALL(SetRenderTarget, 1, surface), INVALID, "no-such-target");
    assert_ok(CALL(SetRenderTarget, 1, NULL));
    assert_told_once(CALL(SetRenderTarget, 0, surface_of(managed)), INVALID, "not-a-target");
    assert_told_once(CALL(SetRenderTarget, 0, (IDirect3DSurface9 *)target), INVALID, "resource-type");
    assert_told_once(CALL(SetDepthStencilSurface, surface), INVALID, "not-a-depth-surface");
    assert_told_once(CALL(CreateRenderTarget, 4, 4, D3DFMT_L8, 0, 0, FALSE, &made, NULL), INVALID, "target-format");
    assert_told_once(CALL(CreateRenderTarget, 4, 4, D3DFMT_X8R8G8B8, 2, 0, FALSE, &made, NULL), D3DERR_NOTAVAILABLE,
                     "multisampling-unsupported");
    assert_told_once(IDirect3DSurface9_LockRect(surface, &locked, NULL, 0), INVALID, "not-lockable");
    assert_told_once(CALL(StretchRect, surface, NULL, surface, NULL, 0), INVALID, "stretch-onto-itself");
    assert_told_once(CALL(StretchRect, surface_of(managed), NULL, surface, NULL, 0), INVALID, "pool-unsuitable");
    assert_told_once(CALL(StretchRect, surface, NULL, surface_of(NULL), &(RECT){0, 0, 65, 9}, 0), INVALID,
                     "rectangle-outside");
    assert_told_once(CALL(ColorFill, surface_of(managed), NULL, 0), INVALID, "fill-unsuitable");

    draw_on(target);
    assert_told_once(CALL(Clear, 0, NULL, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, 0, 1, 0), D3D_OK,
                     "depth-surface-too-small");
    assert_it_gave("64 x 64");
    assert_told_once(CALL(Reset, &parameters), INVALID, "reset-with-resource-held");
    IDirect3DTexture9_Release(target);
    IDirect3DTexture9_Release(managed);
    assert_ok(CALL(Reset, &parameters));
    assert_ok(CALL(GetRenderTarget, 0, &made));
    assert_ptr_equal(made, surface_of(NULL));
    IDirect3DSurface9_Release(made);
}

TEST(a_draw_sees_its_own_target_as_it_was_before)
{
    IDirect3DTexture9 *target = create_target(SIDE);
    draw_on(target);
    fill_area((RECT){0, 0, 1, SIDE}, 0, RED);
    show(target, 1);
    show(target, 2);
    assert_logged("target-is-read");
    draw_on(NULL);
    show(target, 0);
    const D3DCOLOR expected[] = {RED, RED, RED, RED, BLACK};
    for (int x = 0; x < 5; x++)
        assert_int_equal(pixel(x, 9), expected[x]);
    IDirect3DTexture9_Release(target);
}

TEST(a_lockable_depth_surface_is_read_whole)
{
    IDirect3DSurface9 *depths;
    D3DLOCKED_RECT locked;
    assert_ok(CALL(CreateDepthStencilSurface, 100, 70, D3DFMT_D32F_LOCKABLE, 0, 0, FALSE, &depths, NULL));
    assert_ok(CALL(SetDepthStencilSurface, depths));
    fill(0.25f, RED);
    assert_ok(IDirect3DSurface9_LockRect(depths, &locked, NULL, D3DLOCK_READONLY));
    const float *last_row = (const float *)locked.pBits + (SIDE - 1) * locked.Pitch / 4;
    assert_near(last_row[SIDE - 1], 0.25, 1e-6);
    assert_near(last_row[SIDE], 1, 0);
    assert_ok(IDirect3DSurface9_UnlockRect(depths));
    IDirect3DSurface9_Release(depths);
}

static DWORD answer_of(IDirect3DQuery9 *query)
{
    DWORD answer = 0xDEAD;
    assert_ok(IDirect3DQuery9_GetData(query, &answer, sizeof answer, D3DGETDATA_FLUSH));
    return answer;
}

TEST(queries_count_the_fragments_that_pass)
{
    IDirect3DQuery9 *outer, *inner, *event;
    IDirect3DTexture9 *odd = create_target(5);
    assert_ok(CALL(CreateQuery, D3DQUERYTYPE_OCCLUSION, &outer));
    assert_ok(CALL(CreateQuery, D3DQUERYTYPE_OCCLUSION, &inner));
    fill_area((RECT){0, 0, 10, SIDE}, 0.2f, RED);

    assert_ok(IDirect3DQuery9_Issue(outer, D3DISSUE_BEGIN));
    fill(0.5f, GREEN); /* 54 x 64 */
    assert_told_once(IDirect3DQuery9_GetData(outer, NULL, 0, 0), S_FALSE, "query-open");
    present();
    assert_ok(IDirect3DQuery9_Issue(inner, D3DISSUE_BEGIN));
    CALL(SetRenderState, D3DRS_ALPHATESTENABLE, TRUE);
    CALL(SetRenderState, D3DRS_ALPHAFUNC, D3DCMP_GREATER);
    fill(0.1f, 0x00FFFFFF);                     /* none */
    fill_area((RECT){3, 3, 20, 6}, 0.4f, BLUE); /* 10 x 3 */
    assert_ok(CALL(StretchRect, surface_of(NULL), NULL, surface_of(odd), NULL, D3DTEXF_NONE));
    assert_ok(IDirect3DQuery9_Issue(inner, D3DISSUE_END));
    assert_int_equal(answer_of(inner), 30);

    CALL(SetRenderState, D3DRS_ALPHATESTENABLE, FALSE);
    CALL(SetDepthStencilSurface, NULL);
    draw_on(odd);
    fill(0, RED); /* 5 x 5 */
    assert_ok(IDirect3DQuery9_Issue(outer, D3DISSUE_END));
    fill(0, RED);
    present();
    assert_int_equal(answer_of(outer), 54 * 64 + 30 + 25);

    assert_ok(CALL(CreateQuery, D3DQUERYTYPE_EVENT, &event));
    assert_ok(IDirect3DQuery9_Issue(event, D3DISSUE_END));
    assert_int_equal(answer_of(event), TRUE);
    assert_int_equal(CALL(CreateQuery, D3DQUERYTYPE_TIMESTAMP, NULL), D3DERR_NOTAVAILABLE);
    IUnknown *all[] = {(IUnknown *)outer, (IUnknown *)inner, (IUnknown *)event, (IUnknown *)odd};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        IUnknown_Release(all[i]);
}

/* The first draw of each frame is slow, and nobody asks for its count. */
TEST(a_query_has_nothing_of_one_that_was_abandoned)
{
    ScreenVertex strip[202];
    for (size_t i = 0; i < COUNT_OF(strip); i++)
        strip[i] = (ScreenVertex){i % 3 == 1 ? 2 * SIDE : 0, i % 3 == 2 ? 2 * SIDE : 0, 0, 1, RED};
    IDirect3DQuery9 *query;
    assert_ok(CALL(CreateQuery, D3DQUERYTYPE_OCCLUSION, &query));
    IDirect3DTexture9 *other = create_target(4);
    CALL(SetFVF, SCREEN_FVF);
    for (int round = 0; round < 5; round++) {
        IDirect3DQuery9_Issue(query, D3DISSUE_BEGIN);
        assert_ok(CALL(DrawPrimitiveUP, D3DPT_TRIANGLESTRIP, COUNT_OF(strip) - 2, strip, sizeof *strip));
        IDirect3DQuery9_Issue(query, D3DISSUE_BEGIN);
        assert_ok(CALL(ColorFill, surface_of(other), NULL, BLUE)); /* a change of target sets the driver going */
        present();
        fill_area((RECT){0, 0, 3, 2}, 0, GREEN);
        IDirect3DQuery9_Issue(query, D3DISSUE_END);
        assert_int_equal(answer_of(query), 6);
    }
    IDirect3DTexture9_Release(other);
    IDirect3DQuery9_Release(query);
}

TEST(a_query_keeps_its_count_through_reset)
{
    IDirect3DQuery9 *query;
    assert_ok(CALL(CreateQuery, D3DQUERYTYPE_OCCLUSION, &query));
    IDirect3DQuery9_Issue(query, D3DISSUE_BEGIN);
    fill_area((RECT){0, 0, 3, 2}, 0, GREEN);
    IDirect3DQuery9_Issue(query, D3DISSUE_END);
    assert_ok(CALL(Reset, &parameters));
    assert_int_equal(answer_of(query), 6);
    IDirect3DQuery9_Release(query);
}

TEST(the_front_buffer_is_what_was_presented)
{
    IDirect3DSwapChain9 *chain, *container;
    IDirect3DSurface9 *desktop;
    D3DLOCKED_RECT locked;
    const ULONG before = references_of(device);
    assert_ok(CALL(GetSwapChain, 0, &chain));
    assert_int_equal(references_of(device), before + 1);
    assert_ok(IDirect3DSurface9_GetContainer(surface_of(NULL), &IID_IDirect3DSwapChain9, (void **)&container));
    assert_ptr_equal(container, chain);
    assert_int_equal(IDirect3DSwapChain9_Release(container), 1);

    fill(0.5f, RED);
    assert_ok(IDirect3DDevice9_EndScene(device));
    assert_ok(IDirect3DSwapChain9_Present(chain, NULL, NULL, NULL, NULL, 0));
    assert_ok(CALL(Clear, 0, NULL, D3DCLEAR_TARGET, GREEN, 1, 0));
    assert_ok(CALL(CreateOffscreenPlainSurface, 90, 70, D3DFMT_A8R8G8B8, D3DPOOL_SYSTEMMEM, &desktop, NULL));
    assert_ok(IDirect3DSwapChain9_GetFrontBufferData(chain, desktop));
    assert_ok(IDirect3DSurface9_LockRect(desktop, &locked, &(RECT){SIDE - 1, SIDE - 1, SIDE + 1, SIDE}, 0));
    assert_memory_equal(locked.pBits, ((D3DCOLOR[]){RED, BLACK}), 2 * sizeof(D3DCOLOR));
    assert_ok(IDirect3DSurface9_UnlockRect(desktop));
    assert_int_equal(pixel(0, 0), GREEN);
    IDirect3DSurface9_Release(desktop);
    assert_int_equal(IDirect3DSwapChain9_Release(chain), 0);
}

/* ---- A recorded Frame */

/* The top of a target is red and the rest blue. It is shown, copied back into the target, and shown a pixel on. */
static const Frame *record_round_trip(void)
{
    IDirect3DTexture9 *target = create_target(SIDE);
    CALL(SetRenderState, D3DRS_ZENABLE, FALSE);
    draw_on(target);
    CALL(Clear, 0, NULL, D3DCLEAR_TARGET, BLUE, 1, 0);
    fill_area((RECT){0, 0, 8, 16}, 0, RED);
    draw_on(NULL);
    show(target, 0);
    assert_ok(CALL(StretchRect, surface_of(NULL), NULL, surface_of(target), NULL, D3DTEXF_NONE));
    show(target, 1);
    IDirect3DTexture9_Release(target);
    return recorder_frame(device);
}

static Argb drawn_at(Renderer *renderer, int x, int y)
{
    return *image_at(renderer_picture(renderer), x, y);
}

TEST(any_target_can_be_seen_as_of_any_command)
{
    Frame copy = {0};
    frame_copy(&copy, record_round_trip());
    assert_true(recorder_restart(device, 8, 8, D3DFMT_UNKNOWN));
    const Pass *off_screen = copy.draws[0].pass;
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
        Problem problem;
        Renderer *renderer = renderer_create(kind, &problem);
        assert_true(renderer_draw(renderer, &copy, &problem));
        assert_true(drawn_at(renderer, 8, 15) == RED && drawn_at(renderer, 9, 15) == BLUE);
        const Argb expected[] = {BLACK, BLUE, RED};
        for (size_t end = 0; end < COUNT_OF(expected); end++) {
            assert_true(renderer_draw_part(renderer, &copy, end, off_screen, &problem));
            assert_int_equal(drawn_at(renderer, 7, 15), expected[end]);
        }
        renderer_destroy(renderer);
    }
    frame_free(&copy);
}

TEST(the_inspector_follows_a_pixel_through_targets)
{
    const Frame *frame = record_round_trip();
    Problem problem;
    Renderer *gl = renderer_create(RENDERER_GL, &problem);
    CpuRenderer *cpu = cpu_create(1);
    assert_true(renderer_draw(gl, frame, &problem));
    for (int on_gl = 0; on_gl < 2; on_gl++) {
        Survey survey = {0};
        PixelHistory history = {0};
        Why why = {0};
        survey_take(&survey, (FramePath){frame, .gl = on_gl ? renderer_gl(gl) : NULL});
        pixel_history_find(&history, &survey, cpu, 8, 15);
        assert_int_equal(arrlen(history.entries), 2);
        assert_int_equal(history.entries[0].event.after.color, BLUE);
        assert_int_equal(history.entries[1].event.before.color, BLUE);
        assert_int_equal(history.entries[1].event.after.color, RED); /* from its neighbour, by way of the copy */
        assert_int_equal(history.entries[1].event.command.index, 3);

        history.pass = frame->draws[0].pass;
        pixel_history_find(&history, &survey, cpu, 7, 15);
        assert_int_equal(arrlen(history.entries), 3); /* the clear, the fill and the copy */
        assert_int_equal(history.entries[1].event.after.color, RED);

        why_find(&why, &survey, (Shot){renderer_picture(gl), renderer_depths(gl)}, cpu);
        assert_false(why.nothing_shows);
        for (size_t i = 0; i < arrlenu(why.findings); i++)
            assert_false(why.findings[i].is_fault);
        why_free(&why);
        pixel_history_free(&history);
        survey_free(&survey);
    }
    cpu_destroy(cpu);
    renderer_destroy(gl);
}

/* The edge lies a quarter of the way across a pixel. On the back buffer that pixel would come out part red. */
TEST(supersampling_leaves_a_drawn_texture_as_it_is)
{
    const ScreenVertex corners[] = {
        {-1, -1, 0, 1, RED}, {7.25f, -1, 0, 1, RED}, {-1, 99, 0, 1, RED}, {7.25f, 99, 0, 1, RED}};
    IDirect3DTexture9 *target = create_target(SIDE);
    draw_on(target);
    CALL(SetFVF, SCREEN_FVF);
    assert_ok(CALL(DrawPrimitiveUP, D3DPT_TRIANGLESTRIP, 2, corners, sizeof *corners));
    draw_on(NULL);
    show(target, 0);
    IDirect3DTexture9_Release(target);
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
        Problem problem;
        Supersampler supersampler = {0};
        Renderer *renderer = renderer_create(kind, &problem);
        assert_true(supersampler_draw(&supersampler, SAMPLES_SOME, renderer, recorder_frame(device), &problem));
        assert_memory_equal(image_at(&supersampler.picture, 7, 9), ((Argb[]){RED, BLACK}), 2 * sizeof(Argb));
        supersampler_free(&supersampler);
        renderer_destroy(renderer);
    }
}

/* ---- F1 */

/* A window that, when asked to, draws the Frame anew on both paths as the inspector does. */
static struct {
    struct SouthpawWindow window;
    bool freezes;
    int earlier_frames, given_textures; /* of the last one frozen */
} glass;

static void fit_glass(HWND window __attribute__((unused)), D3DPRESENT_PARAMETERS *wanted __attribute__((unused)))
{
}

static bool glass_will_inspect(HWND window __attribute__((unused)))
{
    return glass.freezes;
}

static void show_in_glass(HWND window __attribute__((unused)), const DrawnFrame *drawn)
{
    glass.earlier_frames = glass.given_textures = 0;
    for (const Frame *frame = drawn->frame->earlier; frame; frame = frame->earlier) {
        glass.earlier_frames++;
        glass.given_textures += frame_reads(frame, TEXELS_GIVEN);
    }
    for (RendererKind kind = 0; glass.freezes && kind < RENDERER_KIND_COUNT; kind++) {
        Problem problem;
        Renderer *renderer = renderer_create(kind, &problem);
        for (int again = 0; again < 2; again++) {
            assert_true(renderer_draw(renderer, drawn->frame, &problem));
            assert_memory_equal(renderer_picture(renderer)->pixels, renderer_picture(drawn->renderer)->pixels,
                                sizeof(Argb) * SIDE * SIDE);
        }
        renderer_destroy(renderer);
    }
}

static void open_in_glass(void)
{
    D3DDEVICE_CREATION_PARAMETERS creation;
    CALL(GetCreationParameters, &creation);
    IDirect3DDevice9_Release(device);
    glass.window = (struct SouthpawWindow){
        .unknown.holds = 1, .fit = fit_glass, .show = show_in_glass, .will_inspect = glass_will_inspect};
    screen_set_window(&glass.window);
    IDirect3D9 *direct3d = Direct3DCreate9(D3D_SDK_VERSION);
    assert_ok(IDirect3D9_CreateDevice(direct3d, 0, creation.DeviceType, &glass.window, 0, &parameters, &device));
    IDirect3D9_Release(direct3d);
    screen_set_window(NULL);
    assert_ok(IDirect3DDevice9_BeginScene(device));
    CALL(SetRenderState, D3DRS_ZENABLE, FALSE);
}

static void show_and_present(IDirect3DTexture9 *texture, bool freezes)
{
    draw_on(NULL);
    show(texture, 0);
    glass.freezes = freezes;
    present();
}

TEST(a_target_drawn_long_ago_is_drawn_again_by_each_path)
{
    open_in_glass();
    IDirect3DTexture9 *first = create_target(SIDE), *second = create_target(SIDE), *each_frame = create_target(SIDE);
    draw_on(first);
    fill_area((RECT){3, 5, 20, 9}, 0, RED);
    show_and_present(first, false);
    draw_on(second);
    show(first, 7);
    IDirect3DTexture9_Release(first);
    for (int frame = 0; frame < 30; frame++) {
        draw_on(each_frame);
        CALL(Clear, 0, NULL, D3DCLEAR_TARGET, BLUE, 1, 0);
        show(second, (float)frame);
        show_and_present(each_frame, frame % 10 == 9);
    }
    assert_int_equal(pixel(3 + 7 + 29, 5), RED);
    assert_int_equal(glass.earlier_frames, 3); /* those that drew the three */
    assert_int_equal(glass.given_textures, 0);
    IDirect3DTexture9_Release(second);
    IDirect3DTexture9_Release(each_frame);
}

TEST(a_target_that_is_fed_back_freezes_as_it_is_and_keeps_few_frames)
{
    open_in_glass();
    IDirect3DTexture9 *pair[] = {create_target(SIDE), create_target(SIDE)};
    for (int frame = 0; frame < 40; frame++) {
        draw_on(pair[frame % 2]);
        CALL(Clear, 0, NULL, D3DCLEAR_TARGET, BLUE, 1, 0);
        show(pair[1 - frame % 2], 1);
        fill_area((RECT){0, frame, 1, frame + 1}, 0, RED);
        if (frame % 2) { /* and the one just read is wiped, with a read in the middle of the frame */
            assert_ok(CALL(ColorFill, surface_of(pair[0]), NULL, GREEN));
            glass.freezes = frame < 8 || frame > 36;
            pixel(0, 0);
        }
        show_and_present(pair[frame % 2], frame < 8 || frame > 36);
        assert_in_range(glass.earlier_frames, 0, 5);
    }
    assert_int_equal(pixel(39, 0), RED);
    assert_int_equal(glass.given_textures, 1);
    IDirect3DTexture9_Release(pair[0]);
    IDirect3DTexture9_Release(pair[1]);
}

/* Random fills, draws, copies and releases among a few targets, in frames of which every sixth is frozen. */
TEST(every_frozen_frame_is_the_one_that_was_shown)
{
    open_in_glass();
    IDirect3DTexture9 *targets[12];
    Random random = {19};
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        targets[i] = create_target(SIDE);
    for (int frame = 0; frame < 90; frame++) {
        for (uint32_t steps = random_below(&random, 3); steps > 0; steps--) {
            const uint32_t to = random_below(&random, 12), from = (to + 1 + random_below(&random, 11)) % 12;
            const LONG x = (LONG)random_below(&random, SIDE - 9), what = (LONG)random_below(&random, 6);
            draw_on(targets[to]);
            if (what == 0)
                CALL(Clear, 0, NULL, D3DCLEAR_TARGET, random_next(&random), 1, 0);
            else if (what == 1)
                show(targets[from], (float)x);
            else if (what == 2)
                CALL(StretchRect, surface_of(targets[from]), NULL, surface_of(targets[to]), NULL, D3DTEXF_NONE);
            else
                fill_area((RECT){x, 0, x + 9, SIDE}, 0, random_next(&random));
            if (what == 3) {
                IDirect3DTexture9_Release(targets[from]);
                targets[from] = create_target(SIDE);
            }
        }
        draw_on(NULL);
        for (LONG i = 0; i < 12; i++)
            CALL(StretchRect, surface_of(targets[i]), &(RECT){0, 0, SIDE, 5}, surface_of(NULL),
                 &(RECT){0, 5 * i, SIDE, 5 * i + 5}, D3DTEXF_NONE);
        glass.freezes = frame % 6 == 5;
        present();
        assert_in_range(glass.earlier_frames, 0, 9);
    }
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        IDirect3DTexture9_Release(targets[i]);
}

#define ON_BOTH(test) ON(ref, test), ON(hal, test)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON(recorder, misused_targets_are_told),
        ON_BOTH(a_draw_sees_its_own_target_as_it_was_before),
        ON_BOTH(a_lockable_depth_surface_is_read_whole),
        ON_BOTH(queries_count_the_fragments_that_pass),
        ON(hal, a_query_has_nothing_of_one_that_was_abandoned),
        ON_BOTH(a_query_keeps_its_count_through_reset),
        ON_BOTH(the_front_buffer_is_what_was_presented),
        ON(recorder, any_target_can_be_seen_as_of_any_command),
        ON(recorder, the_inspector_follows_a_pixel_through_targets),
        ON(recorder, supersampling_leaves_a_drawn_texture_as_it_is),
        ON_BOTH(a_target_drawn_long_ago_is_drawn_again_by_each_path),
        ON_BOTH(a_target_that_is_fed_back_freezes_as_it_is_and_keeps_few_frames),
        ON(hal, every_frozen_frame_is_the_one_that_was_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
