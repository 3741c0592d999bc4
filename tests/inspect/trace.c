/* A vertex's trace against longhand arithmetic and against the picture; picking; and the statistics. */
#include "inspect/trace.h"

#include "gl/random_scene.h"
#include "inspect/hand.h"
#include "inspect/pick.h"
#include "inspect/quads.h"

#define assert_place(trace, space, ...) check_place(&(trace), space, (double[4]){__VA_ARGS__})

static void check_place(const VertexTrace *trace, Space space, const double expected[4])
{
    assert_true(trace->reaches[space]);
    for (int i = 0; i < trace_component_count(space); i++)
        assert_near(trace->places[space][i], expected[i], 2e-4);
}

static VertexTrace trace_on(RendererKind kind, const Frame *frame, uint32_t draw, uint32_t vertex)
{
    return trace_vertex((FramePath){frame, .gl = kind == RENDERER_GL ? renderer_gl(gl_path) : NULL}, draw, vertex);
}

/* Vertex 1 is (2, 2, 0). Moved by (-1, 1, 1) it is at (1, 3, 5) in view space, 3 below and 4 behind the light. */
static Frame lit_and_fogged(void)
{
    IDirect3DDevice9 *device = quads_begin();
    const D3DLIGHT9 lamp = {
        .Type = D3DLIGHT_POINT, .Diffuse = {1, 0.5f, 0, 1}, .Position = {1, 6, -3}, .Range = 50, .Attenuation1 = 0.4f};
    IDirect3DDevice9_SetLight(device, 0, &lamp);
    IDirect3DDevice9_LightEnable(device, 0, TRUE);
    SET_STATE(LIGHTING, TRUE);
    SET_STATE(FOGENABLE, TRUE);
    SET_STATE(FOGVERTEXMODE, D3DFOG_LINEAR);
    SET_STATE(FOGEND, 0x41A00000); /* 20.0f */
    quads_draw(device, (Quad){-1, 1, 1, .color = 0xFFFFFFFFu});
    return scene_end(device);
}

TEST(a_trace_agrees_with_longhand_under_every_switch)
{
    Frame frame = lit_and_fogged();
    const double z = 1.05 * 5 - 1.05; /* f / (f - n) times (distance - n) */
    VertexTrace d3d = trace_on(RENDERER_CPU, &frame, 0, 1);
    assert_place(d3d, SPACE_OBJECT, 2, 2, 0, 1);
    assert_place(d3d, SPACE_WORLD, 1, 3, 1, 1);
    assert_place(d3d, SPACE_VIEW, 1, 3, 5, 1);
    assert_place(d3d, SPACE_CLIP, 1, 3, z, 5);
    assert_place(d3d, SPACE_NDC, 0.2, 0.6, z / 5);

    for (int number = -1; number < CONVENTION_COUNT; number++) {
        VertexTrace trace = d3d;
        if (number >= 0) {
            const double hand = convention_at(number).left_handed ? 1 : -1;
            renderer_set_conversion(gl_path, convention_at(number), 0);
            trace = trace_on(RENDERER_GL, &frame, 0, 1);
            assert_place(trace, SPACE_WORLD, 1, 3, hand, 1);
            assert_place(trace, SPACE_VIEW, 1, 3, 5 * hand, 1);
            assert_place(trace, SPACE_CLIP, 1, 3, 2 * z - 5, 5);
            assert_place(trace, SPACE_NDC, 0.2, 0.6, 2 * z / 5 - 1);
        }
        assert_place(trace, SPACE_SCREEN, 1.2 * 32, 0.4 * 32, z / 5);
        assert_int_equal(trace.light_count, 1);
        assert_near(trace.lights[0].distance, 5, 1e-4);
        assert_near(trace.lights[0].n_dot_l, 0.8, 1e-4);
        assert_near(trace.lights[0].attenuation, 1 / (0.4 * 5), 1e-4);
        assert_near(trace.vertex.diffuse.g, 0.5 * 0.8 * 0.5, 1e-4);
        assert_near(trace.vertex.fog, (20.0 - 5) / 20, 1e-4);
        assert_int_equal(trace.outside, PLANE_COUNT);
    }
    renderer_set_conversion(gl_path, (Convention){0}, 0);
    frame_free(&frame);
}

