/* pick.c: each corner of each primitive gets a score, and the lowest wins. The score is its distance from the click in
 * pixels, with these penalties added. */
#include "inspect/pick.h"

static const double HIDDEN_PENALTY = 1e6;    /* more than any distance */
static const double ELSEWHERE_PENALTY = 1e5; /* for a draw that is not under the click, unless the vertex is ... */
static const double AIMED_AT = 7;            /* ... within this many pixels */
static const double UNDRAWN_PENALTY = 0.02;  /* these two only break ties */
static const double WRONG_FACE_PENALTY = 0.01;

typedef struct Picker {
    const Survey *survey;
    PickView view;
    float x, y;
    Vec3 *pixels; /* of the draw in hand; NaN for a vertex that is not in the picture's space */
    double best_score;
    Pick best;
} Picker;

static bool place_vertex(const Picker *picker, uint32_t draw, const SurveyedVertex *vertex, Vec3 *pixel)
{
    if (picker->view.place)
        return picker->view.place(picker->view.context, draw, vertex, pixel);
    const FramePath path = picker->survey->path;
    *pixel = vec4_xyz(cpu_pixel_position(path_viewport(path, &path.frame->draws[draw]), vertex->raster));
    return vertex->raster.w > 0;
}

/* A point of a visible surface has a depth between those of the pixels around it, however steep the surface. */
bool pick_is_hidden(PickView view, Comparison depth_test, Vec3 pixel)
{
    if (depth_test == COMPARE_ALWAYS)
        return false;
    const float away = depth_test == COMPARE_GREATER || depth_test == COMPARE_GREATER_EQUAL ? -1 : 1;
    const int x = (int)(pixel.x + 0.5f), y = (int)(pixel.y + 0.5f);
    float nearest = INFINITY, furthest = -INFINITY;
    for (int row = GREATER(y - 1, 0); row <= LESSER(y + 1, view.height - 1); row++) {
        for (int column = GREATER(x - 1, 0); column <= LESSER(x + 1, view.width - 1); column++) {
            const float depth = away * view.depths[(size_t)row * (size_t)view.width + (size_t)column];
            nearest = LESSER(nearest, depth);
            furthest = GREATER(furthest, depth);
        }
    }
    /* In a hollow it lies a little beyond them all. The last term is a step of a 16-bit buffer. */
    return away * pixel.z > furthest + (furthest - nearest) / 2 + 1.0f / 65535;
}

static Comparison depth_test_of(const Picker *picker, const Draw *draw)
{
    return picker->view.place ? COMPARE_LESS_EQUAL : draw->output->depth_comparison;
}

/* Each corner's share at the click. Where two are positive, it lies between the edges that leave the third corner. */
static Vec3 weights_at_click(const Picker *picker, const Vec3 corners[3])
{
    const Vec3 click = {picker->x, picker->y, 0};
    const Vec3 a = vec3_sub(corners[0], click), b = vec3_sub(corners[1], click), c = vec3_sub(corners[2], click);
    const Vec3 areas = {vec3_cross(b, c).z, vec3_cross(c, a).z, vec3_cross(a, b).z};
    return vec3_scale(areas, 1 / (areas.x + areas.y + areas.z));
}

static inline void find_corners(const Picker *picker, const Draw *draw, uint32_t triangle, int first, Vec3 corners[3])
{
    for (int i = 0; i < 3; i++)
        corners[i] = picker->pixels[draw_corner_vertex(draw, triangle, (first + i) % 3)];
}

static bool is_under_click(const Picker *picker, const Draw *draw)
{
    for (uint32_t triangle = 0; topology_corner_count(draw->topology) == 3 && triangle < draw->primitive_count;
         triangle++) {
        Vec3 corners[3];
        find_corners(picker, draw, triangle, 0, corners);
        if ((corners[0].x < picker->x) == (corners[1].x < picker->x) &&
            (corners[0].x < picker->x) == (corners[2].x < picker->x))
            continue;
        const Vec3 weights = weights_at_click(picker, corners);
        const Vec3 hit = {picker->x, picker->y, vec3_dot(weights, (Vec3){corners[0].z, corners[1].z, corners[2].z})};
        if (weights.x >= 0 && weights.y >= 0 && weights.z >= 0 &&
            !pick_is_hidden(picker->view, depth_test_of(picker, draw), hit))
            return true;
    }
    return false;
}

static bool faces_click(const Picker *picker, const Draw *draw, uint32_t primitive, int corner)
{
    if (topology_corner_count(draw->topology) < 3)
        return false;
    Vec3 corners[3];
    find_corners(picker, draw, primitive, corner, corners);
    const Vec3 weights = weights_at_click(picker, corners);
    return weights.y >= 0 && weights.z >= 0;
}

static bool is_in_picture(PickView view, Vec3 pixel)
{
    return pixel.x >= -1 && pixel.x <= (float)view.width && pixel.y >= -1 && pixel.y <= (float)view.height;
}

static void score_corners(Picker *picker, uint32_t index)
{
    const Draw *draw = &picker->survey->path.frame->draws[index];
    const uint8_t *fates = picker->survey->draws[index].fates;
    const bool under_click = is_under_click(picker, draw);
    for (uint32_t primitive = 0; primitive < draw->primitive_count; primitive++) {
        for (int corner = 0; corner < topology_corner_count(draw->topology); corner++) {
            const uint32_t vertex = draw_corner_vertex(draw, primitive, corner);
            const Vec3 pixel = picker->pixels[vertex];
            double score = vec3_length((Vec3){pixel.x - picker->x, pixel.y - picker->y, 0});
            score += under_click || score <= AIMED_AT ? 0 : ELSEWHERE_PENALTY;
            if (!(score < picker->best_score) || !is_in_picture(picker->view, pixel))
                continue;
            score += pick_is_hidden(picker->view, depth_test_of(picker, draw), pixel) ? HIDDEN_PENALTY : 0;
            score += faces_click(picker, draw, primitive, corner) ? 0 : WRONG_FACE_PENALTY;
            score += picker->view.place || fates[primitive] <= FATE_CLIPPED ? 0 : UNDRAWN_PENALTY;
            if (score < picker->best_score) {
                picker->best_score = score;
                picker->best = (Pick){true, index, vertex};
            }
        }
    }
}

Pick pick_vertex(const Survey *survey, PickView view, float x, float y)
{
    Picker picker = {.survey = survey, .view = view, .x = x, .y = y, .best_score = INFINITY};
    for (uint32_t draw = 0; draw < frame_draw_count(survey->path.frame); draw++) {
        if (!passes_share_colors(survey->path.frame->draws[draw].pass, view.pass))
            continue;
        const uint32_t count = survey->path.frame->draws[draw].vertices.count;
        picker.pixels = memory_resize(picker.pixels, count * sizeof *picker.pixels);
        for (uint32_t i = 0; i < count; i++)
            if (!place_vertex(&picker, draw, &survey->draws[draw].vertices[i], &picker.pixels[i]))
                picker.pixels[i] = (Vec3){NAN, NAN, NAN};
        score_corners(&picker, draw);
    }
    free(picker.pixels);
    return picker.best;
}
