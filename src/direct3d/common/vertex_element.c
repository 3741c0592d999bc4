#include "common/vertex_element.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "common/fvf.h"

typedef enum Coding { CODING_UNSIGNED, CODING_SIGNED, CODING_FLOAT } Coding;

typedef struct ElementType {
    uint8_t components, bits;
    Coding coding;
    bool normalized; /* the largest number stands for 1 */
} ElementType;

static const ElementType types[] = {
    [D3DDECLTYPE_FLOAT1] = {1, 32, CODING_FLOAT, false},     [D3DDECLTYPE_FLOAT2] = {2, 32, CODING_FLOAT, false},
    [D3DDECLTYPE_FLOAT3] = {3, 32, CODING_FLOAT, false},     [D3DDECLTYPE_FLOAT4] = {4, 32, CODING_FLOAT, false},
    [D3DDECLTYPE_D3DCOLOR] = {4, 8, CODING_UNSIGNED, true},  [D3DDECLTYPE_UBYTE4] = {4, 8, CODING_UNSIGNED, false},
    [D3DDECLTYPE_SHORT2] = {2, 16, CODING_SIGNED, false},    [D3DDECLTYPE_SHORT4] = {4, 16, CODING_SIGNED, false},
    [D3DDECLTYPE_UBYTE4N] = {4, 8, CODING_UNSIGNED, true},   [D3DDECLTYPE_SHORT2N] = {2, 16, CODING_SIGNED, true},
    [D3DDECLTYPE_SHORT4N] = {4, 16, CODING_SIGNED, true},    [D3DDECLTYPE_USHORT2N] = {2, 16, CODING_UNSIGNED, true},
    [D3DDECLTYPE_USHORT4N] = {4, 16, CODING_UNSIGNED, true}, [D3DDECLTYPE_UDEC3] = {3, 10, CODING_UNSIGNED, false},
    [D3DDECLTYPE_DEC3N] = {3, 10, CODING_SIGNED, true},      [D3DDECLTYPE_FLOAT16_2] = {2, 16, CODING_FLOAT, false},
    [D3DDECLTYPE_FLOAT16_4] = {4, 16, CODING_FLOAT, false},
};

unsigned element_components(BYTE type)
{
    return type < COUNT_OF(types) ? types[type].components : 0;
}

unsigned element_bytes(BYTE type)
{
    return type < COUNT_OF(types) ? (types[type].components * types[type].bits + 31u) / 32 * 4 : 0;
}

/* A sign, five bits of exponent that count from -15, and ten of fraction. */
static float half_to_float(uint32_t half)
{
    uint32_t exponent = half >> 10 & 31, fraction = half & 1023;
    float size = exponent == 31 ? (fraction ? NAN : INFINITY)
                 : exponent     ? (float)(1024 + fraction) * (float)(1u << exponent) * 0x1p-25f
                                : (float)fraction * 0x1p-24f;
    return half >> 15 ? -size : size;
}

static float decode(ElementType type, uint32_t number)
{
    if (type.coding == CODING_FLOAT)
        return half_to_float(number);
    int32_t range = 1 << type.bits, largest = (type.coding == CODING_SIGNED ? range / 2 : range) - 1;
    float value = (float)((int32_t)number > largest ? (int32_t)number - range : (int32_t)number);
    return type.normalized ? GREATER(value / (float)largest, -1.0f) : value;
}

Vec4 element_read(BYTE type, const uint8_t *bytes)
{
    ElementType kind = types[type];
    float v[4] = {0, 0, 0, 1};
    if (type <= D3DDECLTYPE_FLOAT4) {
        memcpy(v, bytes, element_bytes(type));
    } else {
        uint32_t low, high = 0;
        memcpy(&low, bytes, sizeof low);
        if (kind.components * kind.bits > 32)
            memcpy(&high, bytes + sizeof low, sizeof high);
        for (int i = 0; i < kind.components; i++)
            v[i] = decode(kind, (uint32_t)(((uint64_t)high << 32 | low) >> i * kind.bits) & ((1u << kind.bits) - 1));
    }
    return type == D3DDECLTYPE_D3DCOLOR ? (Vec4){v[2], v[1], v[0], v[3]} : (Vec4){v[0], v[1], v[2], v[3]};
}

unsigned elements_length(const D3DVERTEXELEMENT9 *elements)
{
    unsigned length = 0;
    while (length <= MAXD3DDECLLENGTH && elements[length].Stream != ELEMENTS_END)
        length++;
    return length;
}

typedef struct ElementList {
    D3DVERTEXELEMENT9 *next;
    WORD offset;
} ElementList;

static void append(ElementList *list, bool wanted, unsigned type, D3DDECLUSAGE usage, int index)
{
    if (!wanted)
        return;
    *list->next++ = (D3DVERTEXELEMENT9){0, list->offset, (BYTE)type, D3DDECLMETHOD_DEFAULT, (BYTE)usage, (BYTE)index};
    list->offset += (WORD)element_bytes((BYTE)type);
}

