/* fixture.h: a small CPU device in a scratch folder, and what it draws and logs. */
#pragma once
#include <d3dx9.h>

#include "base/image.h"
#include "support/shell.h"

enum { WIDTH = 128, HEIGHT = 96 };
#define BLACK 0xFF000000u
#define WHITE 0xFFFFFFFFu

extern IDirect3DDevice9 *device;

/* Each test gets a new device, cleared to black and inside a scene, and must release all that it made. */
int fixture_open(void **state);
int fixture_close(void **state);
#define DEVICE_TEST(name) cmocka_unit_test_setup_teardown(name, fixture_open, fixture_close)

#define assert_ok(call) assert_int_equal(call, D3D_OK)

/* Everything logged since the test began. */
const char *logged(void);
#define assert_logged(refusal) assert_contains(logged(), " [" refusal "]\n")

/* These last until the next call of either. The back buffer's alpha reads as 255. */
const Image *read_back_buffer(void);
const Image *read_level(IDirect3DTexture9 *texture, UINT level);

size_t recorded_draw_count(IDirect3DDevice9 *recorder);
IDirect3DTexture9 *create_texture(IDirect3DDevice9 *owner, UINT width, UINT height, const D3DCOLOR *pixels);
