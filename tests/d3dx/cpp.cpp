// cpp.cpp: the C++ face, used with the habits of textbook programs.
#include <d3dx9.h>

#include <cstring>
#include <vector>

extern "C" {
#include "support/test.h"
}

static_assert(sizeof(D3DXVECTOR3) == 12 && sizeof(D3DXCOLOR) == 16 && sizeof(D3DXMATRIXA16) == 64, "as in C");
static_assert(std::is_trivial<D3DXMATRIX>::value, "so that ZeroMemory and memcpy are sound");

TEST(vectors_do_arithmetic_and_temporaries_have_addresses)
{
    const D3DXVECTOR3 a(1, 2, 3), b = {0.5f, 0, -1};
    D3DXVECTOR3 v = -(a + b * 2) / 2.0 - 3.0f * b;
    assert_true(v == D3DXVECTOR3(-2.5f, -1, 2.5f));
    v *= 2;
    v += a;
    assert_true(v != a && v[0] == -4);
    D3DXVec3Cross(&v, &D3DXVECTOR3(1, 0, 0), &(a - D3DXVECTOR3(1, 1, 3)));
    assert_true(v == D3DXVECTOR3(0, 0, 1));

    D3DLIGHT9 light = {};
    light.Direction = a;
    D3DXVec3Normalize((D3DXVECTOR3 *)&light.Position, &D3DXVECTOR3(0, 5, 0));
    v = light.Position;
    assert_true(v + light.Direction == D3DXVECTOR3(1, 3, 3));
    assert_true(D3DXVECTOR4(a, 1) * 2 == D3DXVECTOR4(2, 4, 6, 2));
    assert_true(std::vector<D3DXVECTOR2>(2, D3DXVECTOR2(1, 2)).back().y == 2);
}

TEST(the_left_factor_acts_first)
{
    D3DXMATRIXA16 scale, move;
    D3DXMatrixScaling(&scale, 2, 2, 2);
    D3DXMatrixTranslation(&move, 1, 0, 0);
    assert_true((scale * move)._41 == 1 && (move * scale)(3, 0) == 2);
    move *= scale;
    assert_true(move == D3DXMATRIX(2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 2, 0, 0, 1));
    const D3DMATRIX *plain = &scale;
    assert_true(D3DXMATRIX(*plain) * 0.5f == D3DXMATRIX((float *)&(scale / 2)));

    const D3DXQUATERNION i(1, 0, 0, 0), j(0, 1, 0, 0);
    assert_true(i * j == D3DXQUATERNION(0, 0, -1, 0));
    assert_true(D3DXPlaneDotCoord(&D3DXPLANE(0, 1, 0, -2), &D3DXVECTOR3(0, 5, 0)) == 3);
}

TEST(colors_convert_to_and_from_dwords_and_color_values)
{
    const D3DXCOLOR orange(D3DCOLOR_XRGB(255, 102, 0));
    D3DMATERIAL9 material;
    material.Diffuse = orange;
    material.Ambient = orange * 0.5;
    material.Specular = D3DXCOLOR(2.0f, -1.0f, 0.2f, 1.0f);
    material.Emissive = (D3DXCOLOR)0x80000000;
    const D3DCOLOR packed = orange;
    assert_int_equal(packed, 0xFFFF6600);
    assert_int_equal(DWORD(D3DXCOLOR(material.Ambient)), 0x80803300);
    assert_int_equal(DWORD(D3DXCOLOR(material.Specular)), 0xFFFF0033);
    assert_near(material.Emissive.a, 128 / 255.0, 1e-6);
    assert_true(2 * orange - material.Diffuse == orange);
}

TEST(methods_and_both_kinds_of_string_reach_the_c_functions)
{
    IDirect3D9 *direct3d = Direct3DCreate9(D3D_SDK_VERSION);
    D3DPRESENT_PARAMETERS parameters = {};
    parameters.BackBufferWidth = parameters.BackBufferHeight = 16;
    parameters.SwapEffect = D3DSWAPEFFECT_DISCARD;
    parameters.Windowed = TRUE;
    LPDIRECT3DDEVICE9 device;
    assert_int_equal(
        direct3d->CreateDevice(0, D3DDEVTYPE_REF, 0, D3DCREATE_SOFTWARE_VERTEXPROCESSING, &parameters, &device),
        D3D_OK);

    LPD3DXMESH box;
    D3DXCreateBox(device, 1, 1, 1, &box, 0);
    assert_int_equal(box->GetNumFaces(), 12);

    LPD3DXFONT font;
    RECT narrow = {}, wide = {};
    assert_int_equal(D3DXCreateFont(device, 20, 0, FW_BOLD, 1, false, DEFAULT_CHARSET, OUT_DEFAULT_PRECIS,
                                    ANTIALIASED_QUALITY, DEFAULT_PITCH | FF_DONTCARE, L"Arial", &font),
                     D3D_OK);
    assert_int_equal(font->DrawText(0, "\u03c0 r\u00b2", -1, &narrow, DT_CALCRECT, D3DXCOLOR(1, 1, 1, 1)), 20);
    assert_int_equal(font->DrawText(NULL, L"\u03c0 r\u00b2", -1, &wide, DT_CALCRECT, 0xFFFFFFFF), 20);
    assert_true(narrow.right > 0 && narrow.right == wide.right);

    font->Release();

    LOGFONT logical = {};
    RECT old_style = {};
    logical.lfHeight = 20;
    logical.lfWeight = FW_BOLD;
    strcpy(logical.lfFaceName, "Arial");
    assert_int_equal(D3DXCreateFontIndirect(device, &logical, &font), D3D_OK);
    assert_int_equal(font->DrawText("\u03c0 r\u00b2", -1, &old_style, DT_CALCRECT, 0xFF000000), 20);
    assert_int_equal(old_style.right, narrow.right);
    font->Release();
    box->Release();
    assert_int_equal(device->Release(), 0);
    direct3d->Release();
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vectors_do_arithmetic_and_temporaries_have_addresses),
        cmocka_unit_test(the_left_factor_acts_first),
        cmocka_unit_test(colors_convert_to_and_from_dwords_and_color_values),
        cmocka_unit_test(methods_and_both_kinds_of_string_reach_the_c_functions),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
