#include "viewer/inspector/shader_step.h"

#include <string.h>

#include "base/embedded.h"
#include "base/file.h"
#include "listing/excerpt.h"

extern const EmbeddedFile embedded_c_sources[];

typedef struct Counterpart {
    const char *filename;
    const char *functions[6]; /* up to the first NULL */
} Counterpart;

#define PLAIN "docs/examples/rasterizer.c"
#define FAST  "src/pipeline/cpu/"

static const Counterpart counterparts[SHADER_FILE_COUNT][2] = {
    [SHADER_TRANSFORM] = {{PLAIN, {"transform", "shade_vertex", "project_to_screen"}}},
    [SHADER_LIGHTING] = {{PLAIN, {"lambert_diffuse", "blinn_specular", "shade_vertex"}},
                         {FAST "vertex/lighting.h", {"light_attenuation", "spot_factor"}}},
    [SHADER_FOG] = {{PLAIN, {"fog_factor", "shade_pixel"}}},
    [SHADER_COORDINATES] = {{FAST "vertex/coordinates.h",
                             {"reflection_vector", "sphere_map", "generated_coordinates", "stage_coordinates"}}},
    [SHADER_VERTEX] = {{PLAIN, {"shade_vertex"}}},
    [SHADER_TEXTURE] = {{PLAIN, {"texel_at", "sample_bilinear", "shade_pixel"}}},
    [SHADER_FRAGMENT] = {{PLAIN,
                          {"shade_pixel", "barycentric_weights", "perspective_correct", "interpolate",
                           "z_buffer_test"}}},
};

bool shader_step_has_c(ShaderFile file)
{
    return counterparts[file][0].filename != NULL;
}

void shader_step_append_c(ShaderFile file, Text *text)
{
    for (const Counterpart *part = counterparts[file]; part < counterparts[file] + 2 && part->filename; part++) {
        const char *source = embedded_find(embedded_c_sources, filename_without_folder(part->filename))->bytes;
        text_printf(text, "/* From %s */\n", part->filename);
        for (const char *const *name = part->functions; *name; name++) {
            if (!excerpt_function(source, *name, text))
                text_printf(text, "/* It has no %s(). */\n", *name);
            text_append(text, "\n");
        }
    }
}

ShaderFile shader_step_for_topic(const char *topic)
{
    for (ShaderFile file = 0; topic && file < SHADER_FILE_COUNT; file++)
        if (strncmp(topic, gl_shader_file_name(file), strcspn(gl_shader_file_name(file), ".")) == 0)
            return file;
    return SHADER_TRANSFORM;
}
