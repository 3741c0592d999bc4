/* A program reaches methods through their table, in C and in C++ with CINTERFACE. This is only compiled. */
#include <d3dx9.h>

HRESULT draw(IDirect3DDevice9 *device, IDirect3DTexture9 *texture, ID3DXMesh *mesh)
{
    device->lpVtbl->Clear(device, 0, NULL, D3DCLEAR_TARGET, 0, 1, 0);
    texture->lpVtbl->PreLoad(texture);
    IDirect3DTexture9_Release(texture);
    return mesh->lpVtbl->DrawSubset(mesh, 0);
}
