/* d3d9types.h: Direct3D 9's plain data, with its own layouts and numbers: colours, matrices, lights, vertex formats
 * and the descriptions of resources. The pipeline's switches are in d3d9states.h. */
#pragma once
#include "d3d9states.h"
#include "southpaw_wintypes.h"

/* 0xAARRGGBB, so its bytes in memory run blue, green, red, alpha. */
typedef DWORD D3DCOLOR;

#define D3DCOLOR_ARGB(a, r, g, b)                                                                                      \
    ((D3DCOLOR)((0xFFu & (DWORD)(a)) << 24 | (0xFFu & (DWORD)(r)) << 16 | (0xFFu & (DWORD)(g)) << 8 |                  \
                (0xFFu & (DWORD)(b))))
#define D3DCOLOR_RGBA(r, g, b, a)       D3DCOLOR_ARGB(a, r, g, b)
#define D3DCOLOR_XRGB(r, g, b)          D3DCOLOR_ARGB(0xFF, r, g, b)
#define D3DCOLOR_COLORVALUE(r, g, b, a) D3DCOLOR_RGBA(255.0f * (r), 255.0f * (g), 255.0f * (b), 255.0f * (a))

typedef struct _D3DCOLORVALUE {
    float r, g, b, a;
} D3DCOLORVALUE;

typedef struct _D3DVECTOR {
    float x, y, z;
} D3DVECTOR;

/* _rc is row r, column c, stored row after row. Vectors are rows, so the translation is _41, _42, _43. */
typedef struct _D3DMATRIX {
    __extension__ union {
        struct {
            float _11, _12, _13, _14;
            float _21, _22, _23, _24;
            float _31, _32, _33, _34;
            float _41, _42, _43, _44;
        };
        float m[4][4];
    };
} D3DMATRIX;

typedef struct _D3DRECT { /* x2 and y2 lie just outside */
    LONG x1, y1, x2, y2;
} D3DRECT;

typedef struct _D3DVIEWPORT9 {
    DWORD X, Y, Width, Height; /* pixels from the top left */
    float MinZ, MaxZ;          /* the depths that the near and far planes get */
} D3DVIEWPORT9;

typedef struct _D3DMATERIAL9 {
    D3DCOLORVALUE Diffuse, Ambient, Specular, Emissive;
    float Power;
} D3DMATERIAL9;

typedef enum _D3DLIGHTTYPE {
    D3DLIGHT_POINT = 1,
    D3DLIGHT_SPOT = 2,
    D3DLIGHT_DIRECTIONAL = 3,
    D3DLIGHT_FORCE_DWORD = 0x7FFFFFFF,
} D3DLIGHTTYPE;

typedef struct _D3DLIGHT9 {
    D3DLIGHTTYPE Type;
    D3DCOLORVALUE Diffuse, Specular, Ambient;
    D3DVECTOR Position;  /* in world space */
    D3DVECTOR Direction; /* the way the light travels */
    float Range;
    float Falloff;
    float Attenuation0, Attenuation1, Attenuation2;
    float Theta, Phi; /* a spot's inner and outer cones: full angles, in radians */
} D3DLIGHT9;

typedef enum _D3DPRIMITIVETYPE {
    D3DPT_POINTLIST = 1,
    D3DPT_LINELIST = 2,
    D3DPT_LINESTRIP = 3,
    D3DPT_TRIANGLELIST = 4,
    D3DPT_TRIANGLESTRIP = 5,
    D3DPT_TRIANGLEFAN = 6,
    D3DPT_FORCE_DWORD = 0x7FFFFFFF,
} D3DPRIMITIVETYPE;

#define D3DCLEAR_TARGET  0x1u
#define D3DCLEAR_ZBUFFER 0x2u
#define D3DCLEAR_STENCIL 0x4u

/* A vertex format: one kind of position, any of the next four, and one count of texture coordinate sets.
 * The fields lie in the vertex in this order, without gaps. */