static void assert_lands_where_drawn(RendererKind kind, const Frame *frame)
{
    const Shot shot = paths_draw(kind == RENDERER_GL ? gl_path : cpu_path, frame);
    const VertexTrace trace = trace_on(kind, frame, 0, 0);
    const float *screen = trace.places[SPACE_SCREEN];
    size_t lit = 0, where = 0;
    for (size_t i = 0; i < image_pixel_count(shot.color); i++) {
        if (shot.color->pixels[i] != QUADS_BACKDROP) {
            lit++;
            where = i;
        }
    }
    assert_int_equal(lit, 1);
    assert_near(where % QUADS_SIZE, screen[0], 0.51);
    assert_near(where / QUADS_SIZE, screen[1], 0.51); // NOLINT(bugprone-integer-division)
    assert_near(shot.depth[where], screen[2], 1e-5);
}

TEST(the_last_step_lands_on_the_pixel_that_was_drawn_even_under_a_mistake)
{
    static const MistakeSet mistakes[] = {0, MISTAKE_BIT(MISTAKE_HALF_PIXEL_LEFT_OUT),
                                          MISTAKE_BIT(MISTAKE_REMAP_LEFT_OUT),
                                          MISTAKE_BIT(MISTAKE_POSITIONS_NOT_FLIPPED)};
    Random random = {11};
    for (int round = 0; round < 60; round++) {
        const float point[] = {random_between(&random, -2, 2), random_between(&random, -2, 2),
                               random_between(&random, -1, 1)};
        IDirect3DDevice9 *device = quads_begin();
        IDirect3DDevice9_SetViewport(device, &(D3DVIEWPORT9){8, 4, 50, 40, 0.25f, 0.75f});
        IDirect3DDevice9_SetFVF(device, D3DFVF_XYZ);
        IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_POINTLIST, 1, point, sizeof point);
        Frame frame = scene_end(device);
        renderer_set_conversion(gl_path, (Convention){0}, mistakes[round % 4]);
        assert_lands_where_drawn(RENDERER_CPU, &frame);
        assert_lands_where_drawn(RENDERER_GL, &frame);
        frame_free(&frame);
    }
    renderer_set_conversion(gl_path, (Convention){0}, 0);
}

TEST(a_space_that_a_vertex_never_reaches_is_left_out)
{
    const float pixel[] = {10, 20, 0.5f, 1};
    IDirect3DDevice9 *device = quads_begin();
    quads_draw(device, (Quad){.z = -6});
    quads_draw(device, (Quad){.y = 30});
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZRHW);
    IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_POINTLIST, 1, pixel, sizeof pixel);
    Frame frame = scene_end(device);
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
        const VertexTrace behind = trace_on(kind, &frame, 0, 0), given = trace_on(kind, &frame, 2, 0);
        assert_true(behind.reaches[SPACE_CLIP] && !behind.reaches[SPACE_NDC] && !behind.reaches[SPACE_SCREEN]);
        assert_int_equal(trace_on(kind, &frame, 1, 0).outside, PLANE_TOP);
        assert_false(given.reaches[SPACE_OBJECT] || given.reaches[SPACE_WORLD] || given.reaches[SPACE_VIEW]);
        assert_place(given, SPACE_SCREEN, 10, 20, 0.5);
    }
    frame_free(&frame);
}

TEST(the_statistics_count_every_triangle_once)
{
    IDirect3DDevice9 *device = quads_begin();
    quads_draw(device, (Quad){0});
    quads_draw(device, (Quad){.x = 4});
    quads_draw(device, (Quad){.backwards = true});
    quads_draw(device, (Quad){.z = -9});
    quads_draw(device, (Quad){.z = 30});
    Frame frame = scene_end(device);
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
        const Statistics expected = {
            .primitives = 10,
            .fates =
                {[FATE_WHOLE] = 2, [FATE_CLIPPED] = 2, [FATE_CULLED] = 2, [FATE_BEHIND_EYE] = 2, [FATE_OUTSIDE] = 2},
            .outside = {[PLANE_FAR] = 2}};
        assert_memory_equal(&quads_survey(&frame, kind)->triangles, &expected, sizeof expected);
    }
    frame_free(&frame);
}

