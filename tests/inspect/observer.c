/* The observer: its frustum, the laws of its morph, and what its picture shows. */
#include "inspect/observer.h"

#include "gl/random_scene.h"
#include "inspect/quads.h"
#include "inspect/sketch.h"

enum { SIZE = 160 };

static Observer observer;

static void observe(const Frame *frame, RendererKind kind, ObserverChoices choices)
{
    observer.survey = quads_survey(frame, kind);
    observer.frustum = frustum_of(observer.survey->path, &frame->draws[0]);
    observer.framings = framing_fit(observer.survey, 0, &observer.frustum);
    observer.choices = choices;
    observer.width = observer.height = SIZE;
    observer_record(&observer);
}

static void assert_point(Vec4 point, double x, double y, double z)
{
    const double tolerance = 1e-3 * (1 + fabs(z));
    assert_near(point.x, x, tolerance);
    assert_near(point.y, y, tolerance);
    assert_near(point.z, z, tolerance);
}

static Frame with_projection(const D3DXMATRIX *projection)
{
    IDirect3DDevice9 *device = quads_begin();
    if (projection)
        IDirect3DDevice9_SetTransform(device, D3DTS_PROJECTION, projection);
    quads_draw(device, (Quad){.color = RED});
    return scene_end(device);
}

static Frustum frustum_with(const D3DXMATRIX *projection, RendererKind kind)
{
    Frame frame = with_projection(projection);
    const Frustum frustum = frustum_of(quads_survey(&frame, kind)->path, &frame.draws[0]);
    frame_free(&frame);
    return frustum;
}

TEST(the_frustum_is_where_the_projection_really_clips)
{
    for (int number = 0; number < CONVENTION_COUNT; number++) {
        const double hand = convention_at(number).left_handed ? 1 : -1;
        renderer_set_conversion(gl_path, convention_at(number), 0);
        const Frustum frustum = frustum_with(NULL, RENDERER_GL);
        assert_point(frustum.eye.places[SPACE_WORLD], 0, 0, -4 * hand);
        assert_point(frustum.corners[0].places[SPACE_WORLD], -1, -1, -3 * hand);
        assert_point(frustum.corners[7].places[SPACE_VIEW], 21, 21, 21 * hand);
    }
    renderer_set_conversion(gl_path, (Convention){0}, MISTAKE_BIT(MISTAKE_REMAP_TWICE));
    assert_near(frustum_with(NULL, RENDERER_GL).corners[0].places[SPACE_VIEW].z, -2.0 * 21 / 22,
                1e-3); /* 2nf / (f + n) */
    renderer_set_conversion(gl_path, (Convention){0}, 0);
}

TEST(reversed_infinite_orthographic_and_broken_projections_have_a_frustum_or_a_box)
{
    D3DXMATRIX m;
    Frustum frustum = frustum_with(D3DXMatrixPerspectiveFovLH(&m, D3DX_PI / 2, 1, 21, 1), RENDERER_CPU);
    assert_point(frustum.corners[0].places[SPACE_VIEW], -1, -1, 1);
    m._33 = 1;
    m._43 = -1;
    frustum = frustum_with(&m, RENDERER_CPU);
    assert_true(frustum.is_bounded);
    assert_point(frustum.corners[7].places[SPACE_VIEW], 1000, 1000, 1000);
    frustum = frustum_with(D3DXMatrixOrthoLH(&m, 4, 2, 1, 9), RENDERER_CPU);
    assert_false(frustum.has_eye);
    assert_point(frustum.corners[7].places[SPACE_VIEW], 2, 1, 9);
    frustum = frustum_with(D3DXMatrixScaling(&m, 0, 0, 0), RENDERER_CPU);
    assert_false(frustum.is_bounded);
    assert_point(frustum.corners[7].places[SPACE_CLIP], 1, 1, 1);
}

static Vec3 place_of(const SurveyedVertex *vertex)
{
    return vec4_xyz(morph_place(&observer.morph, vertex, observer_draw(&observer)->raster->viewport));
}