#define D3DFVF_XYZ               0x0002u
#define D3DFVF_XYZRHW            0x0004u
#define D3DFVF_XYZB1             0x0006u
#define D3DFVF_XYZB2             0x0008u
#define D3DFVF_XYZB3             0x000Au
#define D3DFVF_XYZB4             0x000Cu
#define D3DFVF_XYZB5             0x000Eu
#define D3DFVF_XYZW              0x4002u
#define D3DFVF_POSITION_MASK     0x400Eu
#define D3DFVF_NORMAL            0x0010u
#define D3DFVF_PSIZE             0x0020u
#define D3DFVF_DIFFUSE           0x0040u
#define D3DFVF_SPECULAR          0x0080u
#define D3DFVF_TEX0              0x0000u
#define D3DFVF_TEX1              0x0100u
#define D3DFVF_TEX2              0x0200u
#define D3DFVF_TEX3              0x0300u
#define D3DFVF_TEX4              0x0400u
#define D3DFVF_TEX5              0x0500u
#define D3DFVF_TEX6              0x0600u
#define D3DFVF_TEX7              0x0700u
#define D3DFVF_TEX8              0x0800u
#define D3DFVF_TEXCOUNT_MASK     0x0F00u
#define D3DFVF_TEXCOUNT_SHIFT    8u
#define D3DFVF_LASTBETA_UBYTE4   0x1000u
#define D3DFVF_LASTBETA_D3DCOLOR 0x8000u

/* How many floats a set of texture coordinates has, where that is not two. */
#define D3DFVF_TEXCOORDSIZE1(set) (3u << (16 + 2 * (set)))
#define D3DFVF_TEXCOORDSIZE2(set) 0u
#define D3DFVF_TEXCOORDSIZE3(set) (1u << (16 + 2 * (set)))
#define D3DFVF_TEXCOORDSIZE4(set) (2u << (16 + 2 * (set)))

/* A vertex declaration says the same part by part, and can spread the parts over several streams. */
typedef enum _D3DDECLTYPE {
    D3DDECLTYPE_FLOAT1 = 0,
    D3DDECLTYPE_FLOAT2 = 1,
    D3DDECLTYPE_FLOAT3 = 2,
    D3DDECLTYPE_FLOAT4 = 3,
    D3DDECLTYPE_D3DCOLOR = 4,
    D3DDECLTYPE_UBYTE4 = 5,
    D3DDECLTYPE_SHORT2 = 6,
    D3DDECLTYPE_SHORT4 = 7,
    D3DDECLTYPE_UBYTE4N = 8,
    D3DDECLTYPE_SHORT2N = 9,
    D3DDECLTYPE_SHORT4N = 10,
    D3DDECLTYPE_USHORT2N = 11,
    D3DDECLTYPE_USHORT4N = 12,
    D3DDECLTYPE_UDEC3 = 13,
    D3DDECLTYPE_DEC3N = 14,
    D3DDECLTYPE_FLOAT16_2 = 15,
    D3DDECLTYPE_FLOAT16_4 = 16,
    D3DDECLTYPE_UNUSED = 17,
} D3DDECLTYPE;

typedef enum _D3DDECLMETHOD {
    D3DDECLMETHOD_DEFAULT = 0,
    D3DDECLMETHOD_PARTIALU = 1,
    D3DDECLMETHOD_PARTIALV = 2,
    D3DDECLMETHOD_CROSSUV = 3,
    D3DDECLMETHOD_UV = 4,
    D3DDECLMETHOD_LOOKUP = 5,
    D3DDECLMETHOD_LOOKUPPRESAMPLED = 6,
} D3DDECLMETHOD;

typedef enum _D3DDECLUSAGE {
    D3DDECLUSAGE_POSITION = 0,
    D3DDECLUSAGE_BLENDWEIGHT = 1,
    D3DDECLUSAGE_BLENDINDICES = 2,
    D3DDECLUSAGE_NORMAL = 3,
    D3DDECLUSAGE_PSIZE = 4,
    D3DDECLUSAGE_TEXCOORD = 5,
    D3DDECLUSAGE_TANGENT = 6,
    D3DDECLUSAGE_BINORMAL = 7,
    D3DDECLUSAGE_TESSFACTOR = 8,
    D3DDECLUSAGE_POSITIONT = 9,
    D3DDECLUSAGE_COLOR = 10,
    D3DDECLUSAGE_FOG = 11,
    D3DDECLUSAGE_DEPTH = 12,
    D3DDECLUSAGE_SAMPLE = 13,
} D3DDECLUSAGE;

