/* tables.c: the COM table of each kind of object that D3DX makes. They hold only the methods that Southpaw has: a
 * program that was built with Microsoft's headers brings its own D3DX. */
#include "common/com_table.h"
#include "d3dx/object.h"

COM_TABLE(ID3DXBuffer);
COM_TABLE(ID3DXMatrixStack);
COM_TABLE(ID3DXSprite);
COM_TABLE(ID3DXFont);
COM_TABLE(ID3DXMesh);
COM_TABLE(ID3DXRenderToSurface);