TEST(the_morph_is_smooth_and_keeps_straight_lines_straight)
{
    D3DXMATRIX view;
    IDirect3DDevice9 *device = quads_begin(); /* seen from the other side: world to view is nearly a half turn */
    D3DXMatrixLookAtLH(&view, &(D3DXVECTOR3){0.2f, 1, 6}, &(D3DXVECTOR3){0, 0, 0}, &(D3DXVECTOR3){0, 1, 0});
    IDirect3DDevice9_SetTransform(device, D3DTS_VIEW, &view);
    quads_draw(device, (Quad){.x = 1, .color = RED});
    Frame frame = scene_end(device);
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
        Vec3 last = {0, 0, 0};
        float side_in_world = 0;
        for (int step = 0; step <= 250; step++) {
            observe(&frame, kind, (ObserverChoices){.space = (float)step / 50});
            const SurveyedVertex *corners = observer.survey->draws[0].vertices, *edge = observer.frustum.corners;
            const Vec3 corner = place_of(&corners[0]);
            assert_true(step == 0 || vec3_length(vec3_sub(corner, last)) < 0.06f);
            last = corner;

            const float side = vec3_length(vec3_sub(place_of(&corners[1]), corner));
            side_in_world = step == 50 ? side : side_in_world;
            if (step > 50 && step <= 100) /* the view matrix is rigid, and so is every part of the way */
                assert_near(side, side_in_world, 0.02 * side_in_world);

            const SurveyedVertex middle = frustum_between(&edge[0], &edge[7], 0.3f);
            const Vec3 along = vec3_unit(vec3_sub(place_of(&edge[7]), place_of(&edge[0])));
            assert_near(vec3_length(vec3_cross(along, vec3_sub(place_of(&middle), place_of(&edge[0])))), 0, 1e-3);
        }
    }
    frame_free(&frame);
}

static Argb color_at_world(const Image *picture, float x, float y, float z)
{
    const SurveyedVertex point = frustum_follow(&observer.frustum, (Vec4){x, y, z, 1});
    Vec3 pixel;
    assert_true(observer_project(&observer, place_of(&point), &pixel));
    assert_true(box_contains((PixelBox){0, 0, SIZE, SIZE}, (int)lroundf(pixel.x), (int)lroundf(pixel.y)));
    return *image_at(picture, (int)lroundf(pixel.x), (int)lroundf(pixel.y)) | 0xFF000000u;
}

TEST(the_picture_has_the_camera_s_colors_with_ghosts_and_tints)
{
    IDirect3DDevice9 *device = quads_begin();
    quads_draw(device, (Quad){.x = 4, .color = RED}); /* its right half is out of view */
    quads_draw(device, (Quad){.x = -2, .side = 2, .color = GREEN, .backwards = true});
    Frame frame = scene_end(device);
    const ObserverChoices from_the_front = {
        .space = SPACE_WORLD, .yaw = -OBSERVER_START_YAW, .pitch = -OBSERVER_START_PITCH, .zoom = -1};
    observe(&frame, RENDERER_CPU, from_the_front);
    Shot shot = paths_draw(cpu_path, &observer.frame);
    assert_int_equal(color_at_world(shot.color, 3, 0, 0), RED);
    assert_in_range(color_at_world(shot.color, 5, 0, 0) >> 16 & 255, 40, 140);
    assert_int_equal(color_at_world(shot.color, -2, 0, 0), GREEN);

    const SurveyedDraw *cut = &observer.survey->draws[0];
    assert_int_equal(arrlenu(cut->made_by_clipping), 4); /* two for each triangle */
    for (size_t i = 0; i < 4; i++)
        assert_near(cut->vertices[cut->made_by_clipping[i]].places[SPACE_WORLD].x, 4, 1e-4);

    Vec3 pixel;
    observer_project(&observer, place_of(&cut->vertices[2]), &pixel);
    const Pick pick = observer_pick(&observer, shot.depth, pixel.x - 1, pixel.y + 1);
    assert_true(pick.found && pick.draw == 0 && pick.vertex == 2);

    observer.choices.culled = true;
    observer_record(&observer);
    shot = paths_draw(cpu_path, &observer.frame);
    assert_int_equal(color_at_world(shot.color, -2, 0, 0) & 0xFF00FF, OBSERVER_CULLED_TINT & 0xFF00FF);
    assert_int_equal(color_at_world(shot.color, 3, 0, 0), RED);

    observer.choices.space = SPACE_NDC;
    observer_record(&observer);
    assert_int_equal(color_at_world(paths_draw(cpu_path, &observer.frame).color, 5, 0, 0) >> 16 & 255, 0);
    frame_free(&frame);
}