typedef struct _D3DVERTEXELEMENT9 {
    WORD Stream, Offset;
    BYTE Type, Method, Usage, UsageIndex;
} D3DVERTEXELEMENT9, *LPD3DVERTEXELEMENT9;

/* clang-format off */
#define D3DDECL_END() {0xFF, 0, D3DDECLTYPE_UNUSED, 0, 0, 0}
/* clang-format on */
#define MAXD3DDECLLENGTH 64 /* without the end */

#define D3DSTREAMSOURCE_INDEXEDDATA  0x40000000u
#define D3DSTREAMSOURCE_INSTANCEDATA 0x80000000u
#define D3DPV_DONOTCOPYDATA          0x1u

/* Channels are named from the highest bit of a little-endian word. */
typedef enum _D3DFORMAT {
    D3DFMT_UNKNOWN = 0,
    D3DFMT_R8G8B8 = 20,
    D3DFMT_A8R8G8B8 = 21,
    D3DFMT_X8R8G8B8 = 22,
    D3DFMT_R5G6B5 = 23,
    D3DFMT_X1R5G5B5 = 24,
    D3DFMT_A1R5G5B5 = 25,
    D3DFMT_A4R4G4B4 = 26,
    D3DFMT_R3G3B2 = 27,
    D3DFMT_A8 = 28,
    D3DFMT_A8R3G3B2 = 29,
    D3DFMT_X4R4G4B4 = 30,
    D3DFMT_A2B10G10R10 = 31,
    D3DFMT_A8B8G8R8 = 32,
    D3DFMT_X8B8G8R8 = 33,
    D3DFMT_G16R16 = 34,
    D3DFMT_A2R10G10B10 = 35,
    D3DFMT_A16B16G16R16 = 36,
    D3DFMT_A8P8 = 40,
    D3DFMT_P8 = 41,
    D3DFMT_L8 = 50,
    D3DFMT_A8L8 = 51,
    D3DFMT_A4L4 = 52,
    D3DFMT_V8U8 = 60,
    D3DFMT_L6V5U5 = 61,
    D3DFMT_X8L8V8U8 = 62,
    D3DFMT_Q8W8V8U8 = 63,
    D3DFMT_V16U16 = 64,
    D3DFMT_A2W10V10U10 = 67,
    D3DFMT_D16_LOCKABLE = 70,
    D3DFMT_D32 = 71,
    D3DFMT_D15S1 = 73,
    D3DFMT_D24S8 = 75,
    D3DFMT_D24X8 = 77,
    D3DFMT_D24X4S4 = 79,
    D3DFMT_D16 = 80,
    D3DFMT_L16 = 81,
    D3DFMT_D32F_LOCKABLE = 82,
    D3DFMT_D24FS8 = 83,
    D3DFMT_D32_LOCKABLE = 84,
    D3DFMT_S8_LOCKABLE = 85,
    D3DFMT_VERTEXDATA = 100,
    D3DFMT_INDEX16 = 101,
    D3DFMT_INDEX32 = 102,
    D3DFMT_Q16W16V16U16 = 110,
    D3DFMT_R16F = 111,
    D3DFMT_G16R16F = 112,
    D3DFMT_A16B16G16R16F = 113,
    D3DFMT_R32F = 114,
    D3DFMT_G32R32F = 115,
    D3DFMT_A32B32G32R32F = 116,
    D3DFMT_CxV8U8 = 117,
    D3DFMT_A1 = 118,
    D3DFMT_A2B10G10R10_XR_BIAS = 119,
    D3DFMT_BINARYBUFFER = 199,
    D3DFMT_UYVY = MAKEFOURCC('U', 'Y', 'V', 'Y'),
    D3DFMT_YUY2 = MAKEFOURCC('Y', 'U', 'Y', '2'),
    D3DFMT_R8G8_B8G8 = MAKEFOURCC('R', 'G', 'B', 'G'),
    D3DFMT_G8R8_G8B8 = MAKEFOURCC('G', 'R', 'G', 'B'),
    D3DFMT_MULTI2_ARGB8 = MAKEFOURCC('M', 'E', 'T', '1'),
    D3DFMT_DXT1 = MAKEFOURCC('D', 'X', 'T', '1'),
    D3DFMT_DXT2 = MAKEFOURCC('D', 'X', 'T', '2'),
    D3DFMT_DXT3 = MAKEFOURCC('D', 'X', 'T', '3'),
    D3DFMT_DXT4 = MAKEFOURCC('D', 'X', 'T', '4'),
    D3DFMT_DXT5 = MAKEFOURCC('D', 'X', 'T', '5'),
    D3DFMT_FORCE_DWORD = 0x7FFFFFFF,
} D3DFORMAT;

