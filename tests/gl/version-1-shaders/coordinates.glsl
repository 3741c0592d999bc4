vec3 to_left_handed(vec3 v)
{
    return RIGHT_HANDED ? vec3(v.xy, -v.z) : v;
}
vec3 reflection_vector(vec3 P, vec3 N)
{
    return reflect(unit(P), N);
}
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
vec4 stage_coordinates(Coordinates how, vec4 from_vertex, mat4 matrix, vec3 P, vec3 N)
{
    int n = how.source != FROM_VERTEX ? 3 : how.supplied == 0 ? 2 : how.supplied;
    vec4 c = how.source == FROM_VERTEX
                 ? keep_first(how.supplied, from_vertex)
                 : vec4(generated_coordinates(how.source, to_left_handed(P), to_left_handed(N)), 0.0);
    if (how.transformed)
        c = apply(matrix, c + vec4(n == 0, n == 1, n == 2, n == 3));
    c = keep_first(how.kept, c);
    return vec4(c.xyz, how.projected ? c[how.kept - 1] : 1.0);
}