TEST(the_survey_s_short_cut_gives_the_clipper_s_own_answer)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        Frame frame = random_scene(seed);
        const Survey *survey = quads_survey(&frame, RENDERER_CPU);
        for (uint32_t draw = 0; draw < frame_draw_count(&frame); draw++) {
            uint64_t outside[PLANE_COUNT] = {0};
            for (uint32_t primitive = 0; primitive < frame.draws[draw].primitive_count; primitive++) {
                ClippedPrimitive clipped;
                survey_clip_primitive(survey, draw, primitive, &clipped);
                assert_int_equal(survey->draws[draw].fates[primitive], clipped.fate);
                outside[clipped.plane] += clipped.fate == FATE_OUTSIDE;
            }
            assert_memory_equal(survey->draws[draw].statistics.outside, outside, sizeof outside);
        }
        frame_free(&frame);
    }
}

static double doubled_area(double p[3][2])
{
    return (p[1][0] - p[0][0]) * (p[2][1] - p[0][1]) - (p[2][0] - p[0][0]) * (p[1][1] - p[0][1]);
}

static int count_white(const Frame *frame)
{
    const Image *picture = paths_draw(cpu_path, frame).color;
    int count = 0;
    for (size_t i = 0; i < image_pixel_count(picture); i++)
        count += picture->pixels[i] == 0xFFFFFFFFu;
    return count;
}

static Frame sliver_frame(double corners[3][2], D3DCULL cull, bool flat)
{
    float vertices[3][4];
    for (int k = 0; k < 3; k++)
        memcpy(vertices[k], (float[]){(float)corners[k][0], (float)corners[k][1], 0.5f, 1}, sizeof vertices[k]);
    IDirect3DDevice9 *device = quads_begin();
    SET_STATE(CULLMODE, cull);
    SET_STATE(SHADEMODE, flat ? D3DSHADE_FLAT : D3DSHADE_GOURAUD); /* flat triangles take the rasterizer's slow road */
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZRHW);
    IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLELIST, 1, vertices, sizeof *vertices);
    return scene_end(device);
}

/* The corners lie within 1/100 pixel of a diagonal of pixel centres, and may reach out of the view. Snapping them to
 * 1/256 pixel flattens some of these slivers, and turns others over. */
TEST(a_sliver_is_culled_for_the_inspector_just_when_it_is_for_the_rasterizer)
{
    Random random = {5};
    int turned_and_seen = 0;
    for (int trial = 0; trial < 600; trial++) {
        double given[3][2], snapped[3][2];
        for (int k = 0; k < 3; k++) {
            const int along = k == 0 ? 8 : k == 1 ? 28 : 48 + (int)random_below(&random, 32);
            for (int axis = 0; axis < 2; axis++) {
                given[k][axis] = along + (2.0 * random_below(&random, 8) - 7) / 1024;
                snapped[k][axis] = round(256 * given[k][axis]) / 256;
            }
        }
        Frame both_sides = sliver_frame(given, D3DCULL_NONE, trial % 2),
              frame = sliver_frame(given, D3DCULL_CCW, trial % 2);
        const double area = doubled_area(snapped);
        const PrimitiveFate fate = quads_survey(&frame, RENDERER_CPU)->draws[0].fates[0];
        assert_int_equal(fate == FATE_CULLED, area < 0);
        assert_int_equal(fate == FATE_NO_AREA, area == 0);

        const int covered = count_white(&both_sides);
        assert_int_equal(count_white(&frame), fate <= FATE_CLIPPED ? covered : 0);
        turned_and_seen += covered && area * doubled_area(given) < 0;
        frame_free(&both_sides);
        frame_free(&frame);
    }
    assert_true(turned_and_seen >= 3);
}

static void assert_hands(const D3DXMATRIX *projection, float view_z_scale, D3DCMPFUNC test, bool world, bool view)
{
    D3DXMATRIX mirror;
    IDirect3DDevice9 *device = quads_begin();
    IDirect3DDevice9_SetTransform(device, D3DTS_VIEW, D3DXMatrixScaling(&mirror, 1, 1, view_z_scale));
    IDirect3DDevice9_SetTransform(device, D3DTS_PROJECTION, projection);
    SET_STATE(ZFUNC, test);
    quads_draw(device, (Quad){0});
    Frame frame = scene_end(device);
    assert_int_equal(hand_is_right(frame.draws, SPACE_WORLD), world);
    assert_int_equal(hand_is_right(frame.draws, SPACE_VIEW), view);
    frame_free(&frame);
}

