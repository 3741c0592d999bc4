/* object.h: what D3DX's objects have in common. */
#pragma once
#include <d3dx9.h>
#include <stdbool.h>

#include "common/com.h"

/* tables.c */
extern const ComKind ID3DXBuffer_kind, ID3DXMatrixStack_kind, ID3DXSprite_kind, ID3DXFont_kind, ID3DXMesh_kind,
    ID3DXRenderToSurface_kind;

/* The body of every GetDevice, for an object whose parent is its device. */
HRESULT object_get_device(IUnknown *object, IDirect3DDevice9 **device);

/* Accepts any interface, or NULL. */
void object_release(void *object);

/* A new ID3DXBuffer that holds a copy of the bytes, or zeros if they are NULL. */
ID3DXBuffer *object_create_buffer(const void *bytes, size_t size);
