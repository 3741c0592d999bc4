// coordinates.glsl: where a vertex reads each stage's texture. src/pipeline/cpu/vertex/coordinates.h is the same in C.
//
//   COORDINATES  For each stage, how it gets them: the struct Coordinates of common.glsl.

// Cube maps and texture matrices were made for Direct3D's view space, so what is generated here is flipped back.
vec3 to_left_handed(vec3 v)
{
    return RIGHT_HANDED ? vec3(v.xy, -v.z) : v;
}

// The ray I from the eye, mirrored in the surface: R = I - 2 (I.N) N.
vec3 reflection_vector(vec3 P, vec3 N)
{
    return reflect(unit(P), N);
}

// Where a mirror ball, seen along +z, shows the direction R.
vec3 sphere_map(vec3 R)
{
    return vec3(0.5 * unit(R - vec3(0.0, 0.0, 1.0)).xy + 0.5, 0.0);
}

vec3 generated_coordinates(int source, vec3 P, vec3 N)
{
    if (source == FROM_POSITION)
        return P;
    if (source == FROM_NORMAL)
        return N;
    vec3 R = reflection_vector(P, N);
    return source == FROM_SPHERE_MAP ? sphere_map(R) : R;
}

// Returns (s, t, r, q). Each pixel samples at (s, t, r) / q.
vec4 stage_coordinates(Coordinates how, vec4 from_vertex, mat4 matrix, vec3 P, vec3 N)
{
    int n = how.source != FROM_VERTEX ? 3 : how.supplied == 0 ? 2 : how.supplied;
    vec4 c = how.source == FROM_VERTEX
                 ? keep_first(how.supplied, from_vertex)
                 : vec4(generated_coordinates(how.source, to_left_handed(P), to_left_handed(N)), 0.0);

    // A 1 follows the last component: (u, v, 1, 0). That is why a 2D translation goes in the matrix's third row.
    if (how.transformed)
        c = apply(matrix, c + vec4(n == 0, n == 1, n == 2, n == 3));

    c = keep_first(how.kept, c);
    return vec4(c.xyz, how.projected ? c[how.kept - 1] : 1.0);
}