static unsigned floats(unsigned count)
{
    return D3DDECLTYPE_FLOAT1 + count - 1;
}

/* No element has five floats, so the fifth of XYZB5 is always the indices. */
static void append_blending(ElementList *list, DWORD fvf, unsigned words)
{
    BYTE index_type = fvf & D3DFVF_LASTBETA_D3DCOLOR ? D3DDECLTYPE_D3DCOLOR
                      : fvf & D3DFVF_LASTBETA_UBYTE4 ? D3DDECLTYPE_UBYTE4
                                                     : D3DDECLTYPE_FLOAT1;
    bool has_indices = words == 5 || index_type != D3DDECLTYPE_FLOAT1;
    append(list, words > has_indices, floats(words - has_indices), D3DDECLUSAGE_BLENDWEIGHT, 0);
    append(list, has_indices, index_type, D3DDECLUSAGE_BLENDINDICES, 0);
}

bool elements_from_fvf(DWORD fvf, D3DVERTEXELEMENT9 elements[MAXD3DDECLLENGTH + 1])
{
    DWORD position = fvf & D3DFVF_POSITION_MASK;
    unsigned size;
    VertexLayout layout = fvf_layout(position ? fvf : fvf | D3DFVF_XYZ, &size);
    if (size == 0)
        return false;

    ElementList list = {elements, 0};
    append(&list, position, floats(layout.pretransformed || position == D3DFVF_XYZW ? 4 : 3),
           layout.pretransformed ? D3DDECLUSAGE_POSITIONT : D3DDECLUSAGE_POSITION, 0);
    if (position >= D3DFVF_XYZB1 && position <= D3DFVF_XYZB5)
        append_blending(&list, fvf, (position - D3DFVF_XYZB1) / 2 + 1);
    append(&list, layout.normal.count, D3DDECLTYPE_FLOAT3, D3DDECLUSAGE_NORMAL, 0);
    append(&list, layout.point_size.count, D3DDECLTYPE_FLOAT1, D3DDECLUSAGE_PSIZE, 0);
    append(&list, layout.diffuse.count, D3DDECLTYPE_D3DCOLOR, D3DDECLUSAGE_COLOR, 0);
    append(&list, layout.specular.count, D3DDECLTYPE_D3DCOLOR, D3DDECLUSAGE_COLOR, 1);
    for (int set = 0; set < MOST_TEXTURE_SETS; set++)
        append(&list, layout.texture_sets[set].count, floats(layout.texture_sets[set].count), D3DDECLUSAGE_TEXCOORD,
               set);
    *list.next = (D3DVERTEXELEMENT9)D3DDECL_END();
    return true;
}

/* The FVF so far, with one more element. It need be right only where there is an answer. */
static DWORD fvf_with(DWORD fvf, D3DVERTEXELEMENT9 element)
{
    DWORD words = element_bytes(element.Type) / 4, set = element.UsageIndex % MOST_TEXTURE_SETS;
    DWORD blending = fvf + 2 * words + ((fvf & D3DFVF_POSITION_MASK) == D3DFVF_XYZ ? 2 : 0);
    switch (element.Usage) {
    case D3DDECLUSAGE_POSITION:
        return fvf | (words == 4 ? D3DFVF_XYZW : D3DFVF_XYZ);
    case D3DDECLUSAGE_POSITIONT:
        return fvf | D3DFVF_XYZRHW;
    case D3DDECLUSAGE_BLENDWEIGHT:
        return blending;
    case D3DDECLUSAGE_BLENDINDICES:
        return blending | (element.Type == D3DDECLTYPE_D3DCOLOR ? D3DFVF_LASTBETA_D3DCOLOR
                           : element.Type == D3DDECLTYPE_UBYTE4 ? D3DFVF_LASTBETA_UBYTE4
                                                                : 0);
    case D3DDECLUSAGE_NORMAL:
        return fvf | D3DFVF_NORMAL;
    case D3DDECLUSAGE_PSIZE:
        return fvf | D3DFVF_PSIZE;
    case D3DDECLUSAGE_COLOR:
        return fvf | (element.UsageIndex ? D3DFVF_SPECULAR : D3DFVF_DIFFUSE);
    case D3DDECLUSAGE_TEXCOORD:
        return (fvf + D3DFVF_TEX1) | (words + 2) % 4 << (16 + 2 * set);
    default:
        return fvf;
    }
}

/* Guesses, and checks the guess by going back. */
bool elements_to_fvf(const D3DVERTEXELEMENT9 *elements, DWORD *fvf)
{
    unsigned length = elements_length(elements);
    DWORD guess = 0;
    for (unsigned i = 0; i < length; i++)
        guess = fvf_with(guess, elements[i]);
    D3DVERTEXELEMENT9 again[MAXD3DDECLLENGTH + 1];
    bool same = elements_from_fvf(guess, again) && elements_length(again) == length &&
                memcmp(again, elements, length * sizeof *again) == 0;
    *fvf = same ? guess : 0;
    return same;
}
