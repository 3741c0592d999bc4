/* placement.c: whether paired vertices are in one place, to within the rounding that the window prints.
 *
 * Places are measured in the answer's world. Where the cameras differ, a vertex is taken from clip space back through
 * the answer's camera, so it does not matter how the work was split between World, View and Projection. */
#include "marking/duel.h"
#include "marking/transforms.h"

/* The matrix of a larger mesh has small entries, of which two decimals would say nothing. */
#define PROP_RADIUS 4.0f

static bool cameras_agree(const Duel *duel)
{
    const Draw *given = duel->given.draw, *wanted = duel->wanted.draw;
    return !given->layout->pretransformed && !wanted->layout->pretransformed &&
           transforms_agree(&given->camera->view, &wanted->camera->view, duel->last_digit) &&
           projections_agree(&given->camera->projection, &wanted->camera->projection, duel->last_digit);
}

/* The world of pretransformed vertices is in pixels. A camera that has no inverse leaves places in NDC. */
static D3dMatrix clip_to_world(const Draw *draw)
{
    const Viewport port = draw->raster->viewport;
    const float x = 0.5f * (float)port.width, y = 0.5f * (float)port.height;
    if (draw->layout->pretransformed)
        return (D3dMatrix){{{x, 0, 0, 0}, {0, -y, 0, 0}, {0, 0, 1, 0}, {(float)port.x + x, (float)port.y + y, 0, 1}}};
    D3dMatrix clip_to_view, view_to_world;
    if (!matrix_invert(&draw->camera->projection, &clip_to_view) || !matrix_invert(&draw->camera->view, &view_to_world))
        return matrix_identity();
    return matrix_multiply(&clip_to_view, &view_to_world);
}

void placement_find_places(Duel *duel)
{
    const bool one_camera = cameras_agree(duel), flat = draw_ignores_depth(duel->wanted.draw);
    const D3dMatrix back = clip_to_world(duel->wanted.draw);
    const float any_depth = CLAMPED(vec4_divided(duel->wanted.corners[0].traced.clip).z, 0.0f, 1.0f);
    for (int side = 0; side < 2; side++) {
        Corner *corners = side ? duel->wanted.corners : duel->given.corners;
        for (Corner *corner = corners; corner < corners + arrlen(corners); corner++) {
            Vec4 clip = corner->traced.clip;
            if (flat && clip.z >= 0 && clip.z <= clip.w)
                clip.z = any_depth * clip.w;
            const Vec4 world = one_camera ? corner->traced.world : matrix_transform(clip, &back);
            corner->place = vec4_xyz(vec4_divided(world));
            corner->w = world.w;
        }
    }
}

static bool has_place(const Corner *corner)
{
    return isfinite(corner->place.x + corner->place.y + corner->place.z);
}

static Vec3 error_of(const CornerPair *pair)
{
    return vec3_sub(pair->given->place, pair->wanted->place);
}

static Vec3 object_of(const CornerPair *pair)
{
    return vec4_xyz(pair->wanted->traced.object);
}

/* The farthest that any vertex is from its place, once the part that `slip` accounts for is taken away. */
static float worst_error(const Duel *duel, const D3dMatrix *slip)
{
    float worst = 0;
    FOR_EACH_PAIR(pair, duel) {
        if (has_place(pair->given) != has_place(pair->wanted))
            return INFINITY;
        if (has_place(pair->wanted))
            worst =
                fmaxf(worst, vec3_gap(error_of(pair), vec4_xyz(matrix_transform(vec4_point(object_of(pair)), slip))));
    }
    return worst;
}

static void add_outer_product(D3dMatrix *sum, Vec3 a, Vec3 b)
{
    for (int r = 0; r < 3; r++)
        for (int c = 0; c < 3; c++)
            sum->m[r][c] += (float[]){a.x, a.y, a.z}[r] * (float[]){b.x, b.y, b.z}[c];
}

/* The change of world matrix that best accounts for the errors, by least squares:  error = object * slip.
 * `radius` is the mesh's own, about its middle. */
static D3dMatrix fit_slip(const Duel *duel, float *radius)
{
    const float share = 1 / (float)arrlen(duel->pairs);
    Vec3 middle = {0}, mean_error = {0};
    FOR_EACH_PAIR(pair, duel) {
        middle = vec3_add(middle, vec3_scale(object_of(pair), share));
        mean_error = vec3_add(mean_error, vec3_scale(error_of(pair), share));
    }
    D3dMatrix spread = {0}, follows = {0}, slip = {0};
    *radius = 0;
    FOR_EACH_PAIR(pair, duel) {
        const Vec3 from_middle = vec3_sub(object_of(pair), middle);
        add_outer_product(&spread, vec3_scale(from_middle, share), from_middle);
        add_outer_product(&follows, vec3_scale(from_middle, share), error_of(pair));
        *radius = fmaxf(*radius, vec3_length(from_middle));
    }
    for (int i = 0; i < 3; i++) /* a flat mesh has no spread along one axis */
        spread.m[i][i] += 1e-4f * *radius * *radius;
    spread.m[3][3] = 1;
    if (matrix_invert(&spread, &spread))
        slip = matrix_multiply(&spread, &follows);
    const Vec3 move = vec3_sub(mean_error, vec4_xyz(matrix_transform(vec4_direction(middle), &slip)));
    memcpy(slip.m[3], &move, sizeof move);
    return slip;
}

