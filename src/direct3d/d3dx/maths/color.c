/* colour.c: arithmetic on red, green, blue and alpha. */
#include "d3dx/maths/bridge.h"

D3DXCOLOR *D3DXColorAdd(D3DXCOLOR *out, const D3DXCOLOR *a, const D3DXCOLOR *b)
{
    return STORE(out, glms_vec4_add(LOAD(a), LOAD(b)));
}

D3DXCOLOR *D3DXColorSubtract(D3DXCOLOR *out, const D3DXCOLOR *a, const D3DXCOLOR *b)
{
    return STORE(out, glms_vec4_sub(LOAD(a), LOAD(b)));
}

D3DXCOLOR *D3DXColorModulate(D3DXCOLOR *out, const D3DXCOLOR *a, const D3DXCOLOR *b)
{
    return STORE(out, glms_vec4_mul(LOAD(a), LOAD(b)));
}

D3DXCOLOR *D3DXColorScale(D3DXCOLOR *out, const D3DXCOLOR *color, FLOAT s)
{
    return STORE(out, glms_vec4_scale(LOAD(color), s));
}

D3DXCOLOR *D3DXColorLerp(D3DXCOLOR *out, const D3DXCOLOR *a, const D3DXCOLOR *b, FLOAT s)
{
    return STORE(out, glms_vec4_lerp(LOAD(a), LOAD(b), s));
}

/* Multiplies each channel's distance from a grey by s. */
static D3DXCOLOR *spread_from_grey(D3DXCOLOR *out, const D3DXCOLOR *color, float grey, float s)
{
    return D3DXColorLerp(out, &(D3DXCOLOR){grey, grey, grey, color->a}, color, s);
}

D3DXCOLOR *D3DXColorNegative(D3DXCOLOR *out, const D3DXCOLOR *color)
{
    return spread_from_grey(out, color, 0.5f, -1);
}

D3DXCOLOR *D3DXColorAdjustContrast(D3DXCOLOR *out, const D3DXCOLOR *color, FLOAT s)
{
    return spread_from_grey(out, color, 0.5f, s);
}

D3DXCOLOR *D3DXColorAdjustSaturation(D3DXCOLOR *out, const D3DXCOLOR *color, FLOAT s)
{
    const float luminance = 0.2125f * color->r + 0.7154f * color->g + 0.0721f * color->b;
    return spread_from_grey(out, color, luminance, s);
}