TEST(random_scenes_can_be_observed_in_every_space)
{
    Random random = {5};
    for (uint64_t seed = 0; seed < 40; seed++) {
        Frame frame = random_scene(seed);
        observe(&frame, RENDERER_CPU,
                (ObserverChoices){.space = random_between(&random, 0, 5), .normals = true, .culled = true});
        for (Space space = 0; space < SPACE_COUNT; space++) {
            const D3dMatrix to_display = framing_matrix(observer.framings.spaces[space]);
            assert_true(matrix_is_finite(&to_display));
        }
        for (uint32_t i = 0; i < frame_draw_count(&observer.frame); i++) {
            const Draw *draw = &observer.frame.draws[i];
            for (uint32_t element = 0; element < topology_element_count(draw->topology, draw->primitive_count);
                 element++)
                assert_true(indices_vertex(&draw->indices, element) < draw->vertices.count);
        }
        paths_draw(cpu_path, &observer.frame);
        frame_free(&frame);
    }
}

static int close_all(void **state)
{
    observer_free(&observer);
    return quads_close(state);
}

/* A strip along the x axis, whose vertex i is at x = i / 16384 - 1; and then a square. */
TEST(a_sketch_samples_a_large_draw_from_end_to_end_and_keeps_small_draws_and_the_chosen_vertex)
{
    enum { COUNT = 32768, CHOSEN = 12345 };
    static Vec3 strip[COUNT];
    for (int i = 0; i < COUNT; i++)
        strip[i] = (Vec3){(float)i / 16384 - 1, (float)(i % 2), 0};
    IDirect3DDevice9 *device = quads_begin();
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZ);
    IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLESTRIP, COUNT - 2, strip, sizeof *strip);
    quads_draw(device, (Quad){.color = RED});
    Frame whole = scene_end(device), sketch = {0};

    assert_int_equal(sketch_record(&sketch, &whole, (Pick){true, 1, 2}).vertex, 2);
    const Pick chosen = sketch_record(&sketch, &whole, (Pick){true, 0, CHOSEN});
    const uint32_t count = sketch.draws[0].primitive_count;
    assert_in_range(count, SKETCH_PRIMITIVES / 2, SKETCH_PRIMITIVES);
    assert_int_equal(sketch.draws[1].primitive_count, 2);
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
        renderer_set_conversion(gl_path, (Convention){0}, 0);
        const SurveyedDraw *surveyed = &quads_survey(&sketch, kind)->draws[0];
        assert_int_equal(surveyed->statistics.fates[FATE_CULLED], 0); /* every one keeps its winding */
        assert_near(surveyed->vertices[chosen.vertex].places[SPACE_OBJECT].x, strip[CHOSEN].x, 0);
        for (size_t i = 0; i < count; i++)
            assert_near(surveyed->vertices[3 * i].places[SPACE_OBJECT].x, 2.0 * (double)i / count - 1, 1e-3);
    }
    frame_free(&sketch);
    frame_free(&whole);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_frustum_is_where_the_projection_really_clips),
        cmocka_unit_test(reversed_infinite_orthographic_and_broken_projections_have_a_frustum_or_a_box),
        cmocka_unit_test(the_morph_is_smooth_and_keeps_straight_lines_straight),
        cmocka_unit_test(the_picture_has_the_camera_s_colors_with_ghosts_and_tints),
        cmocka_unit_test(random_scenes_can_be_observed_in_every_space),
        cmocka_unit_test(a_sketch_samples_a_large_draw_from_end_to_end_and_keeps_small_draws_and_the_chosen_vertex),
    };
    return cmocka_run_group_tests(tests, paths_open, close_all);
}