/* A matrix that was typed from its printed digits moves far vertices by more than one digit, and is still right. */
static bool is_rounded_matrix(const Duel *duel)
{
    float radius;
    const D3dMatrix slip = fit_slip(duel, &radius);
    const float allowance = ROUNDING * duel->last_digit;
    const float per_unit = HALF_A_DIGIT * duel->last_digit / LAST_DIGIT * fminf(1, PROP_RADIUS / radius);
    for (int r = 0; r < 4; r++)
        if (!(vec3_gap(vec3_from(slip.m[r]), (Vec3){0}) <= (r < 3 ? per_unit : allowance)))
            return false;
    return worst_error(duel, &slip) <= allowance;
}

/* Multiplying all four coordinates by one positive number changes nothing. By another for each vertex, it changes how
 * colours and textures are spread between them. */
static bool perspectives_agree(const Duel *duel)
{
    const float first = duel->pairs[0].given->w / duel->pairs[0].wanted->w;
    FOR_EACH_PAIR(pair, duel) {
        const float ratio = pair->given->w / pair->wanted->w;
        if (has_place(pair->wanted) && isfinite(first) && !(ratio > 0 && within(ratio, first, 0.02f * first)))
            return false;
    }
    return true;
}

/* A bone that is a degree out about its own length moves a thin limb by less than a digit. */
static bool bones_agree(const Duel *duel)
{
    const Skin *given = duel->given.draw->skin, *wanted = duel->wanted.draw->skin;
    if (!given || !wanted || given->world_count != wanted->world_count || !cameras_agree(duel))
        return true;
    for (int i = 0; i < wanted->world_count; i++)
        if (!transforms_agree(&given->worlds[i], &wanted->worlds[i], duel->last_digit))
            return false;
    FOR_EACH_PAIR(pair, duel)
        for (int i = 0; i < MOST_BLEND_MATRICES; i++)
            if (!within(pair->given->traced.blend_weights[i], pair->wanted->traced.blend_weights[i], HALF_A_DIGIT))
                return false;
    return true;
}

/* The mean error as a share of itself and the shape's size together, so that it falls all the way home. */
static float share_off(const Duel *duel)
{
    float errors = 0, sizes = 0;
    FOR_EACH_PAIR(pair, duel) {
        errors += vec3_length(error_of(pair));
        sizes += vec3_length(vec3_sub(pair->wanted->place, duel->pairs[0].wanted->place));
    }
    return errors / (errors + 2 * sizes);
}

/* A reason gives the author's own numbers. Worlds and views are converted alike. */
static const D3dMatrix *as_written(const Duel *duel, const D3dMatrix *matrix, D3dMatrix *written)
{
    *written = notation_matrix_out(duel->notation, MATRIX_WORLD, matrix);
    return written;
}

static bool explain_bones(const Duel *duel, Finding *finding)
{
    const Skin *given = duel->given.draw->skin, *wanted = duel->wanted.draw->skin;
    if (!given != !wanted)
        return !finding_report(finding, finding->off, "%s is %sblended", duel->name, given ? "" : "not ");
    for (int i = 0; given && i < LESSER(given->world_count, wanted->world_count); i++)
        if (transforms_explain_world(duel->name, &given->worlds[i], &wanted->worlds[i], finding))
            return !finding_report(finding, finding->off, "by world matrix %d, %s", i, finding->reason);
    return false;
}

static bool explain_matrices(const Duel *duel, Finding *finding)
{
    const Draw *given = duel->given.draw, *wanted = duel->wanted.draw;
    const Camera *camera = given->camera, *right = wanted->camera;
    D3dMatrix a, b;
    if (!projections_agree(&camera->projection, &right->projection, duel->last_digit))
        return transforms_explain_projection(&camera->projection, &right->projection, finding);
    if (transforms_agree(&camera->view, &right->view, duel->last_digit))
        return explain_bones(duel, finding) || transforms_explain_world(duel->name, as_written(duel, &given->world, &a),
                                                                        as_written(duel, &wanted->world, &b), finding);

    /* The view matrix that would draw the answer's world as the student's is drawn. */
    D3dMatrix view;
    if (!matrix_invert(&wanted->world, &view))
        return false;
    view = matrix_multiply(&view, &given->world);
    view = matrix_multiply(&view, &camera->view);
    return transforms_explain_view(as_written(duel, &view, &a), as_written(duel, &right->view, &b), finding);
}

bool placement_agrees(const Duel *duel, Finding *finding)
{
    const float worst = worst_error(duel, &(D3dMatrix){0});
    const bool placed =
        (worst <= ROUNDING * duel->last_digit || (isfinite(worst) && is_rounded_matrix(duel))) && bones_agree(duel);
    if (placed && perspectives_agree(duel))
        return true;

    const bool in_pixels = duel->wanted.draw->layout->pretransformed;
    const bool given_in_pixels = duel->given.draw->layout->pretransformed;
    if (in_pixels != given_in_pixels && draw_ignores_depth(duel->given.draw) != draw_ignores_depth(duel->wanted.draw))
        finding_report(finding, OFF_BY_A_STATE, "%s is drawn %s depth and perspective", duel->name,
                       given_in_pixels ? "in pixels, without" : "with");
    else if (placed)
        finding_report(finding, OFF_BY_A_STATE, "%s has another w, so its perspective is wrong", duel->name);
    else if (isfinite(worst))
        finding_report(finding, share_off(duel), "%s is up to %s%s out of place", duel->name, SPELL(worst),
                       in_pixels ? " pixels" : "");
    else
        finding_report(finding, 1, "%s has vertices that are nowhere", duel->name);
    if (!in_pixels && !given_in_pixels)
        explain_matrices(duel, finding);
    return false;
}
