/* A change of system relabels each space: S takes the old coordinates to the new, matching right to right, up to up and
 * forward to forward. A matrix from space A to space B then becomes  S_A^-1 M S_B,  so that every S meets its inverse:
 *
 *     v S_world · S_world^-1 W S_world · S_world^-1 V S_view · S_view^-1 P S_clip  =  v W V P S_clip
 */
#include "explain/convert.h"

#include <stdlib.h>

const char *const QUANTITY_NAMES[QUANTITY_COUNT + 1] = {MATRIX_ROLE_NAMES, "pose", "point", "quaternion"};

int quantity_size(Quantity quantity)
{
    return quantity == QUANTITY_POINT ? 3 : quantity == QUANTITY_QUATERNION ? 4 : 16;
}

Value value_transposed(Value matrix)
{
    Value transposed;
    for (int i = 0; i < 16; i++)
        transposed.at[i] = matrix.at[i % 4 * 4 + i / 4];
    return transposed;
}

Value value_of_matrix(const MeasureMatrix *matrix)
{
    Value value;
    for (int i = 0; i < 16; i++)
        value.at[i] = matrix->at[i / 4][i % 4].value;
    return value;
}

Value value_in_memory(Value value, Quantity quantity, const System *system)
{
    return quantity_size(quantity) < 16 || system_stores_translation_last(system) ? value : value_transposed(value);
}

bool porting_is_possible(Porting porting, Problem *problem)
{
    const System *lacking = porting.from->clip.defined ? porting.to : porting.from;
    if (porting.quantity != MATRIX_PROJECTION || lacking->clip.defined)
        return true;
    return problem_refuse(problem, "no-clip-space",
                          "%s has no clip space, and so no projection matrix; name the graphics API that "
                          "does the drawing, such as opengl",
                          lacking->title);
}

/* Moves three numbers, `stride` apart, from the axes that had each meaning to those that have it now. */
static void relabel(double *numbers, int stride, Axes from, Axes to)
{
    const double old[3] = {numbers[0], numbers[stride], numbers[2 * stride]};
    for (int i = 0; i < MEANING_COUNT; i++)
        numbers[(abs(to.of[i]) - 1) * stride] = old[abs(from.of[i]) - 1] * (from.of[i] * to.of[i] > 0 ? 1 : -1);
}

void convert_axes(Porting porting, Value *value)
{
    const System *from = porting.from, *to = porting.to;
    if (quantity_size(porting.quantity) < 16) {
        relabel(value->at, 1, from->world, to->world);
        /* In a mirror a turn runs the other way round its axis. */
        bool mirrored = axes_are_left_handed(from->world) != axes_are_left_handed(to->world);
        for (int i = 0; i < 3 && mirrored && porting.quantity == QUANTITY_QUATERNION; i++)
            value->at[i] = -value->at[i];
        return;
    }
    /* These two leave what they give as it is: clip space has a step of its own, and a pose keeps its world. */
    bool takes_view = porting.quantity == MATRIX_PROJECTION || porting.quantity == QUANTITY_POSE;
    bool gives_view = porting.quantity == MATRIX_VIEW;
    for (int column = 0; column < 4; column++)
        relabel(value->at + column, 4, takes_view ? from->view : from->world, takes_view ? to->view : to->world);
    for (int row = 0; row < 4 && !takes_view; row++)
        relabel(value->at + 4 * row, 1, gives_view ? from->view : from->world, gives_view ? to->view : to->world);
}

double porting_length_factor(Porting porting)
{
    return porting.from->metres > 0 && porting.to->metres > 0 ? porting.from->metres / porting.to->metres : 1;
}

/* With lengths multiplied by k, what a matrix takes in is divided by k, and any length it gives out is multiplied. A
 * perspective matrix is then multiplied by k throughout, which changes no picture and keeps w equal to the distance. */
void convert_units(Porting porting, Value *value)
{
    double k = porting_length_factor(porting);
    bool perspective = porting.quantity == MATRIX_PROJECTION && value->at[15] == 0;
    for (int i = 0; i < 16 && porting.quantity != QUANTITY_QUATERNION; i++) {
        bool takes_length = porting.quantity != QUANTITY_POINT && i / 4 < 3;
        bool gives_length = perspective || (porting.quantity != MATRIX_PROJECTION && i % 4 < 3);
        if (takes_length != gives_length)
            value->at[i] = takes_length ? value->at[i] / k : value->at[i] * k;
    }
}

DepthRemap porting_depth_remap(Porting porting)
{
    DepthRemap remap;
    for (int end = 0; end < 2; end++) {
        remap.from[end] = end != porting.from->clip.reversed ? 1 : clip_depth_low(porting.from->clip.range);
        remap.to[end] = end != porting.to->clip.reversed ? 1 : clip_depth_low(porting.to->clip.range);
    }
    remap.scale = (remap.to[1] - remap.to[0]) / (remap.from[1] - remap.from[0]);
    remap.shift = remap.to[0] - remap.scale * remap.from[0];
    return remap;
}

void convert_clip_space(Porting porting, Value *value)
{
    DepthRemap remap = porting_depth_remap(porting);
    for (double *row = value->at; row < value->at + 16 && porting.quantity == MATRIX_PROJECTION; row += 4) {
        row[1] *= porting.from->clip.y_down == porting.to->clip.y_down ? 1 : -1;
        row[2] = remap.scale * row[2] + remap.shift * row[3];
    }
}

Value convert(Porting porting, Value value)
{
    convert_axes(porting, &value);
    convert_units(porting, &value);
    convert_clip_space(porting, &value);
    return value;
}

/* The conversion leaves the picture as it was, so a triangle runs the same way round in it. Only the rule may differ.
 */
WindingChange porting_winding(Porting porting)
{
    Winding from = porting.from->front, to = porting.to->front;
    if (porting.from != porting.to && (from == WINDING_UNDEFINED || to == WINDING_UNDEFINED))
        return WINDING_DEPENDS;
    return from == to ? WINDING_KEEP : WINDING_REVERSE;
}
