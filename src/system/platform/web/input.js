// input.js: the browser's keyboard and pointer events, queued as the Events of platform/input.h.
// EVENT, KEY, MODIFIER and MOUSE hold that header's numbers; packaging/page.py reads them out of it.

/** @typedef {{kind: number, key: number, modifiers: number, repeat: boolean, character: number, button: number,
 *             finger: number, seconds: number, x: number, y: number, filename: string}} WindowEvent */

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));
// Hidden, and always in focus: only a text field is told of dead keys, input methods and pasting in every browser.
const keyboard = /** @type {HTMLTextAreaElement} */ (document.getElementById("keyboard"));

/** @type {WindowEvent[]} */
const events = [];

/** @param {number} kind @param {Partial<WindowEvent>} fields */
function post(kind, fields = {}) {
    events.push({ kind, key: 0, modifiers: 0, repeat: false, character: 0, button: 0, finger: 0, seconds: 0,
                  x: 0, y: 0, filename: "", ...fields });
}

/** @param {KeyboardEvent | MouseEvent} event */
function modifiersOf(event) {
    return (event.shiftKey ? MODIFIER.SHIFT : 0) | (event.ctrlKey || event.metaKey ? MODIFIER.CONTROL : 0) |
           (event.altKey ? MODIFIER.ALT : 0);
}

// ---- Keys ----

/** @type {Record<string, number>} F5 and F11 are left to the browser. */
const NAMED_KEYS = {
    Escape: KEY.ESCAPE, Enter: KEY.ENTER, Tab: KEY.TAB, Backspace: KEY.BACKSPACE, Delete: KEY.DELETE,
    ArrowRight: KEY.RIGHT, ArrowLeft: KEY.LEFT, ArrowDown: KEY.DOWN, ArrowUp: KEY.UP, PageUp: KEY.PAGE_UP,
    PageDown: KEY.PAGE_DOWN, Home: KEY.HOME, End: KEY.END, F1: KEY.F1, F6: KEY.F6, F12: KEY.F12,
    Shift: KEY.LEFT_SHIFT, Control: KEY.LEFT_CONTROL, Alt: KEY.LEFT_ALT, Meta: KEY.LEFT_SUPER,
};
/** With Ctrl, every other printing key stays the browser's. V reaches Southpaw as a paste, with its text. */
const CONTROL_KEYS = "ACSXYZ=+-0";

/** @type {Record<string, string>} */
const SIGN_PLACES = { BracketLeft: "[", BracketRight: "]", Period: ".", Minus: "-", Equal: "=" };

/** As on a desktop: the layout's own letter or sign, but the key's place where that is not ASCII, and for digits. With
 * Ctrl, the French "-" under the 6 is a minus.
 * @param {KeyboardEvent} event */
function keyOf(event) {
    const sizesText = (event.ctrlKey || event.metaKey) && /^[+-]$/.test(event.key);
    if (/^[ -~]$/.test(event.key) && (sizesText || !event.code.startsWith("Digit")))
        return event.key.toUpperCase().charCodeAt(0);
    const place = /^(?:Digit|Key)(.)$/.exec(event.code)?.[1] ?? SIGN_PLACES[event.code];
    return NAMED_KEYS[event.key] ?? place?.charCodeAt(0) ?? KEY.UNKNOWN;
}

/** AltGr is for typing, and some systems report no Alt with it.
 * @param {KeyboardEvent} event */
function keyModifiersOf(event) {
    return modifiersOf(event) | (event.getModifierState("AltGraph") ? MODIFIER.ALT : 0);
}

/** @type {Map<string, number>} What each key that is down meant when it went down. */
const keysDown = new Map();

/** @param {string} code @param {number} modifiers */
function releaseKey(code, modifiers) {
    if (keysDown.has(code))
        post(EVENT.KEY_UP, { key: keysDown.get(code), modifiers });
    keysDown.delete(code);
}

