/* bench.h: a small device for each test, an ear on the log, and a few things to draw. */
#pragma once
#include <southpaw.h>
#include <string.h>

#include "base/problem.h"
#include "d3d9/recorder.h"
#include "support/float_bits.h"
#include "support/test.h"

enum { SIDE = 64, SCREEN_FVF = D3DFVF_XYZRHW | D3DFVF_DIFFUSE };

typedef struct ScreenVertex {
    float x, y, z, rhw;
    D3DCOLOR color;
} ScreenVertex;

/* Made by the fixture: SIDE x SIDE, with a D24S8 depth buffer, inside a scene. The test fails unless the device ends
 * with no references left, and unless every line logged was expected. */
extern IDirect3DDevice9 *device;
extern D3DPRESENT_PARAMETERS parameters;

int bench_open_ref(void **state);
int bench_open_hal(void **state);
int bench_open_recorder(void **state);
int bench_close(void **state);
#define ON(kind, test)                                                                                                 \
    {                                                                                                                  \
#test " (" #kind ")", test, bench_open_##kind, bench_close, NULL                                               \
    }

#define assert_ok(call) assert_int_equal((call), D3D_OK)

/* Makes the call twice. It must return `code` both times, and log one line in all, with that refusal. */
#define assert_told_once(call, code, refusal)                                                                          \
    do {                                                                                                               \
        assert_int_equal((call), code);                                                                                \
        assert_int_equal((call), code);                                                                                \
        assert_logged(refusal);                                                                                        \
    } while (0)

#define assert_logged(refusal) check_logged(refusal, __FILE__, __LINE__)
void check_logged(const char *refusal, const char *file, int line);

/* Of the line that was last checked: for a number or a name that it must give. */
#define assert_it_gave(fact) assert_non_null(strstr(last_logged.text, fact))
extern Problem last_logged;

ULONG references_of(void *object);

/* Covers the target, as a strip of two triangles. */
void fill_corners(ScreenVertex corners[4], float z, D3DCOLOR color);
void fill(float z, D3DCOLOR color);

/* Each is bound, and the caller's to release. */
IDirect3DVertexBuffer9 *bind_vertices(const void *vertices, UINT size, UINT stride);
IDirect3DIndexBuffer9 *bind_indices(const WORD *indices, UINT size);
IDirect3DTexture9 *bind_plain_texture(DWORD stage, D3DCOLOR color);

D3DCOLOR pixel(int x, int y);
