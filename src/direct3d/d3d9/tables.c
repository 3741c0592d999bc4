/* tables.c: the COM table of each kind of object that Direct3D makes. */
#include "common/com_table.h"
#include "d3d9/device.h"

COM_TABLE(IDirect3D9);
COM_TABLE(IDirect3DDevice9);
COM_TABLE(IDirect3DStateBlock9);
COM_TABLE(IDirect3DSwapChain9);
COM_TABLE(IDirect3DVertexDeclaration9);
COM_TABLE(IDirect3DQuery9);
COM_TABLE(IDirect3DVertexBuffer9);
COM_TABLE(IDirect3DIndexBuffer9);
COM_TABLE(IDirect3DSurface9);
COM_TABLE(IDirect3DTexture9);
COM_TABLE(IDirect3DCubeTexture9);
