/* system_font.c: system_font.h on Core Text. */
#include "platform/system_font.h"

#include <CoreText/CoreText.h>

#include "base/memory.h"

/* Core Graphics has y up, but keeps the top row first. White on black leaves the coverage, and an emoji in greys. */
static DrawnGlyph draw_glyph(CTFontRef font, CGGlyph number)
{
    const CGRect ink = CTFontGetBoundingRectsForGlyphs(font, kCTFontOrientationHorizontal, &number, NULL, 1);
    const double advance = CTFontGetAdvancesForGlyphs(font, kCTFontOrientationHorizontal, &number, NULL, 1);
    if (CGRectIsEmpty(ink))
        return (DrawnGlyph){.advance = (float)advance};
    const CGRect box = CGRectIntegral(ink);
    const size_t width = (size_t)box.size.width, height = (size_t)box.size.height;
    uint8_t *coverage = memory_allocate(width, height);
    CGColorSpaceRef grey = CGColorSpaceCreateDeviceGray();
    CGContextRef context = CGBitmapContextCreate(coverage, width, height, 8, width, grey, (uint32_t)kCGImageAlphaNone);
    CGContextSetGrayFillColor(context, 1, 1);
    CTFontDrawGlyphs(font, &number, &(CGPoint){-box.origin.x, -box.origin.y}, 1, context);
    CGContextRelease(context);
    CGColorSpaceRelease(grey);
    return (DrawnGlyph){coverage,      (int)width, (int)height, (float)box.origin.x, (float)-CGRectGetMaxY(box),
                        (float)advance};
}

bool system_font_draw(uint32_t character, int em, bool bold, DrawnGlyph *glyph)
{
    UniChar units[2] = {(UniChar)character};
    const CFIndex count = CFStringGetSurrogatePairForLongCharacter(character, units) ? 2 : 1;
    CFStringRef string = CFStringCreateWithCharacters(NULL, units, count);
    CTFontRef usual =
        CTFontCreateUIFontForLanguage(bold ? kCTFontUIFontEmphasizedSystem : kCTFontUIFontSystem, em, NULL);
    CTFontRef font = CTFontCreateForString(usual, string, CFRangeMake(0, count));
    CGGlyph numbers[2];
    const bool found = CTFontGetGlyphsForCharacters(font, units, numbers, count);
    if (found)
        *glyph = draw_glyph(font, numbers[0]);
    CFRelease(font);
    CFRelease(usual);
    CFRelease(string);
    return found;
}