keyboard.addEventListener("keydown", (event) => {
    const key = keyOf(event), modifiers = keyModifiersOf(event), prints = key < KEY.ESCAPE;
    const shortcut = (modifiers & (MODIFIER.CONTROL | MODIFIER.ALT)) === MODIFIER.CONTROL; // AltGr is Ctrl and Alt
    const isComposed = event.isComposing || (event.keyCode === 229 && !prints); // Safari's way, for the last Enter
    if (key === KEY.UNKNOWN || isComposed ||
        (shortcut && prints && !CONTROL_KEYS.includes(String.fromCharCode(key))))
        return;
    if (shortcut || (!prints && !event.altKey))
        event.preventDefault();
    keysDown.set(event.code, key);
    const character = !shortcut && /^.$/u.test(event.key) ? event.key.codePointAt(0) : 0;
    post(EVENT.KEY_DOWN, { key, modifiers, character, repeat: event.repeat });
    if (event.metaKey && event.key !== "Meta") // a Mac does not tell when it comes up
        releaseKey(event.code, modifiers);
});

keyboard.addEventListener("keyup", (event) => releaseKey(event.code, modifiersOf(event)));

keyboard.addEventListener("blur", () => {
    for (const code of keysDown.keys())
        releaseKey(code, 0);
});

/** Firefox types an emoji as its two UTF-16 halves, one at a time, and a half is no character.
 * @param {string} text */
function wholeCharactersOf(text) {
    return text.match(/\P{Surrogate}/gu) ?? [];
}

function takeTypedText() {
    for (const character of wholeCharactersOf(keyboard.value))
        post(EVENT.CHARACTER, { character: character.codePointAt(0) });
    keyboard.value = /[\uD800-\uDBFF]$/.exec(keyboard.value)?.[0] ?? ""; // a first half waits for its second
}

keyboard.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || takeTypedText());
keyboard.addEventListener("compositionend", takeTypedText);

// ---- The clipboard ----

/** @type {string | null} The text of the last Ctrl+V, unless there has been a click since. */
let pasted = null;

keyboard.addEventListener("paste", (event) => {
    event.preventDefault();
    pasted = event.clipboardData?.getData("text/plain") ?? "";
    post(EVENT.KEY_DOWN, { key: "V".charCodeAt(0), modifiers: MODIFIER.CONTROL });
    post(EVENT.KEY_UP, { key: "V".charCodeAt(0) });
});

/** A page may read the clipboard only when the user pastes, so a Paste button has to ask. False if that is cancelled. */
function readClipboard() {
    page.clipboard = pasted ?? prompt("Paste the numbers here:");
    return page.clipboard !== null;
}

/** The older call, because it also works on a page that is served without https.
 * @param {string} text */
function writeClipboard(text) {
    keyboard.value = text;
    keyboard.select();
    document.execCommand("copy");
    keyboard.value = "";
}

// ---- The pointer: a mouse or a pen. Fingers are in touch.js. ----

/** For each bit of MouseEvent.buttons. */
const BUTTONS = [MOUSE.LEFT, MOUSE.RIGHT, MOUSE.MIDDLE];
let buttonsDown = 0;

/** In the canvas's own pixels. It leaves the page's top while a keyboard is on the screen.
 * @param {PointerEvent} event */
function placeOf(event) {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: (event.clientX - left) * devicePixelRatio, y: (event.clientY - top) * devicePixelRatio };
}

/** A second button going down is only a "pointermove", so every event is searched for changes.
 * @param {PointerEvent} event */
function followPointer(event) {
    if (!event.isPrimary || isFinger(event))
        return;
    const place = placeOf(event);
    if (event.type !== "pointercancel")
        post(EVENT.MOUSE_MOVE, place);
    BUTTONS.forEach((button, bit) => {
        if ((event.buttons ^ buttonsDown) >> bit & 1)
            post(event.buttons >> bit & 1 ? EVENT.MOUSE_DOWN : EVENT.MOUSE_UP,
                 { ...place, button, modifiers: modifiersOf(event) });
    });
    buttonsDown = event.buttons;
}

canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId); // so that a drag may leave the page
    if (document.activeElement !== keypad && !(isFinger(event) && coarsePointer.matches))
        keyboard.focus({ preventScroll: true });
    pasted = null;
});
for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]))
    canvas.addEventListener(type, followPointer);
canvas.addEventListener("pointerleave", (event) => isFinger(event) || post(EVENT.MOUSE_LEAVE));
for (const type of ["mousedown", "contextmenu"]) // which would take the focus, and open the browser's menu
    canvas.addEventListener(type, (event) => event.preventDefault());

canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const notch = [100, 3, 1][event.deltaMode]; // in pixels, lines or pages
    post(EVENT.SCROLL, { x: -event.deltaX / notch, y: -event.deltaY / notch });
}, { passive: false });

if (window === top) // inside a course page, the keys stay that page's until the first click
    keyboard.focus();
