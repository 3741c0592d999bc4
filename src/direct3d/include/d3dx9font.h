/* d3dx9font.h: text, drawn as sprites. Every face name gets DejaVu, which is built in: sans, bold or monospaced. */
#pragma once
#include "d3dx9core.h"

/* DrawText's format. */
#define DT_TOP        0x000u
#define DT_LEFT       0x000u
#define DT_CENTER     0x001u
#define DT_RIGHT      0x002u
#define DT_VCENTER    0x004u
#define DT_BOTTOM     0x008u
#define DT_WORDBREAK  0x010u
#define DT_SINGLELINE 0x020u
#define DT_EXPANDTABS 0x040u
#define DT_NOCLIP     0x100u
#define DT_CALCRECT   0x400u /* draw nothing; fit the rectangle to the text */

/* Weights. From FW_SEMIBOLD up is bold. */
enum {
    FW_DONTCARE = 0,
    FW_THIN = 100,
    FW_EXTRALIGHT = 200,
    FW_ULTRALIGHT = 200,
    FW_LIGHT = 300,
    FW_NORMAL = 400,
    FW_REGULAR = 400,
    FW_MEDIUM = 500,
    FW_SEMIBOLD = 600,
    FW_DEMIBOLD = 600,
    FW_BOLD = 700,
    FW_EXTRABOLD = 800,
    FW_ULTRABOLD = 800,
    FW_HEAVY = 900,
    FW_BLACK = 900,
};

/* Pitch and family. FIXED_PITCH and FF_MODERN are monospaced. */
enum {
    DEFAULT_PITCH = 0,
    FIXED_PITCH = 1,
    VARIABLE_PITCH = 2,
    FF_DONTCARE = 0x00,
    FF_ROMAN = 0x10,
    FF_SWISS = 0x20,
    FF_MODERN = 0x30,
    FF_SCRIPT = 0x40,
    FF_DECORATIVE = 0x50,
};

/* Hints to Windows' choice of a font, which have nothing to choose among here. */
enum { ANSI_CHARSET = 0, DEFAULT_CHARSET = 1, OEM_CHARSET = 255 };
enum { OUT_DEFAULT_PRECIS = 0, OUT_TT_PRECIS = 4, OUT_RASTER_PRECIS = 6, OUT_TT_ONLY_PRECIS, OUT_OUTLINE_PRECIS };
enum { CLIP_DEFAULT_PRECIS = 0 };
enum {
    DEFAULT_QUALITY,
    DRAFT_QUALITY,
    PROOF_QUALITY,
    NONANTIALIASED_QUALITY,
    ANTIALIASED_QUALITY,
    CLEARTYPE_QUALITY,
    CLEARTYPE_NATURAL_QUALITY
};

#define LF_FACESIZE 32

/* clang-format off */
/* A positive height is that of a line in pixels, and a negative one that of the em. Width is that of an average
 * letter, or 0 for the face's own. */
#define SOUTHPAW_FONT_DESCRIPTION(Character)                \
    INT Height;                                             \
    UINT Width, Weight, MipLevels;                          \
    BOOL Italic;                                            \
    BYTE CharSet, OutputPrecision, Quality, PitchAndFamily; \
    Character FaceName[LF_FACESIZE];
typedef struct D3DXFONT_DESCA { SOUTHPAW_FONT_DESCRIPTION(CHAR) } D3DXFONT_DESCA;
typedef struct D3DXFONT_DESCW { SOUTHPAW_FONT_DESCRIPTION(WCHAR) } D3DXFONT_DESCW;
typedef SOUTHPAW_A_OR_W(D3DXFONT_DESC) D3DXFONT_DESC;

/* Windows' own description, which the first D3DX of Direct3D 9 took, and so the books of that time use. */
#define SOUTHPAW_LOGICAL_FONT(Character)                                                                        \
    LONG lfHeight, lfWidth, lfEscapement, lfOrientation, lfWeight;                                              \
    BYTE lfItalic, lfUnderline, lfStrikeOut, lfCharSet, lfOutPrecision, lfClipPrecision, lfQuality;             \
    BYTE lfPitchAndFamily;                                                                                      \
    Character lfFaceName[LF_FACESIZE];
typedef struct tagLOGFONTA { SOUTHPAW_LOGICAL_FONT(CHAR) } LOGFONTA;
typedef struct tagLOGFONTW { SOUTHPAW_LOGICAL_FONT(WCHAR) } LOGFONTW;
typedef SOUTHPAW_A_OR_W(LOGFONT) LOGFONT;

