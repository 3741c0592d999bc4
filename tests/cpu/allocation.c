/* allocation.c: a steady frame allocates nothing, from the lesson's calls to the finished picture, on either path.
 * The linker sends Southpaw's own calls through the counters below; the driver's are not seen. */
#include <stdatomic.h>

#include "classroom/player.h"
#include "gl/paths.h"
#include "host/screen.h"

static atomic_int allocations;

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size)
{
    allocations++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    allocations++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    allocations++;
    return __real_realloc(memory, size);
}

static int count_allocations(Player *player, const Slide *slide, int frame_count)
{
    allocations = 0;
    for (int i = 0; i < frame_count; i++) {
        Problem problem;
        const Take *take = player_record(player, slide, (PlayerView){.width = 160, .height = 90}, &problem);
        assert_non_null(take);
        assert_true(renderer_draw(cpu_path, take->frame, &problem));
        assert_true(renderer_draw(gl_path, take->frame, &problem));
    }
    return allocations;
}

TEST(a_steady_frame_allocates_nothing)
{
    static const char *const names[] = {"orbit", "textures", "clipping", "skinning", "flat", "model"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Player *player = player_create();
        Slide slide = slide_for_lesson(lesson_find(names[i]));
        assert_true(count_allocations(player, &slide, 20) > 0);
        int steady = count_allocations(player, &slide, 3);
        if (steady)
            fail_msg("%s allocates %d times in three frames", names[i], steady);
        player_destroy(player);
    }
}

static void fit_nothing(HWND window, D3DPRESENT_PARAMETERS *parameters)
{
    (void)window, (void)parameters;
}

static void show_nothing(HWND window, const DrawnFrame *drawn)
{
    (void)window, (void)drawn;
}

static bool never(HWND window)
{
    (void)window;
    return false;
}

/* One target is drawn anew, one is fed back through the back buffer, and one is written through a lock. */
static int count_target_allocations(IDirect3DDevice9 *device, IDirect3DSurface9 *const surfaces[4],
                                    IDirect3DQuery9 *query, int frame_count)
{
    static const float triangle[][4] = {{0, 0, 0, 1}, {30, 0, 0, 1}, {0, 30, 0, 1}};
    allocations = 0;
    for (int frame = 0; frame < frame_count; frame++) {
        D3DLOCKED_RECT locked;
        DWORD count = 0;
        IDirect3DDevice9_SetRenderTarget(device, 0, surfaces[1]);
        IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET, 0, 1, 0);
        IDirect3DDevice9_BeginScene(device);
        IDirect3DDevice9_SetFVF(device, D3DFVF_XYZRHW);
        IDirect3DQuery9_Issue(query, D3DISSUE_BEGIN);
        IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLELIST, 1, triangle, sizeof *triangle);
        IDirect3DQuery9_Issue(query, D3DISSUE_END);
        IDirect3DDevice9_EndScene(device);
        IDirect3DSurface9_LockRect(surfaces[3], &locked, NULL, 0);
        IDirect3DSurface9_UnlockRect(surfaces[3]);
        for (LONG i = 1; i < 4; i++)
            IDirect3DDevice9_StretchRect(device, surfaces[i], NULL, surfaces[0], &(RECT){0, 0, 30, 30 - 5 * i}, 0);
        IDirect3DDevice9_StretchRect(device, surfaces[0], NULL, surfaces[2], NULL, D3DTEXF_LINEAR);
        IDirect3DDevice9_Present(device, NULL, NULL, NULL, NULL);
        IDirect3DQuery9_GetData(query, &count, sizeof count, 0);
        assert_int_equal(count, 30 * 31 / 2);
    }
    return allocations;
}

TEST(nor_does_one_with_targets_in_a_window)
{
    struct SouthpawWindow window = {
        .unknown.holds = 1, .fit = fit_nothing, .show = show_nothing, .will_inspect = never};
    screen_set_window(&window);
    IDirect3D9 *direct3d = Direct3DCreate9(D3D_SDK_VERSION);
    for (D3DDEVTYPE type = D3DDEVTYPE_HAL; type <= D3DDEVTYPE_REF; type++) {
        D3DPRESENT_PARAMETERS parameters = {.BackBufferWidth = 40, .BackBufferHeight = 40, .Windowed = TRUE};
        IDirect3DDevice9 *device;
        IDirect3DSurface9 *surfaces[4];
        IDirect3DQuery9 *query;
        assert_int_equal(IDirect3D9_CreateDevice(direct3d, 0, type, &window, 0, &parameters, &device), D3D_OK);
        IDirect3DDevice9_GetRenderTarget(device, 0, &surfaces[0]);
        for (int i = 1; i < 4; i++)
            IDirect3DDevice9_CreateRenderTarget(device, 32, 32, D3DFMT_X8R8G8B8, 0, 0, TRUE, &surfaces[i], NULL);
        IDirect3DDevice9_CreateQuery(device, D3DQUERYTYPE_OCCLUSION, &query);
        assert_true(count_target_allocations(device, surfaces, query, 20) > 0);
        assert_int_equal(count_target_allocations(device, surfaces, query, 20), 0);
        for (int i = 0; i < 4; i++)
            IDirect3DSurface9_Release(surfaces[i]);
        IDirect3DQuery9_Release(query);
        assert_int_equal(IDirect3DDevice9_Release(device), 0);
    }
    IDirect3D9_Release(direct3d);
    screen_set_window(NULL);
}

int main(void)
{
    setenv("SOUTHPAW_THREADS", "1",
           true); /* with more, a worker's own memory grows whenever it first meets a large job */
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_steady_frame_allocates_nothing),
                                       cmocka_unit_test(nor_does_one_with_targets_in_a_window)};
    return cmocka_run_group_tests(tests, paths_open, paths_close);
}