typedef enum _D3DPOOL {
    D3DPOOL_DEFAULT = 0,
    D3DPOOL_MANAGED = 1,
    D3DPOOL_SYSTEMMEM = 2,
    D3DPOOL_SCRATCH = 3,
    D3DPOOL_FORCE_DWORD = 0x7FFFFFFF,
} D3DPOOL;

#define D3DUSAGE_RENDERTARGET       0x001u
#define D3DUSAGE_DEPTHSTENCIL       0x002u
#define D3DUSAGE_WRITEONLY          0x008u
#define D3DUSAGE_SOFTWAREPROCESSING 0x010u
#define D3DUSAGE_DONOTCLIP          0x020u
#define D3DUSAGE_POINTS             0x040u
#define D3DUSAGE_RTPATCHES          0x080u
#define D3DUSAGE_NPATCHES           0x100u
#define D3DUSAGE_DYNAMIC            0x200u
#define D3DUSAGE_AUTOGENMIPMAP      0x400u

/* Questions for CheckDeviceFormat. */
#define D3DUSAGE_QUERY_LEGACYBUMPMAP            0x008000u
#define D3DUSAGE_QUERY_SRGBREAD                 0x010000u
#define D3DUSAGE_QUERY_FILTER                   0x020000u
#define D3DUSAGE_QUERY_SRGBWRITE                0x040000u
#define D3DUSAGE_QUERY_POSTPIXELSHADER_BLENDING 0x080000u
#define D3DUSAGE_QUERY_VERTEXTEXTURE            0x100000u
#define D3DUSAGE_QUERY_WRAPANDMIP               0x200000u

#define D3DLOCK_READONLY        0x0010u
#define D3DLOCK_NOSYSLOCK       0x0800u
#define D3DLOCK_NOOVERWRITE     0x1000u
#define D3DLOCK_DISCARD         0x2000u
#define D3DLOCK_DONOTWAIT       0x4000u
#define D3DLOCK_NO_DIRTY_UPDATE 0x8000u

typedef enum _D3DRESOURCETYPE {
    D3DRTYPE_SURFACE = 1,
    D3DRTYPE_VOLUME = 2,
    D3DRTYPE_TEXTURE = 3,
    D3DRTYPE_VOLUMETEXTURE = 4,
    D3DRTYPE_CUBETEXTURE = 5,
    D3DRTYPE_VERTEXBUFFER = 6,
    D3DRTYPE_INDEXBUFFER = 7,
} D3DRESOURCETYPE;

typedef enum _D3DCUBEMAP_FACES {
    D3DCUBEMAP_FACE_POSITIVE_X = 0,
    D3DCUBEMAP_FACE_NEGATIVE_X = 1,
    D3DCUBEMAP_FACE_POSITIVE_Y = 2,
    D3DCUBEMAP_FACE_NEGATIVE_Y = 3,
    D3DCUBEMAP_FACE_POSITIVE_Z = 4,
    D3DCUBEMAP_FACE_NEGATIVE_Z = 5,
    D3DCUBEMAP_FACE_FORCE_DWORD = 0x7FFFFFFF,
} D3DCUBEMAP_FACES;