TEST(a_program_has_the_hand_that_its_projection_is_named_for)
{
    D3DXMATRIX m;
    for (int reversed = 0; reversed < 2; reversed++) {
        const float n = reversed ? 9 : 1, f = reversed ? 1 : 9;
        const D3DCMPFUNC test = reversed ? D3DCMP_GREATEREQUAL : D3DCMP_LESSEQUAL;
        assert_hands(D3DXMatrixPerspectiveFovLH(&m, 1, 1, n, f), 1, test, false, false);
        assert_hands(D3DXMatrixPerspectiveFovRH(&m, 1, 1, n, f), 1, test, true, true);
        assert_hands(D3DXMatrixOrthoLH(&m, 1, 1, n, f), 1, test, false, false);
        assert_hands(D3DXMatrixOrthoRH(&m, 1, 1, n, f), 1, test, true, true);
        assert_hands(D3DXMatrixPerspectiveFovLH(&m, 1, 1, n, f), -1, test, true, false);
    }
}

TEST(a_frame_too_large_to_survey_is_refused_with_the_limit)
{
    Frame frame = {0};
    Problem problem;
    for (int i = 0; i < 8; i++)
        arrput(frame.draws, ((Draw){.primitive_count = 1, .vertices.count = 1000000}));
    assert_true(survey_is_possible(&frame, &problem));
    frame.draws[0].vertices.count++;
    assert_false(survey_is_possible(&frame, &problem));
    assert_refusal(problem, "frame-too-large");
    assert_non_null(strstr(problem.text, "8 million"));
    frame_free(&frame);
}

static void assert_picks(const Frame *frame, float x, float y, uint32_t draw, uint32_t vertex)
{
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
        const float *depths = paths_draw(kind == RENDERER_GL ? gl_path : cpu_path, frame).depth;
        const Pick pick =
            pick_vertex(quads_survey(frame, kind), (PickView){QUADS_SIZE, QUADS_SIZE, depths, NULL, NULL, NULL}, x, y);
        assert_true(pick.found);
        assert_int_equal(pick.draw, draw);
        assert_int_equal(pick.vertex, vertex);
    }
}

TEST(a_click_picks_the_nearest_vertex_that_can_be_seen)
{
    IDirect3DDevice9 *device = quads_begin();
    quads_draw(device, (Quad){.x = 4, .z = 4}); /* its left corners, at x = 40, are hidden */
    quads_draw(device, (Quad){0});
    quads_draw(device, (Quad){.x = -4}); /* shares the corners at x = 16 */
    Frame frame = scene_end(device);
    assert_picks(&frame, 55, 25, 0, 1);
    assert_picks(&frame, 40, 24, 1, 1);
    assert_picks(&frame, 46, 31, 1, 1); /* the corner at (56, 24) is nearer, but is not that of what was clicked */
    assert_picks(&frame, 18, 18, 1, 0);
    assert_picks(&frame, 14, 18, 2, 1);
    frame_free(&frame);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trace_agrees_with_longhand_under_every_switch),
        cmocka_unit_test(the_last_step_lands_on_the_pixel_that_was_drawn_even_under_a_mistake),
        cmocka_unit_test(a_space_that_a_vertex_never_reaches_is_left_out),
        cmocka_unit_test(the_statistics_count_every_triangle_once),
        cmocka_unit_test(the_survey_s_short_cut_gives_the_clipper_s_own_answer),
        cmocka_unit_test(a_sliver_is_culled_for_the_inspector_just_when_it_is_for_the_rasterizer),
        cmocka_unit_test(a_program_has_the_hand_that_its_projection_is_named_for),
        cmocka_unit_test(a_frame_too_large_to_survey_is_refused_with_the_limit),
        cmocka_unit_test(a_click_picks_the_nearest_vertex_that_can_be_seen),
    };
    return cmocka_run_group_tests(tests, paths_open, quads_close);
}
