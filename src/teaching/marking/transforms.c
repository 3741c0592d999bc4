#include "marking/transforms.h"

static const float NEGLIGIBLE = ROUNDING * LAST_DIGIT;

static Vec3 row(const D3dMatrix *matrix, int index)
{
    return vec3_from(matrix->m[index]);
}

bool transforms_agree(const D3dMatrix *given, const D3dMatrix *wanted, float last_digit)
{
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            if (!within(given->m[r][c], wanted->m[r][c],
                        c == 3   ? 1e-5f
                        : r == 3 ? ROUNDING * last_digit
                                 : HALF_A_DIGIT))
                return false;
    return true;
}

/* ---- Where a thing stands: the rows of its world matrix are its own axes, and then its position */

/* Its axes at unit length. False unless they are square to each other. */
static bool find_axes(const D3dMatrix *world, Vec3 axes[3])
{
    for (int i = 0; i < 3; i++)
        axes[i] = vec3_unit(row(world, i));
    return fabsf(vec3_dot(axes[0], vec3_cross(axes[1], axes[2]))) > 0.9995f;
}

/* The rotation that takes one set of axes to another, as its axis times its angle in degrees. The sum of a x b over the
 * axes is 2 sin(angle) axis, and that of a . b is 1 + 2 cos(angle). Half a turn has no sine, but a + b lies along it.
 */
static Vec3 turn_between(const Vec3 from[3], const Vec3 to[3])
{
    Vec3 crosses = {0}, longest = {0};
    float dots = 0;
    for (int i = 0; i < 3; i++) {
        const Vec3 sum = vec3_add(from[i], to[i]);
        crosses = vec3_add(crosses, vec3_cross(from[i], to[i]));
        dots += vec3_dot(from[i], to[i]);
        longest = vec3_length(sum) > vec3_length(longest) ? sum : longest;
    }
    const float angle = DEGREES_PER_RADIAN * atan2f(vec3_length(crosses), dots - 1);
    return vec3_scale(vec3_unit(angle > 179.9f ? longest : crosses), angle);
}

static void say_turn(Text *text, const Vec3 given[3], const Vec3 wanted[3])
{
    static const Vec3 world[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    const Vec3 excess = turn_between(wanted, given), axis = vec3_unit(excess);
    const double degrees = round(10.0 * vec3_length(excess)) / 10;
    if (degrees < 0.3)
        return;
    const char *how = vec3_dot(excess, turn_between(world, wanted)) >= -1e-3f ? "too far" : "too little";
    for (int i = 0; i < 6; i++) {
        if (fabsf(vec3_dot(axis, i < 3 ? world[i] : wanted[i - 3])) > 0.9999f) {
            SAY(text, "is turned %g° %s about %s%c", degrees, how, i < 3 ? "" : "its own ", 'x' + i % 3);
            return;
        }
    }
    SAY(text, "is turned %g° from where it should be, about %s", degrees, SPELL_VEC3(axis));
}

static void say_size(Text *text, const D3dMatrix *given, const D3dMatrix *wanted)
{
    float ratios[3];
    bool wrong[3];
    for (int i = 0; i < 3; i++) {
        const float length = vec3_length(row(given, i)), right = vec3_length(row(wanted, i));
        ratios[i] = length / right;
        wrong[i] = !within(length, right, NEGLIGIBLE * fminf(right, 1));
    }
    if (wrong[0] && within(ratios[0], ratios[1], 1e-3f) && within(ratios[0], ratios[2], 1e-3f)) {
        SAY(text, "is %s times its right size", SPELL(ratios[0]));
        return;
    }
    for (int i = 0; i < 3; i++)
        if (wrong[i])
            SAY(text, "is scaled by %s instead of %s along its own %c", SPELL(vec3_length(row(given, i))),
                SPELL(vec3_length(row(wanted, i))), 'x' + i);
}

static void say_pose(Text *text, const D3dMatrix *given, const D3dMatrix *wanted)
{
    Vec3 given_axes[3], wanted_axes[3];
    const bool given_square = find_axes(given, given_axes), wanted_square = find_axes(wanted, wanted_axes);
    const float given_volume = matrix_determinant(given), wanted_volume = matrix_determinant(wanted);
    if (given_volume * wanted_volume < 0)
        SAY(text, given_volume < 0 ? "is mirrored" : "is not mirrored");
    else if (given_square && wanted_square)
        say_turn(text, given_axes, wanted_axes);
    else if (given_square != wanted_square && given_volume * wanted_volume > 0)
        SAY(text, given_square ? "is not sheared" : "is sheared");
    say_size(text, given, wanted);
    if (vec3_length(vec3_sub(row(given, 3), row(wanted, 3))) > NEGLIGIBLE)
        SAY(text, "stands at %s instead of %s", SPELL_VEC3(row(given, 3)), SPELL_VEC3(row(wanted, 3)));
}

static bool is_nearly_affine(const D3dMatrix *m)
{
    return fabsf(m->m[0][3]) + fabsf(m->m[1][3]) + fabsf(m->m[2][3]) + fabsf(m->m[3][3] - 1) < 1e-4f;
}

bool transforms_explain_world(const char *name, const D3dMatrix *given, const D3dMatrix *wanted, Finding *finding)
{
    Text text = {0};
    if (is_nearly_affine(given) && is_nearly_affine(wanted))
        say_pose(&text, given, wanted);
    else if (is_nearly_affine(wanted))
        SAY(&text, "has a world matrix that changes w");
    return finding_conclude(finding, name, &text);
}

/* A view matrix is the inverse of the camera's own world matrix. */
bool transforms_explain_view(const D3dMatrix *given, const D3dMatrix *wanted, Finding *finding)
{
    D3dMatrix given_pose, wanted_pose;
    Text text = {0};
    if (!matrix_invert(given, &given_pose))
        SAY(&text, "has a singular view matrix");
    else if (matrix_invert(wanted, &wanted_pose) && is_nearly_affine(&given_pose) && is_nearly_affine(&wanted_pose))
        say_pose(&text, &given_pose, &wanted_pose);
    return finding_conclude(finding, "the camera", &text);
}