typedef enum _D3DMULTISAMPLE_TYPE {
    D3DMULTISAMPLE_NONE = 0,
    D3DMULTISAMPLE_NONMASKABLE = 1,
    D3DMULTISAMPLE_2_SAMPLES = 2,
    D3DMULTISAMPLE_3_SAMPLES = 3,
    D3DMULTISAMPLE_4_SAMPLES = 4,
    D3DMULTISAMPLE_5_SAMPLES = 5,
    D3DMULTISAMPLE_6_SAMPLES = 6,
    D3DMULTISAMPLE_7_SAMPLES = 7,
    D3DMULTISAMPLE_8_SAMPLES = 8,
    D3DMULTISAMPLE_9_SAMPLES = 9,
    D3DMULTISAMPLE_10_SAMPLES = 10,
    D3DMULTISAMPLE_11_SAMPLES = 11,
    D3DMULTISAMPLE_12_SAMPLES = 12,
    D3DMULTISAMPLE_13_SAMPLES = 13,
    D3DMULTISAMPLE_14_SAMPLES = 14,
    D3DMULTISAMPLE_15_SAMPLES = 15,
    D3DMULTISAMPLE_16_SAMPLES = 16,
} D3DMULTISAMPLE_TYPE;

typedef struct _D3DLOCKED_RECT {
    INT Pitch; /* bytes from one row to the next */
    void *pBits;
} D3DLOCKED_RECT;

typedef struct _D3DSURFACE_DESC {
    D3DFORMAT Format;
    D3DRESOURCETYPE Type;
    DWORD Usage;
    D3DPOOL Pool;
    D3DMULTISAMPLE_TYPE MultiSampleType;
    DWORD MultiSampleQuality;
    UINT Width, Height;
} D3DSURFACE_DESC;

typedef struct _D3DVERTEXBUFFER_DESC {
    D3DFORMAT Format;
    D3DRESOURCETYPE Type;
    DWORD Usage;
    D3DPOOL Pool;
    UINT Size;
    DWORD FVF;
} D3DVERTEXBUFFER_DESC;

typedef struct _D3DINDEXBUFFER_DESC {
    D3DFORMAT Format;
    D3DRESOURCETYPE Type;
    DWORD Usage;
    D3DPOOL Pool;
    UINT Size;
} D3DINDEXBUFFER_DESC;

/* HAL draws with OpenGL and REF with the CPU. */
typedef enum _D3DDEVTYPE {
    D3DDEVTYPE_HAL = 1,
    D3DDEVTYPE_REF = 2,
    D3DDEVTYPE_SW = 3,
    D3DDEVTYPE_NULLREF = 4,
    D3DDEVTYPE_FORCE_DWORD = 0x7FFFFFFF,
} D3DDEVTYPE;

typedef enum _D3DSWAPEFFECT {
    D3DSWAPEFFECT_DISCARD = 1,
    D3DSWAPEFFECT_FLIP = 2,
    D3DSWAPEFFECT_COPY = 3,
} D3DSWAPEFFECT;

typedef enum _D3DBACKBUFFER_TYPE {
    D3DBACKBUFFER_TYPE_MONO = 0,
} D3DBACKBUFFER_TYPE;

typedef enum _D3DSTATEBLOCKTYPE {
    D3DSBT_ALL = 1,
    D3DSBT_PIXELSTATE = 2,
    D3DSBT_VERTEXSTATE = 3,
} D3DSTATEBLOCKTYPE;

typedef enum _D3DQUERYTYPE {
    D3DQUERYTYPE_VCACHE = 4,
    D3DQUERYTYPE_RESOURCEMANAGER = 5,
    D3DQUERYTYPE_VERTEXSTATS = 6,
    D3DQUERYTYPE_EVENT = 8,
    D3DQUERYTYPE_OCCLUSION = 9,
    D3DQUERYTYPE_TIMESTAMP = 10,
    D3DQUERYTYPE_TIMESTAMPDISJOINT = 11,
    D3DQUERYTYPE_TIMESTAMPFREQ = 12,
} D3DQUERYTYPE;

