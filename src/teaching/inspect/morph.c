#include "inspect/morph.h"

#include <cglm/cglm.h>

/* The rotation nearest to what a matrix does, as seen in display space. A mirror or a collapse has none. */
static void find_rotation(const D3dMatrix *matrix, Vec3 stretch, versor rotation)
{
    const float signs[3] = {stretch.x, stretch.y, stretch.z};
    mat3 axes;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++)
            axes[row][column] = signs[row] * matrix->m[row][column] * signs[column];
        glm_vec3_normalize(axes[row]);
    }
    glm_quat_identity(rotation);
    if (!(glm_mat3_det(axes) > 0.1f))
        return;
    glm_mat3_quat(axes, rotation);
    glm_quat_normalize(rotation);
    if (rotation[3] < 0) /* the short way round */
        glm_vec4_negate(rotation);
}

/* `first`, and then a fraction of the rotation. */
static D3dMatrix turned(const D3dMatrix *first, versor rotation, float fraction)
{
    const float angle = glm_quat_angle(rotation);
    if (angle < 1e-4f)
        return *first;
    mat4 turn;
    glm_rotate_make(turn, fraction * angle, rotation);
    D3dMatrix then;
    memcpy(&then, turn, sizeof then);
    return matrix_multiply(first, &then);
}

Morph morph_at(float space, const Framings *framings, const Frustum *frustum, const D3dMatrix *world)
{
    space = CLAMPED(space, (float)SPACE_OBJECT, (float)SPACE_SCREEN);
    const Space from = (Space)LESSER((int)space, SPACE_SCREEN - 1);
    const float near_w = frustum->corners[0].raster.w, far_w = frustum->corners[CORNER_FAR].raster.w;
    Morph morph = {.from = from,
                   .progress = space - (float)from,
                   .to_display = {framing_matrix(framings->spaces[from]), framing_matrix(framings->spaces[from + 1])},
                   .typical_w = sqrtf(near_w * far_w)};
    if (from < SPACE_VIEW) {
        versor rotation;
        find_rotation(from == SPACE_OBJECT ? world : &frustum->view, framings->spaces[from].stretch, rotation);
        morph.to_display[0] = turned(&morph.to_display[0], rotation, morph.progress);
        morph.to_display[1] = turned(&morph.to_display[1], rotation, morph.progress - 1);
    }
    return morph;
}

static inline Vec3 position_in(Space space, const SurveyedVertex *vertex, Viewport viewport)
{
    if (space == SPACE_SCREEN)
        return vec4_xyz(cpu_screen_position(viewport, vertex->raster));
    const Vec4 place = vertex->places[LESSER(space, SPACE_CLIP)];
    /* Before clip space w is 1, unless a matrix is broken: then the divide shows where the point really is. */
    return space == SPACE_CLIP ? vec4_xyz(place) : vec3_scale(vec4_xyz(place), 1 / place.w);
}

Vec3 morph_end_place(const Morph *morph, int end, Vec3 position)
{
    const float(*m)[4] = morph->to_display[end].m;
    const Vec3 p = position;
    return (Vec3){p.x * m[0][0] + p.y * m[1][0] + p.z * m[2][0] + m[3][0],
                  p.x * m[0][1] + p.y * m[1][1] + p.z * m[2][1] + m[3][1],
                  p.x * m[0][2] + p.y * m[1][2] + p.z * m[2][2] + m[3][2]};
}

Vec4 morph_place(const Morph *morph, const SurveyedVertex *vertex, Viewport viewport)
{
    const Vec3 from = morph_end_place(morph, 0, position_in(morph->from, vertex, viewport));
    const float w = vertex->raster.w / morph->typical_w;
    if (morph->progress == 0)
        return (Vec4){from.x, from.y, from.z, morph->from > SPACE_CLIP ? w : 1};

    const Vec3 to = morph_end_place(morph, 1, position_in(morph->from + 1, vertex, viewport));
    float share = morph->progress, divisor = morph->from > SPACE_CLIP ? w : 1;
    if (morph->from == SPACE_CLIP) {
        divisor = w > 0 ? 1 + (w - 1) * morph->progress : 0;
        share *= w / divisor;
    }
    Vec4 place = vec4_mix(vec4_point(from), vec4_point(to), share);
    place.w = divisor;
    return place;
}