/* DrawText returns the height of the text, or 0 on failure. A count of -1 reads up to the string's end. With a NULL
 * sprite it begins and ends one of its own; otherwise call it between that sprite's Begin and End. */
typedef struct ID3DXFont ID3DXFont, *LPD3DXFONT;
#define SOUTHPAW_DRAW_TEXT_PARAMETERS(Character) \
    ID3DXSprite *sprite, const Character *text, INT count, RECT *area, DWORD format, D3DCOLOR color
#define SOUTHPAW_DRAW_TEXT_ARGUMENTS (sprite, text, count, area, format, color)
#define ID3DXFont_BASE IUnknown
#define ID3DXFont_METHODS(METHOD, METHOD0, I)                                                       \
    METHOD(I, INT, DrawTextA, (SOUTHPAW_DRAW_TEXT_PARAMETERS(CHAR)), SOUTHPAW_DRAW_TEXT_ARGUMENTS)  \
    METHOD(I, INT, DrawTextW, (SOUTHPAW_DRAW_TEXT_PARAMETERS(WCHAR)), SOUTHPAW_DRAW_TEXT_ARGUMENTS) \
    METHOD(I, HRESULT, GetDevice, (IDirect3DDevice9 **device), (device))                            \
    METHOD(I, HRESULT, PreloadCharacters, (UINT first, UINT last), (first, last))                   \
    METHOD0(I, HRESULT, OnLostDevice)                                                               \
    METHOD0(I, HRESULT, OnResetDevice)
SOUTHPAW_C_INTERFACE(ID3DXFont, 0xD79DBB70, 0x5F21, 0x4D36, 0xBBC2FF525C213CDC)

#define D3DXCreateFont_PARAMETERS(Character)                                                                     \
    IDirect3DDevice9 *device, INT height, UINT width, UINT weight, UINT mip_levels, BOOL italic, DWORD charset,  \
    DWORD precision, DWORD quality, DWORD pitch_and_family, const Character *face, ID3DXFont **font
SOUTHPAW_STRING_FUNCTION(D3DXCreateFont,
    (device, height, width, weight, mip_levels, italic, charset, precision, quality, pitch_and_family, face, font))

#define SOUTHPAW_FONT_DESC_CHAR  D3DXFONT_DESCA
#define SOUTHPAW_FONT_DESC_WCHAR D3DXFONT_DESCW
#define SOUTHPAW_FONT_DESC(Character) SOUTHPAW_FONT_DESC_##Character
#define D3DXCreateFontIndirect_PARAMETERS(Character) \
    IDirect3DDevice9 *device, const SOUTHPAW_FONT_DESC(Character) *description, ID3DXFont **font
SOUTHPAW_STRING_FUNCTION(D3DXCreateFontIndirect, (device, description, font))

#ifdef SOUTHPAW_CLASSES
struct ID3DXFont : IUnknown {
    ID3DXFont_METHODS(SOUTHPAW_FORWARDER, SOUTHPAW_FORWARDER0, ID3DXFont)
    INT DrawText(SOUTHPAW_DRAW_TEXT_PARAMETERS(CHAR)) { return DrawTextA SOUTHPAW_DRAW_TEXT_ARGUMENTS; }
    INT DrawText(SOUTHPAW_DRAW_TEXT_PARAMETERS(WCHAR)) { return DrawTextW SOUTHPAW_DRAW_TEXT_ARGUMENTS; }

    /* The first D3DX's call, which has no sprite. */
    template <class Character> INT DrawText(const Character *text, INT count, RECT *area, DWORD format, D3DCOLOR color)
    { return DrawText(NULL, text, count, area, format, color); }
};

/* For a LOGFONT. Text is never turned, underlined or struck out. */
template <class LogicalFont, size_t = sizeof(((LogicalFont *)0)->lfFaceName)>
HRESULT D3DXCreateFontIndirect(IDirect3DDevice9 *device, const LogicalFont *logical, ID3DXFont **font)
{
    if (!logical)
        return D3DXCreateFontIndirectA(device, NULL, font);
    return D3DXCreateFont(device, logical->lfHeight, (UINT)logical->lfWidth, (UINT)logical->lfWeight, 1,
                          logical->lfItalic, logical->lfCharSet, logical->lfOutPrecision, logical->lfQuality,
                          logical->lfPitchAndFamily, logical->lfFaceName, font);
}
#else
SOUTHPAW_OBJECT(ID3DXFont)
#define ID3DXFont_DrawText SOUTHPAW_A_OR_W(ID3DXFont_DrawText)
#endif
/* clang-format on */