#define D3DISSUE_END     0x1u
#define D3DISSUE_BEGIN   0x2u
#define D3DGETDATA_FLUSH 0x1u

typedef struct _D3DCLIPSTATUS9 {
    DWORD ClipUnion, ClipIntersection;
} D3DCLIPSTATUS9;

typedef struct _D3DRASTER_STATUS {
    BOOL InVBlank;
    UINT ScanLine;
} D3DRASTER_STATUS;

typedef struct _D3DGAMMARAMP {
    WORD red[256], green[256], blue[256];
} D3DGAMMARAMP;

#define D3DPRESENTFLAG_LOCKABLE_BACKBUFFER  0x1u
#define D3DPRESENTFLAG_DISCARD_DEPTHSTENCIL 0x2u
#define D3DPRESENTFLAG_DEVICECLIP           0x4u
#define D3DPRESENTFLAG_VIDEO                0x10u

#define D3DPRESENT_RATE_DEFAULT       0u
#define D3DPRESENT_INTERVAL_DEFAULT   0u
#define D3DPRESENT_INTERVAL_ONE       1u
#define D3DPRESENT_INTERVAL_TWO       2u
#define D3DPRESENT_INTERVAL_THREE     4u
#define D3DPRESENT_INTERVAL_FOUR      8u
#define D3DPRESENT_INTERVAL_IMMEDIATE 0x80000000u

typedef struct _D3DPRESENT_PARAMETERS_ {
    UINT BackBufferWidth, BackBufferHeight; /* 0 takes the window's size */
    D3DFORMAT BackBufferFormat;
    UINT BackBufferCount;
    D3DMULTISAMPLE_TYPE MultiSampleType;
    DWORD MultiSampleQuality;
    D3DSWAPEFFECT SwapEffect;
    HWND hDeviceWindow;
    BOOL Windowed;
    BOOL EnableAutoDepthStencil;
    D3DFORMAT AutoDepthStencilFormat;
    DWORD Flags;
    UINT FullScreen_RefreshRateInHz;
    UINT PresentationInterval;
} D3DPRESENT_PARAMETERS;

typedef struct _D3DDISPLAYMODE {
    UINT Width, Height, RefreshRate;
    D3DFORMAT Format;
} D3DDISPLAYMODE;

typedef struct _D3DDEVICE_CREATION_PARAMETERS {
    UINT AdapterOrdinal;
    D3DDEVTYPE DeviceType;
    HWND hFocusWindow;
    DWORD BehaviorFlags;
} D3DDEVICE_CREATION_PARAMETERS;

#ifdef __i386__
#pragma pack(push, 4) /* so on 32-bit Windows there is no padding at its end */
#endif
typedef struct _D3DADAPTER_IDENTIFIER9 {
    char Driver[512], Description[512], DeviceName[32];
    LARGE_INTEGER DriverVersion;
    DWORD VendorId, DeviceId, SubSysId, Revision;
    GUID DeviceIdentifier;
    DWORD WHQLLevel;
} D3DADAPTER_IDENTIFIER9;
#ifdef __i386__
#pragma pack(pop)
#endif

/* What only the methods for volumes and patches take, which Southpaw leaves out. */
typedef struct _D3DBOX {
    UINT Left, Top, Right, Bottom, Front, Back;
} D3DBOX;

typedef struct _D3DLOCKED_BOX {
    INT RowPitch, SlicePitch;
    void *pBits;
} D3DLOCKED_BOX;

typedef struct _D3DVOLUME_DESC {
    D3DFORMAT Format;
    D3DRESOURCETYPE Type;
    DWORD Usage;
    D3DPOOL Pool;
    UINT Width, Height, Depth;
} D3DVOLUME_DESC;

typedef struct _D3DRECTPATCH_INFO D3DRECTPATCH_INFO;
typedef struct _D3DTRIPATCH_INFO D3DTRIPATCH_INFO;
