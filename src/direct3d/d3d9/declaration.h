/* declaration.h: a vertex declaration, and the plain vertex that the back ends get for it. One that says no more than
 * an FVF could is read where it lies; gather.h makes plain vertices for any other. */
#pragma once
#include "common/com.h"
#include "d3d9/state.h"

/* How a field of the plain vertex is kept. */
typedef enum FieldKind { FIELD_FLOATS, FIELD_COLOR, FIELD_INDICES } FieldKind;

/* One element that the fixed-function pipeline reads, and where it goes. */
typedef struct Transfer {
    D3DVERTEXELEMENT9 element;
    VertexField field;
    FieldKind kind;
    bool is_plain; /* its bytes are already as the field keeps them */
} Transfer;

enum { MOST_TRANSFERS = 7 + MOST_TEXTURE_SETS };

struct IDirect3DVertexDeclaration9 {
    IUnknown unknown;
    uint64_t serial; /* never given to another */
    DWORD fvf;       /* 0 if none says the same */
    D3DVERTEXELEMENT9 elements[MAXD3DDECLLENGTH + 1];

    VertexLayout layout;
    UINT vertex_size; /* of the plain vertex; 0 if there is no position */
    bool needs_gathering;
    int transfer_count;
    Transfer transfers[MOST_TRANSFERS]; /* the position's is first */
    UINT extents[MOST_STREAMS];         /* how many bytes of each stream's vertex are read; 0 if none */
};
