// composition.js: input methods. The hidden field stands at the caret, so that their list of candidates does too, and
// it shows what is being composed until that is handed over.

let hasCaret = false;

/** In the canvas's pixels, as in platform/input_method.h.
 * @param {number} x @param {number} top @param {number} height */
function followCaret(x, top, height) {
    hasCaret = height > 0;
    const scale = devicePixelRatio;
    Object.assign(keyboard.style, { left: `${x / scale}px`, top: `${canvas.offsetTop + top / scale}px` });
    keyboard.style.setProperty("--line", `${height / scale}px`);
}

/** Away from a field, a key is a shortcut, and the input method is not to keep the next ones. */
function dropComposition() {
    keyboard.value = "";
    keyboard.blur();
    keyboard.focus({ preventScroll: true });
}

keyboard.addEventListener("input", (event) => {
    if (!(/** @type {InputEvent} */ (event).isComposing))
        return;
    if (!hasCaret && events.every(({ kind }) => kind !== EVENT.MOUSE_UP)) { // a click on its way may open a field
        dropComposition();
        return;
    }
    keyboard.classList.add("composing");
    keyboard.style.width = "0";
    keyboard.style.width = `${keyboard.scrollWidth + 2}px`;
});

for (const type of ["compositionend", "blur"]) {
    keyboard.addEventListener(type, () => {
        keyboard.classList.remove("composing");
        keyboard.style.width = "";
    });
}
