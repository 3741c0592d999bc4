/* The lesson `targets`, its mistake, and the inspector's answers about a draw off screen. */
#include "rig.h"

#include "inspect/agreement.h"
#include "inspect/pick.h"
#include "inspect/pixel_history.h"
#include "inspect/render_targets.h"
#include "inspect/trace.h"
#include "inspect/views.h"
#include "inspect/why.h"

enum { SIZE = 96, LETTER = 0, SCREEN = 2 };
static const Argb SKY = 0xFF3F78C8;

static const Take *record(const char *settings)
{
    const Slide slide = rig_slide("targets", settings);
    return rig_record(&slide);
}

static Shot shoot_target(RendererKind kind, const Frame *frame, const Pass *pass)
{
    Renderer *renderer = rig_renderer(kind);
    assert_true(renderer_draw_part(renderer, frame, render_target_end(frame, pass), pass, &(Problem){0}));
    return (Shot){renderer_picture(renderer), renderer_depths(renderer)};
}

static FramePath path_of(RendererKind kind, const Take *take)
{
    renderer_set_conversion(rig_renderer(kind), TEXTBOOK, take->mistakes);
    return (FramePath){take->frame, .gl = renderer_gl(rig_renderer(kind))};
}

TEST(targets_are_counted_named_and_chosen_with_their_draws)
{
    const Frame *frame = record("size=96")->frame;
    assert_int_equal(render_target_count(frame), 2);
    assert_null(render_target_at(frame, 0));
    assert_ptr_equal(render_target_at(frame, 7), render_target_at(frame, 1));
    assert_string_equal(render_target_name(frame, frame->draws[LETTER].pass).kind, "texture, 96 × 96");
    assert_string_equal(render_target_name(frame, frame->draws[SCREEN].pass).brief, "back buffer");

    InspectorChoices choices = inspector_initial_choices();
    assert_int_equal(render_target_chosen_draw(frame, &choices), SCREEN);
    render_target_choose_draw(frame, &choices, 1);
    assert_int_equal(choices.render_target, 1);
    assert_int_equal(render_target_chosen_draw(frame, &choices), 1);
}

/* A port that is left to itself draws what Direct3D would if the screen's v were flipped, and changes nothing else. */
TEST(the_mistake_turns_the_texture_over_and_nothing_else_under_every_switch)
{
    const Slide flipped = rig_slide("targets", "size=96 flip_v=on");
    Image expected = rig_picture(&flipped, RIG_WIDTH, RIG_HEIGHT);
    const Take *take = record("size=96 naive_port=on");
    for (int setting = 0; setting < CONVENTION_COUNT; setting++) {
        const Shot gl = rig_draw(RENDERER_GL, take, convention_at(setting));
        assert_true(compare_shots((Shot){gl.color, NULL}, (Shot){&expected, NULL}).agree);
        assert_false(rig_compare(take, convention_at(setting)).agree);
    }
    image_destroy(&expected);
}

/* The letter's top left corner is (0, 2.5, 0), which the turn leaves alone. Its row follows from the lesson's camera.
 */
static double corner_row(void)
{
    const Vec3 eye = {0.8f, 2.4f, -5.5f}, z = vec3_unit(vec3_sub((Vec3){0.6f, 1.3f, 0}, eye));
    const Vec3 y = vec3_cross(z, vec3_unit(vec3_cross((Vec3){0, 1, 0}, z))), to = vec3_sub((Vec3){0, 2.5f, 0}, eye);
    return (1 - vec3_dot(to, y) / vec3_dot(to, z) / tanf(D3DXToRadian(21))) * SIZE / 2;
}

