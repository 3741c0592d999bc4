// glyphs.js: single characters in the browser's fonts, for platform/system_font.h.

const glyphs = {
    /** @type {CanvasRenderingContext2D | null} Made when it is first needed. */
    pen: null,
    last: { width: 0, height: 0, left: 0, top: 0, advance: 0 },

    /** A combining mark is put on a space, which the pen has passed; alone, it might get a dotted circle.
     * @param {number} codePoint @param {number} em @param {number} bold */
    draw(codePoint, em, bold) {
        glyphs.pen ??= Object.assign(document.createElement("canvas"), { lang: navigator.language, dir: "ltr" })
                           .getContext("2d", { willReadFrequently: true });
        const pen = /** @type {CanvasRenderingContext2D} */ (glyphs.pen), character = String.fromCodePoint(codePoint);
        const isMark = /\p{Mn}/u.test(character), text = isMark ? `\u00A0${character}` : character;
        const style = { font: `${bold ? "bold " : ""}${em}px sans-serif`, fillStyle: "white" };

        const box = Object.assign(pen, style).measureText(text);
        const left = -Math.ceil(box.actualBoundingBoxLeft), top = -Math.ceil(box.actualBoundingBoxAscent);
        const width = Math.max(Math.ceil(box.actualBoundingBoxRight) - left, 1);
        const height = Math.max(Math.ceil(box.actualBoundingBoxDescent) - top, 1);
        Object.assign(pen.canvas, { width, height }); // which clears it, and its style
        Object.assign(pen, style).fillText(text, -left, -top);
        glyphs.last = { width, height, top, left: isMark ? left - Math.round(box.width) : left,
                        advance: isMark ? 0 : box.width };
    },

    /** Opacity times brightness, which leaves a coloured emoji in greys.
     * @param {Uint8Array} memory @param {number} address */
    copyCoverage(memory, address) {
        const { width, height } = glyphs.last;
        const { data } = /** @type {CanvasRenderingContext2D} */ (glyphs.pen).getImageData(0, 0, width, height);
        for (let i = 0; i < data.length; i += 4)
            memory[address + i / 4] = data[i + 3] * (data[i] + 2 * data[i + 1] + data[i + 2]) / (4 * 255);
    },
};
