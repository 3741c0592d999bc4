/* sprite.c: what tests/conformance leaves out of ID3DXSprite: batching, sorting, billboards and misuse. */
#include "d3d9/recorder.h"
#include "fixture.h"

static ID3DXSprite *begin(IDirect3DDevice9 *owner, DWORD flags)
{
    ID3DXSprite *sprite;
    assert_ok(D3DXCreateSprite(owner, &sprite));
    assert_ok(ID3DXSprite_Begin(sprite, flags));
    return sprite;
}

static void end(ID3DXSprite *sprite)
{
    assert_ok(ID3DXSprite_End(sprite));
    ID3DXSprite_Release(sprite);
}

/* The texture is released while the sprite is still queued. */
static void draw_dot(ID3DXSprite *sprite, D3DCOLOR color, D3DXVECTOR3 position)
{
    IDirect3DTexture9 *texture = create_texture(device, 1, 1, &color);
    assert_ok(ID3DXSprite_Draw(sprite, texture, NULL, NULL, &position, WHITE));
    IDirect3DTexture9_Release(texture);
}

TEST(sprites_that_share_a_texture_are_one_draw)
{
    IDirect3DDevice9 *recorder = recorder_create(WIDTH, HEIGHT, D3DFMT_UNKNOWN);
    IDirect3DDevice9_BeginScene(recorder);
    IDirect3DTexture9 *textures[] = {create_texture(recorder, 1, 1, &(D3DCOLOR){1}),
                                     create_texture(recorder, 1, 1, &(D3DCOLOR){2})};
    for (int sorted = 0; sorted < 2; sorted++) {
        ID3DXSprite *sprite = begin(recorder, sorted ? D3DXSPRITE_SORT_TEXTURE : 0);
        for (int i = 0; i < 100; i++)
            assert_ok(ID3DXSprite_Draw(sprite, textures[i / 10 % 2], NULL, NULL, NULL, WHITE));
        end(sprite);
        assert_int_equal(recorded_draw_count(recorder), sorted ? 10 + 2 : 10);
    }
    IDirect3DTexture9_Release(textures[0]);
    IDirect3DTexture9_Release(textures[1]);
    assert_int_equal(IDirect3DDevice9_Release(recorder), 0);
}

TEST(depth_sorting_decides_which_is_drawn_last)
{
    const DWORD flags[] = {0, D3DXSPRITE_SORT_DEPTH_BACKTOFRONT, D3DXSPRITE_SORT_DEPTH_FRONTTOBACK};
    for (int x = 0; x < 3; x++) {
        ID3DXSprite *sprite = begin(device, flags[x]);
        draw_dot(sprite, 0xFF000001, (D3DXVECTOR3){(float)x, 0, 0.1f});
        draw_dot(sprite, 0xFF000009, (D3DXVECTOR3){(float)x, 0, 0.9f});
        draw_dot(sprite, 0xFF000005, (D3DXVECTOR3){(float)x, 0, 0.5f});
        end(sprite);
    }
    assert_memory_equal(read_back_buffer()->pixels, ((Argb[]){0xFF000005, 0xFF000001, 0xFF000009, BLACK}), 16);
}

TEST(alpha_blends_only_when_asked_and_pixels_are_the_targets_in_any_viewport)
{
    IDirect3DDevice9_SetViewport(device, &(D3DVIEWPORT9){20, 10, 50, 50, 0, 1});
    for (int blend = 0; blend < 2; blend++) {
        ID3DXSprite *sprite = begin(device, blend ? D3DXSPRITE_ALPHABLEND : 0);
        draw_dot(sprite, 0x330000FF, (D3DXVECTOR3){(float)(30 + blend), 15, 0});
        end(sprite);
    }
    assert_memory_equal(image_at(read_back_buffer(), 29, 15), ((Argb[]){BLACK, 0xFF0000FF, 0xFF000033, BLACK}), 16);
}

TEST(a_billboard_faces_a_camera_that_would_see_it_edge_on)
{
    D3DXMATRIX view;
    D3DXMatrixLookAtLH(&view, &(D3DXVECTOR3){0.5f, 0, 0}, &(D3DXVECTOR3){0, 0, 0}, &(D3DXVECTOR3){0, 1, 0});
    IDirect3DDevice9_SetTransform(device, D3DTS_VIEW, &view);
    for (int billboard = 0; billboard < 2; billboard++) {
        ID3DXSprite *sprite = begin(device, D3DXSPRITE_OBJECTSPACE | (billboard ? D3DXSPRITE_BILLBOARD : 0));
        assert_ok(ID3DXSprite_SetWorldViewLH(sprite, NULL, &view));
        draw_dot(sprite, WHITE, (D3DXVECTOR3){0, 0, 0});
        end(sprite);
        assert_int_equal(*image_at(read_back_buffer(), 3 * WIDTH / 4, HEIGHT / 4), billboard ? WHITE : BLACK);
    }
}

TEST(calls_out_of_order_are_refused_with_the_reason)
{
    ID3DXSprite *sprite = begin(device, 0);
    assert_int_equal(ID3DXSprite_Begin(sprite, 0), D3DERR_INVALIDCALL);
    assert_int_equal(ID3DXSprite_Draw(sprite, NULL, NULL, NULL, NULL, WHITE), D3DERR_INVALIDCALL);
    assert_ok(ID3DXSprite_End(sprite));
    assert_int_equal(ID3DXSprite_Flush(sprite), D3DERR_INVALIDCALL);
    assert_int_equal(ID3DXSprite_End(sprite), D3DERR_INVALIDCALL);
    assert_logged("sprite-begun");
    assert_logged("null-pointer");
    assert_contains(logged(), "'texture'");
    assert_logged("sprite-not-begun");
    assert_int_equal(ID3DXSprite_GetDevice(sprite, NULL), D3DERR_INVALIDCALL);
    assert_contains(logged(), "GetDevice was given NULL for 'device'");
    ID3DXSprite_Release(sprite);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DEVICE_TEST(sprites_that_share_a_texture_are_one_draw),
        DEVICE_TEST(depth_sorting_decides_which_is_drawn_last),
        DEVICE_TEST(alpha_blends_only_when_asked_and_pixels_are_the_targets_in_any_viewport),
        DEVICE_TEST(a_billboard_faces_a_camera_that_would_see_it_edge_on),
        DEVICE_TEST(calls_out_of_order_are_refused_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
