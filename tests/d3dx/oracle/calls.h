/* calls.h: D3DX calls whose results are compared with those of an independent D3DX, Wine's. The same source is built
 * against both libraries; `regenerate` makes expected.tsv. tests/conformance has the commoner mathematics. */
#pragma once
#include <d3dx9.h>

void call_maths(void);
void call_meshes(IDirect3DDevice9 *device);
void call_states(IDirect3DDevice9 *device);
void call_textures(IDirect3DDevice9 *device);

/* Each result is a named row of numbers. The program that makes the calls defines this. */
void report_row(const char *name, const float *numbers, size_t count);

/* For a function that returns a pointer to floats, and for a list of single numbers. */
#define REPORT(call) report_row(#call, (const float *)(call), sizeof *(call) / (sizeof(float)))
#define REPORT_NUMBERS(name, ...)                                                                                      \
    report_row(name, (const float[]){__VA_ARGS__}, sizeof((const float[]){__VA_ARGS__}) / sizeof(float))
#define REPORT_NUMBER(call) REPORT_NUMBERS(#call, (float)(call))

/* Microsoft's header gives C no short form of the methods of meshes, buffers and stacks. */
#ifdef ORACLE
#define CALL(Interface, Method, ...)          CALL_THROUGH_TABLE(Method, __VA_ARGS__)
#define CALL_THROUGH_TABLE(Method, self, ...) (self)->lpVtbl->Method(self, ##__VA_ARGS__)
#else
#define CALL(Interface, Method, ...) Interface##_##Method(__VA_ARGS__)
#endif
