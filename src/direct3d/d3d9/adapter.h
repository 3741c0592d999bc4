/* adapter.h: there is one adapter, with two types of device. */
#pragma once
#include <d3d9.h>

HRESULT adapter_check(UINT adapter, D3DDEVTYPE type);
