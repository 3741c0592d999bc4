/* fvf.c: the fields follow each other in one order, whatever the order of the flags. */
#include "common/fvf.h"

#include <d3d9types.h>

#include "base/number.h"

/* The next `count` words of the vertex. */
static VertexField take_field(UINT *size, UINT count)
{
    VertexField field = {count ? (uint8_t)*size : 0, (uint8_t)count};
    *size += 4 * count;
    return field;
}

/* XYZBn has n more words: weights, of which the last may be four matrix indices instead. */
static void take_blend_fields(DWORD fvf, UINT words, VertexLayout *layout, UINT *size)
{
    bool has_indices = fvf & (D3DFVF_LASTBETA_UBYTE4 | D3DFVF_LASTBETA_D3DCOLOR);
    layout->weights = take_field(size, words - has_indices);
    layout->weights.count = LESSER(layout->weights.count, 3); /* no more are ever read */
    layout->blend_indices = take_field(size, has_indices);
    layout->blend_indices_are_color = fvf & D3DFVF_LASTBETA_D3DCOLOR;
}

VertexLayout fvf_layout(uint32_t fvf, unsigned *size)
{
    static const UINT floats_by_code[] = {2, 3, 4, 1};
    DWORD position = fvf & D3DFVF_POSITION_MASK, set_count = (fvf & D3DFVF_TEXCOUNT_MASK) >> D3DFVF_TEXCOUNT_SHIFT;
    VertexLayout layout = {.pretransformed = position == D3DFVF_XYZRHW};
    *size = 0;
    if (position == 0 || (position > D3DFVF_XYZB5 && position != D3DFVF_XYZW) || set_count > MOST_TEXTURE_SETS)
        return layout;

    take_field(size, position == D3DFVF_XYZRHW || position == D3DFVF_XYZW ? 4 : 3);
    if (position >= D3DFVF_XYZB1 && position <= D3DFVF_XYZB5)
        take_blend_fields(fvf, (position - D3DFVF_XYZB1) / 2 + 1, &layout, size);
    layout.normal = take_field(size, fvf & D3DFVF_NORMAL ? 3 : 0);
    layout.point_size = take_field(size, fvf & D3DFVF_PSIZE ? 1 : 0);
    layout.diffuse = take_field(size, fvf & D3DFVF_DIFFUSE ? 1 : 0);
    layout.specular = take_field(size, fvf & D3DFVF_SPECULAR ? 1 : 0);
    for (DWORD set = 0; set < set_count; set++)
        layout.texture_sets[set] = take_field(size, floats_by_code[fvf >> (16 + 2 * set) & 3]);
    return layout;
}
