/* programs.h: the compiled variants of one set of shaders, each made when it is first needed. */
#pragma once
#include "gl/compile.h"
#include "gl/uniforms.h"

typedef struct Program {
    Variant variant;
    GLuint name;        /* 0 if the variant does not compile ... */
    ShaderFault *fault; /* ... and then why */
    Locations locations;
    Draw sent; /* whose numbers it holds; its groups mean something only during `sent_in` */
    uint64_t sent_in;
    uint64_t last_used; /* the `age` of its Programs then */
} Program;

/* All zero has no text and no programs. */
typedef struct Programs {
    GlShaders shaders;
    struct {
        Variant key;
        Program *value;
    } * by_variant;
    uint64_t age; /* how often it has been trimmed */
} Programs;

/* Compiles it if need be, which leaves it in use. Valid until programs_trim or programs_free. */
Program *programs_find(Programs *programs, const Variant *variant);

/* If there have come to be very many, deletes those that have gone unused for longest. */
void programs_trim(Programs *programs);
void programs_free(Programs *programs);
