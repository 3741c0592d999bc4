/* system_font.c: system_font.h on fontconfig, which finds a font, and FreeType, which draws from it.
 * Both are loaded at the first call, so that other runs neither wait for them nor need them. */
#include "platform/system_font.h"

#include <dlfcn.h>
#include <fontconfig/fontconfig.h>
#include <ft2build.h>
#include FT_FREETYPE_H
#include <string.h>

#include "base/memory.h"

// clang-format off
#define FOR_EACH_FUNCTION(DO)                                                                                          \
    DO(FcNameParse) DO(FcConfigSubstitute) DO(FcDefaultSubstitute) DO(FcFontSort) DO(FcPatternDestroy)                 \
    DO(FcPatternGetCharSet) DO(FcPatternGetString) DO(FcPatternGetInteger) DO(FcCharSetHasChar)                        \
    DO(FT_Init_FreeType) DO(FT_New_Face) DO(FT_Set_Pixel_Sizes) DO(FT_Load_Char)
// clang-format on
#define DECLARE(name) __typeof__(name) *name; // NOLINT(bugprone-macro-parentheses)
#define FIND(name)    &&(call.name = (__typeof__(name) *)dlsym(fontconfig, #name))

static struct {
    FOR_EACH_FUNCTION(DECLARE)
} call;

/* Every font, the likeliest first. They last as long as the program. */
typedef struct Choice {
    FcFontSet *fonts;
    FT_Face *faces; /* of each, once it has been needed */
} Choice;

static FT_Library freetype;

static bool load_libraries(void)
{
    static bool tried;
    if (!tried) {
        tried = true;
        void *fontconfig = dlopen("libfontconfig.so.1", RTLD_LAZY); /* which brings FreeType */
        if (fontconfig FOR_EACH_FUNCTION(FIND))
            call.FT_Init_FreeType(&freetype);
    }
    return freetype != NULL;
}

/* The user's language decides between the Chinese, Japanese and Korean forms of a character. */
static const Choice *choice_for(bool bold)
{
    static Choice choices[2];
    Choice *choice = &choices[bold];
    if (choice->faces)
        return choice;
    FcPattern *pattern = call.FcNameParse((const FcChar8 *)(bold ? "sans-serif:bold" : "sans-serif"));
    call.FcConfigSubstitute(NULL, pattern, FcMatchPattern);
    call.FcDefaultSubstitute(pattern);
    choice->fonts = call.FcFontSort(NULL, pattern, FcFalse, NULL, &(FcResult){FcResultMatch});
    choice->faces = (FT_Face *)memory_allocate(choice->fonts ? (size_t)choice->fonts->nfont + 1 : 1, sizeof(FT_Face));
    call.FcPatternDestroy(pattern);
    return choice;
}

static FT_Face face_with(const Choice *choice, int index, uint32_t character)
{
    const FcPattern *font = choice->fonts->fonts[index];
    FcCharSet *characters;
    FcChar8 *filename;
    int number = 0; /* within a collection */
    if (call.FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch ||
        !call.FcCharSetHasChar(characters, character))
        return NULL;
    call.FcPatternGetInteger(font, FC_INDEX, 0, &number);
    if (!choice->faces[index] && call.FcPatternGetString(font, FC_FILE, 0, &filename) == FcResultMatch)
        call.FT_New_Face(freetype, (const char *)filename, number, &choice->faces[index]);
    return choice->faces[index];
}

static DrawnGlyph copy_glyph(FT_GlyphSlot slot)
{
    const FT_Bitmap *bitmap = &slot->bitmap;
    uint8_t *coverage = memory_allocate((size_t)bitmap->width * bitmap->rows + 1, 1);
    for (ptrdiff_t y = 0; y < bitmap->rows && bitmap->width; y++)
        memcpy(coverage + y * bitmap->width, bitmap->buffer + y * bitmap->pitch, bitmap->width);
    return (DrawnGlyph){coverage,
                        (int)bitmap->width,
                        (int)bitmap->rows,
                        (float)slot->bitmap_left,
                        (float)-slot->bitmap_top,
                        (float)slot->advance.x / 64};
}

bool system_font_draw(uint32_t character, int em, bool bold, DrawnGlyph *glyph)
{
    const Choice *choice = load_libraries() ? choice_for(bold) : NULL;
    for (int i = 0; choice && choice->fonts && i < choice->fonts->nfont; i++) {
        FT_Face face = face_with(choice, i, character);
        if (face && FT_IS_SCALABLE(face) && !FT_HAS_COLOR(face) && call.FT_Set_Pixel_Sizes(face, 0, (FT_UInt)em) == 0 &&
            call.FT_Load_Char(face, character, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) == 0) {
            *glyph = copy_glyph(face->glyph);
            return true;
        }
    }
    return false;
}
