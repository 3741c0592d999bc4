/* d3dx9.h: D3DX, the helper library that Direct3D 9 programs are written with. docs/d3dx.md describes it. */
#pragma once
#include "d3d9.h"
#include "d3dx9core.h"
#include "d3dx9font.h"
#include "d3dx9math.h"
#include "d3dx9mesh.h"
#include "d3dx9shape.h"
#include "d3dx9tex.h"

/* Programs count on Microsoft's header for these. */
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
