// trace.glsl: reports what vertex.glsl computed, for the inspector. Only a tracing shader has this file.
// There the constants rename vertex.glsl's main(), so that this one can run it first. Transform feedback carries at
// most sixteen vectors, so the report comes in pages; src/pipeline/gl/trace.c reads them.
#undef main

const int PAGE_VERTEX = 0, PAGE_COORDINATES = 1, PAGE_FIRST_LIGHT = 2;
uniform int trace_page;

out vec4 line_0, line_1, line_2, line_3, line_4, line_5, line_6, line_7, line_8, line_9, line_10, line_11, line_12,
    line_13;

void report_vertex()
{
    vec3 world_normal = apply(inverse(transpose(object_to_world)), vec4(object_normal, 0.0)).xyz;
    if (BLENDED || determinant(object_to_world) == 0.0)
        world_normal = apply(object_to_world, vec4(object_normal, 0.0)).xyz;

    line_0 = object_position;
    line_1 = world_position;
    line_2 = view_position;
    line_3 = clip_position;
    line_4 = gl_Position;
    line_5 = vec4(object_normal, FOG_BY_VERTEX ? fog_distance(view_position.xyz) : 0.0);
    line_6 = vec4(world_normal, fog_at_vertex);
    line_7 = vec4(view_normal, point_size(own_point_size, view_position.xyz));
    line_8 = weights_used;
    line_9 = keep_first(WEIGHT_COUNT + 1, vec4(indices_used));
    line_10 = diffuse;
    line_11 = specular;
    line_12 = vec4(clip_distances_0_to_2, 0.0);
    line_13 = vec4(clip_distances_3_to_5, 0.0);
}

vec4 coordinates_of(int stage)
{
    return stage < STAGE_COUNT ? coordinates[min(stage, STAGE_COUNT - 1)] : vec4(0.0);
}

void report_coordinates()
{
    line_0 = coordinates_of(0), line_1 = coordinates_of(1), line_2 = coordinates_of(2), line_3 = coordinates_of(3);
    line_4 = coordinates_of(4), line_5 = coordinates_of(5), line_6 = coordinates_of(6), line_7 = coordinates_of(7);
}

void report_light(int i)
{
    vec3 P = view_position.xyz;
    LightTerms t = light_terms(lights[i], LIGHT_KINDS[i], P, view_normal, eye_direction(P));
    line_0 = vec4(t.L, t.distance);
    line_1 = vec4(t.attenuation, t.spot, t.n_dot_l, t.n_dot_h);
    line_2 = vec4(t.ambient, 0.0);
    line_3 = vec4(t.diffuse, 0.0);
    line_4 = vec4(t.specular, 0.0);
}

void main()
{
    object_to_world = mat4(1.0); // what a vertex may leave alone
    weights_used = vec4(1.0, 0.0, 0.0, 0.0);
    indices_used = ivec4(0);
    traced_main();

    report_vertex();
    if (trace_page == PAGE_COORDINATES)
        report_coordinates();
    if (LIGHT_COUNT > 0 && trace_page >= PAGE_FIRST_LIGHT)
        report_light(trace_page - PAGE_FIRST_LIGHT);
}
