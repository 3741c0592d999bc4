/* declaration.c: IDirect3DVertexDeclaration9, and the device's choice between one and an FVF. */
#include "d3d9/declaration.h"

#include "common/vertex_element.h"
#include "d3d9/device.h"

enum { LAYOUT_GROUPS = GROUP_LAYOUT | GROUP_SKIN | GROUP_LIGHTING | GROUP_FOG | GROUP_RASTER | GROUP_TEXTURING };

static const D3DVERTEXELEMENT9 *find_element(const IDirect3DVertexDeclaration9 *declaration, D3DDECLUSAGE usage,
                                             int index)
{
    for (const D3DVERTEXELEMENT9 *element = declaration->elements; element->Stream != ELEMENTS_END; element++)
        if (element->Usage == usage && element->UsageIndex == index)
            return element;
    return NULL;
}

static bool is_plain(BYTE type, FieldKind kind, unsigned count)
{
    if (kind == FIELD_FLOATS)
        return type <= D3DDECLTYPE_FLOAT4 && element_components(type) >= count;
    return type == D3DDECLTYPE_D3DCOLOR || (kind == FIELD_INDICES && type == D3DDECLTYPE_UBYTE4);
}

/* Gives the element, if there is one, a field of `least` to `most` words: in its own place, or else the next. */
static VertexField take(IDirect3DVertexDeclaration9 *declaration, D3DDECLUSAGE usage, int index, FieldKind kind,
                        unsigned least, unsigned most)
{
    const D3DVERTEXELEMENT9 *element = find_element(declaration, usage, index);
    if (!element)
        return (VertexField){0};
    UINT count = CLAMPED(element_components(element->Type), least, most);
    UINT offset = declaration->needs_gathering ? declaration->vertex_size : element->Offset;
    VertexField field = {(uint8_t)offset, (uint8_t)count};
    declaration->transfers[declaration->transfer_count++] =
        (Transfer){*element, field, kind, is_plain(element->Type, kind, count)};
    declaration->vertex_size = GREATER(declaration->vertex_size, offset + 4 * count);
    UINT *extent = &declaration->extents[element->Stream];
    *extent = GREATER(*extent, element->Offset + element_bytes(element->Type));
    return field;
}

/* Tangents and the like are for shaders, and are passed over. */
static void lay_out(IDirect3DVertexDeclaration9 *declaration)
{
    VertexLayout *layout = &declaration->layout;
    declaration->vertex_size = 0;
    declaration->transfer_count = 0;
    layout->pretransformed = find_element(declaration, D3DDECLUSAGE_POSITIONT, 0);
    VertexField position = layout->pretransformed ? take(declaration, D3DDECLUSAGE_POSITIONT, 0, FIELD_FLOATS, 4, 4)
                                                  : take(declaration, D3DDECLUSAGE_POSITION, 0, FIELD_FLOATS, 3, 3);
    if (position.count == 0)
        return;
    const D3DVERTEXELEMENT9 *indices = find_element(declaration, D3DDECLUSAGE_BLENDINDICES, 0);
    layout->weights = take(declaration, D3DDECLUSAGE_BLENDWEIGHT, 0, FIELD_FLOATS, 1, MOST_BLEND_MATRICES - 1);
    layout->blend_indices = take(declaration, D3DDECLUSAGE_BLENDINDICES, 0, FIELD_INDICES, 1, 1);
    layout->blend_indices_are_color = indices && indices->Type == D3DDECLTYPE_D3DCOLOR;
    layout->normal = take(declaration, D3DDECLUSAGE_NORMAL, 0, FIELD_FLOATS, 3, 3);
    layout->point_size = take(declaration, D3DDECLUSAGE_PSIZE, 0, FIELD_FLOATS, 1, 1);
    layout->diffuse = take(declaration, D3DDECLUSAGE_COLOR, 0, FIELD_COLOR, 1, 1);
    layout->specular = take(declaration, D3DDECLUSAGE_COLOR, 1, FIELD_COLOR, 1, 1);
    for (int set = 0; set < MOST_TEXTURE_SETS; set++)
        layout->texture_sets[set] = take(declaration, D3DDECLUSAGE_TEXCOORD, set, FIELD_FLOATS, 1, 4);
}

static bool can_be_read_in_place(const IDirect3DVertexDeclaration9 *declaration)
{
    for (int i = 0; i < declaration->transfer_count; i++)
        if (declaration->transfers[i].element.Stream != 0 || !declaration->transfers[i].is_plain)
            return false;
    return declaration->transfers[0].element.Offset == 0 && declaration->vertex_size <= LARGEST_VERTEX;
}

static void destroy(IUnknown *object)
{
    free(object);
}

static IDirect3DVertexDeclaration9 *create(IDirect3DDevice9 *device, const D3DVERTEXELEMENT9 *elements)
{
    IDirect3DVertexDeclaration9 *declaration = memory_allocate(1, sizeof *declaration);
    com_init(&declaration->unknown, &IDirect3DVertexDeclaration9_kind, &device->unknown, destroy);
    declaration->serial = block_next_serial();
    memcpy(declaration->elements, elements, (elements_length(elements) + 1) * sizeof *elements);
    elements_to_fvf(elements, &declaration->fvf);
    lay_out(declaration);
    declaration->needs_gathering = !can_be_read_in_place(declaration);
    if (declaration->needs_gathering)
        lay_out(declaration);
    return declaration;
}

