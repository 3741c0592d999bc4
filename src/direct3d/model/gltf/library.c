/* library.c: compiles cgltf. */
#include "model/number_text.h"

#define CGLTF_ATOF(text) number_text_read(text, 0) /* a program that uses D3DX may have set a locale */
#define CGLTF_IMPLEMENTATION
#include <cgltf.h>