TEST(a_vertex_and_a_pixel_are_found_in_the_targets_own_rows)
{
    for (int trial = 0; trial < 2 * RENDERER_KIND_COUNT; trial++) {
        const RendererKind kind = (RendererKind)(trial / 2);
        const bool is_mirrored = trial % 2 && kind == RENDERER_GL;
        const Take *take = record(trial % 2 ? "size=96 angle=0 naive_port=on" : "size=96 angle=0");
        const FramePath path = path_of(kind, take);
        const Pass *pass = render_target_at(take->frame, 1);
        const VertexTrace trace = trace_vertex(path, LETTER, 0);
        const float *at = trace.places[SPACE_SCREEN];
        assert_near(at[1], is_mirrored ? SIZE - 1 - corner_row() : corner_row(), 0.01);

        const Shot shot = shoot_target(kind, take->frame, pass);
        assert_int_equal(*image_at(shot.color, SIZE - 1, is_mirrored ? SIZE - 1 : 0), SKY);
        Survey survey = {0};
        survey_take(&survey, path);
        const int x = (int)at[0] + 2, y = (int)at[1] + (is_mirrored ? -2 : 2);
        const Pick pick = pick_vertex(&survey, (PickView){SIZE, SIZE, shot.depth, .pass = pass}, (float)x, (float)y);
        assert_true(pick.found && pick.draw == LETTER);
        assert_near(survey.draws[LETTER].vertices[pick.vertex].places[SPACE_OBJECT].y, 2.5, 0);

        const Argb drawn = *image_at(shot.color, x, y);
        PixelHistory history = {.pass = pass};
        pixel_history_find(&history, &survey, renderer_cpu(rig_renderer(RENDERER_CPU)), x, y);
        assert_int_equal(history.entries[0].event.after.color, SKY);
        assert_true(drawn != SKY && pixel_history_explains(&history, drawn));
        pixel_history_free(&history);
        survey_free(&survey);
    }
}

TEST(a_click_on_the_back_buffer_never_picks_from_the_texture)
{
    const Take *take = record("size=240");
    const Shot shot = shoot_target(RENDERER_CPU, take->frame, NULL);
    const FramePath path = path_of(RENDERER_CPU, take);
    const VertexTrace trace = trace_vertex(path, LETTER, 0);
    const float *at = trace.places[SPACE_SCREEN];
    Survey survey = {0};
    survey_take(&survey, path);
    const Pick pick = pick_vertex(&survey, (PickView){RIG_WIDTH, RIG_HEIGHT, .depths = shot.depth}, at[0], at[1]);
    assert_true(pick.found && pick.draw >= SCREEN);
    survey_free(&survey);
}

TEST(a_target_has_a_verdict_and_views_of_its_own)
{
    Referee *referee = referee_create();
    for (int is_naive = 0; is_naive <= 1; is_naive++) {
        const Take *take = record(is_naive ? "size=96 naive_port=on" : "size=96");
        const Pass *pass = render_target_at(take->frame, 1);
        path_of(RENDERER_GL, take);
        referee_begin(referee, take->frame, pass, shoot_target(RENDERER_GL, take->frame, pass),
                      shoot_target(RENDERER_CPU, take->frame, pass), false);
        while (referee_is_hearing(referee))
            referee_step(referee);
        assert_int_equal(referee_agreement(referee).difference.agree, !is_naive);
        assert_int_equal(referee_agreement(referee).difference.pixel_count, SIZE * SIZE);

        Frame scratch = {0};
        const Image *counted =
            shoot_target(RENDERER_CPU, view_frame(VIEW_OVERDRAW, take->frame, pass, &scratch), pass).color;
        assert_int_equal(*image_at(counted, SIZE - 1, 0) & 255, 0);          /* the sky */
        assert_int_equal(*image_at(counted, SIZE - 10, SIZE - 15) & 255, 1); /* the grass */
        frame_free(&scratch);
    }
    referee_destroy(referee);
}

TEST(why_names_the_target_of_a_lost_draw)
{
    Slide slide = rig_slide("targets", "size=96");
    slide.mistakes = MISTAKE_BIT(MISTAKE_PROJECTION_NOT_FLIPPED);
    Survey survey = {0};
    Why why = {0};
    survey_take(&survey, path_of(RENDERER_GL, rig_record(&slide)));
    why_find(&why, &survey, (Shot){0}, renderer_cpu(rig_renderer(RENDERER_CPU)));
    assert_non_null(strstr(why.findings[LETTER].message, "target 1 (texture, 96 × 96)"));
    assert_null(strstr(why.findings[SCREEN].message, "target 1"));
    why_free(&why);
    survey_free(&survey);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(targets_are_counted_named_and_chosen_with_their_draws),
        cmocka_unit_test(the_mistake_turns_the_texture_over_and_nothing_else_under_every_switch),
        cmocka_unit_test(a_vertex_and_a_pixel_are_found_in_the_targets_own_rows),
        cmocka_unit_test(a_click_on_the_back_buffer_never_picks_from_the_texture),
        cmocka_unit_test(a_target_has_a_verdict_and_views_of_its_own),
        cmocka_unit_test(why_names_the_target_of_a_lost_draw),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}