static HRESULT check_element(D3DVERTEXELEMENT9 element, unsigned number)
{
    if (element.Stream >= MOST_STREAMS)
        ADVISE("no-such-stream",
               "Element %u of a vertex declaration is in stream %u; use streams 0 to %d, and end the array with "
               "D3DDECL_END().",
               number, element.Stream, MOST_STREAMS - 1);
    else if (element_bytes(element.Type) == 0)
        ADVISE("element-type",
               "Element %u of a vertex declaration has type %u; give it one such as D3DDECLTYPE_FLOAT3.", number,
               element.Type);
    else if (element.Offset % 4)
        ADVISE("element-offset",
               "Element %u of a vertex declaration is at offset %u; offsets count bytes, and are multiples of 4.",
               number, element.Offset);
    else if (element.Method != D3DDECLMETHOD_DEFAULT)
        ADVISE("element-method",
               "Element %u of a vertex declaration has method %u, which is for patches; give it D3DDECLMETHOD_DEFAULT.",
               number, element.Method);
    else
        return D3D_OK;
    return E_FAIL;
}

HRESULT IDirect3DDevice9_CreateVertexDeclaration(IDirect3DDevice9 *self, const D3DVERTEXELEMENT9 *elements,
                                                 IDirect3DVertexDeclaration9 **declaration)
{
    REQUIRE_POINTERS(self, declaration);
    *declaration = NULL;
    REQUIRE_POINTERS(self, elements);
    for (unsigned i = 0; elements[i].Stream != ELEMENTS_END; i++) {
        HRESULT result = i < MAXD3DDECLLENGTH ? check_element(elements[i], i)
                                              : REFUSE("declaration-too-long",
                                                       "A vertex declaration has more than %d elements; end the array "
                                                       "with D3DDECL_END().",
                                                       MAXD3DDECLLENGTH);
        if (FAILED(result))
            return result;
    }
    *declaration = create(self, elements);
    return D3D_OK;
}

HRESULT IDirect3DVertexDeclaration9_GetDevice(IDirect3DVertexDeclaration9 *self, IDirect3DDevice9 **device)
{
    REQUIRE_POINTERS(self, device);
    *device = with_reference(self->unknown.parent);
    return D3D_OK;
}

HRESULT IDirect3DVertexDeclaration9_GetDeclaration(IDirect3DVertexDeclaration9 *self, D3DVERTEXELEMENT9 *elements,
                                                   UINT *count)
{
    REQUIRE_POINTERS(self, count);
    *count = elements_length(self->elements) + 1;
    if (elements)
        memcpy(elements, self->elements, *count * sizeof *elements);
    return D3D_OK;
}

static void set_format(IDirect3DDevice9 *device, VertexFormat format)
{
    bool changes = format.fvf != device->state.format.fvf || format.declaration != device->state.format.declaration;
    if (!changes && !device->recording)
        return;
    VertexFormat *slot = &CHANGE(device, format, LAYOUT_GROUPS);
    if (slot->declaration != format.declaration) {
        com_hold((IUnknown *)format.declaration);
        com_drop((IUnknown *)slot->declaration);
    }
    *slot = format;
}

HRESULT IDirect3DDevice9_SetFVF(IDirect3DDevice9 *self, DWORD fvf)
{
    REQUIRE_POINTERS(self);
    if (fvf != 0)
        set_format(self, (VertexFormat){.fvf = fvf});
    else if (!self->state.format.declaration) /* with one, a program is putting back what GetFVF gave it */
        ADVISE("fvf-zero", "SetFVF(0) changes nothing; pass the D3DFVF_ flags that describe your vertex.");
    return D3D_OK;
}

HRESULT IDirect3DDevice9_GetFVF(IDirect3DDevice9 *self, DWORD *fvf)
{
    REQUIRE_POINTERS(self, fvf);
    *fvf = self->state.format.fvf;
    return D3D_OK;
}

HRESULT IDirect3DDevice9_SetVertexDeclaration(IDirect3DDevice9 *self, IDirect3DVertexDeclaration9 *declaration)
{
    REQUIRE_POINTERS(self);
    if (declaration && declaration->unknown.parent != &self->unknown)
        return REFUSE(
            "resource-of-another-device",
            "A vertex declaration can be set only on the device that created it; create it again on this one.");
    set_format(self, (VertexFormat){declaration ? declaration->fvf : 0, declaration});
    return D3D_OK;
}

/* An FVF's declaration is made when it is first asked for, and the device holds it from then on. */
static IDirect3DVertexDeclaration9 *declaration_of_fvf(IDirect3DDevice9 *device, DWORD fvf)
{
    for (size_t i = 0; i < arrlenu(device->fvf_declarations); i++)
        if (device->fvf_declarations[i]->fvf == fvf)
            return with_reference(device->fvf_declarations[i]);
    D3DVERTEXELEMENT9 elements[MAXD3DDECLLENGTH + 1];
    if (fvf == 0 || !elements_from_fvf(fvf, elements))
        return NULL;
    IDirect3DVertexDeclaration9 *declaration = create(device, elements);
    declaration->fvf = fvf;
    com_hold(&declaration->unknown);
    arrput(device->fvf_declarations, declaration);
    return declaration;
}

HRESULT IDirect3DDevice9_GetVertexDeclaration(IDirect3DDevice9 *self, IDirect3DVertexDeclaration9 **declaration)
{
    REQUIRE_POINTERS(self, declaration);
    VertexFormat format = self->state.format;
    *declaration = format.declaration ? with_reference(format.declaration) : declaration_of_fvf(self, format.fvf);
    return D3D_OK;
}
