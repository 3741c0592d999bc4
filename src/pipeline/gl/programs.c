/* programs.c: the cache of variants. */
#include "gl/programs.h"

/* A lesson under all sixteen switch settings needs about a hundred. On a software driver each holds a megabyte. */
enum { MOST_PROGRAMS = 128 };

static Program *create_program(const GlShaders *shaders, const Variant *variant)
{
    Program *program = memory_allocate(1, sizeof *program);
    ShaderFault fault;
    program->variant = *variant;
    program->name = compile_variant(shaders, variant, &fault);
    if (program->name) {
        glUseProgram(program->name);
        locations_find(&program->locations, program->name, variant->constants[LIGHT_COUNT], variant->stage_count);
    } else {
        program->fault = memory_allocate(1, sizeof fault);
        *program->fault = fault;
    }
    return program;
}

Program *programs_find(Programs *programs, const Variant *variant)
{
    Program *program = hmget(programs->by_variant, *variant);
    if (!program) {
        glFlush(); /* so that the driver's threads get on with the draws so far while this compiles */
        program = create_program(&programs->shaders, variant);
        hmput(programs->by_variant, *variant, program);
    }
    program->last_used = programs->age;
    return program;
}

static void delete_program(Program *program)
{
    glDeleteProgram(program->name);
    free(program->fault);
    free(program);
}

void programs_trim(Programs *programs)
{
    while (hmlenu(programs->by_variant) > MOST_PROGRAMS) {
        Program *oldest = programs->by_variant[0].value;
        for (size_t i = 1; i < hmlenu(programs->by_variant); i++)
            if (programs->by_variant[i].value->last_used < oldest->last_used)
                oldest = programs->by_variant[i].value;
        if (oldest->last_used == programs->age) /* one frame needs them all */
            break;
        (void)hmdel(programs->by_variant, oldest->variant);
        delete_program(oldest);
    }
    programs->age++;
}

void programs_free(Programs *programs)
{
    for (size_t i = 0; i < hmlenu(programs->by_variant); i++)
        delete_program(programs->by_variant[i].value);
    hmfree(programs->by_variant);
    gl_shaders_free(&programs->shaders);
}
