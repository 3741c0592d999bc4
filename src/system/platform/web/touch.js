// touch.js: fingers, and the keyboard on the screen. What a touch means is decided in ui/gestures.c.

const coarsePointer = matchMedia("(pointer: coarse)");

/** A tablet's pen scrolls as a finger does; one beside a mouse stands in for the mouse.
 * @param {PointerEvent} event */
function isFinger(event) {
    return event.pointerType === "touch" || (event.pointerType === "pen" && coarsePointer.matches);
}

for (const [type, kind] of Object.entries({ pointerdown: EVENT.TOUCH_DOWN, pointermove: EVENT.TOUCH_MOVE,
                                            pointerup: EVENT.TOUCH_UP, pointercancel: EVENT.TOUCH_CANCEL })) {
    canvas.addEventListener(/** @type {"pointerdown"} */ (type), (event) => {
        if (!isFinger(event))
            return;
        post(kind, { finger: event.pointerId, seconds: event.timeStamp / 1000, ...placeOf(event) });
    });
}

// Or the browser would act out a mouse's click as well, and move the focus.
canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

/** The part of the page that a keyboard leaves in sight, in CSS pixels. */
function visiblePart() {
    const viewport = document.activeElement === keypad ? visualViewport : null;
    return { top: viewport?.offsetTop ?? 0, width: innerWidth, height: viewport?.height ?? innerHeight };
}

// ---- Typing. Android's keyboards name no keys: they rewrite the word in a field, which is compared with its past. ----

const keypad = /** @type {HTMLTextAreaElement} */ (document.getElementById("keypad"));

/** Backspace in an empty field would change nothing. Not spaces, two of which some keyboards turn into a full stop. */
const FILLER = "\n".repeat(200);
/** @type {string[]} */
let keypadCharacters = [];

function refillKeypad() {
    keypad.value = FILLER;
    keypad.setSelectionRange(FILLER.length, FILLER.length);
    keypadCharacters = [...FILLER];
}

/** @param {number} key */
function strike(key) {
    post(EVENT.KEY_DOWN, { key });
    post(EVENT.KEY_UP, { key });
}

keypad.addEventListener("input", (event) => {
    const now = wholeCharactersOf(keypad.value);
    const differs = keypadCharacters.findIndex((character, i) => character !== now[i]);
    const kept = differs < 0 ? keypadCharacters.length : differs;
    keypadCharacters.slice(kept).forEach(() => strike(KEY.BACKSPACE));
    for (const character of now.slice(kept))
        character === "\n" ? strike(KEY.ENTER) : post(EVENT.CHARACTER, { character: character.codePointAt(0) });
    keypadCharacters = now;
    if (now.length < FILLER.length / 2 && !/** @type {InputEvent} */ (event).isComposing)
        refillKeypad();
});

// An iPhone's space bar can slide the caret, which here must stay at the end.
keypad.addEventListener("beforeinput", (event) => {
    if (event.inputType === "insertText" && keypad.selectionEnd < keypad.value.length)
        keypad.setSelectionRange(keypad.value.length, keypad.value.length);
});

/** Lets input.js hear of an event, as if its own field had had the focus.
 * @param {Event} event @param {Event} copy */
function passOn(event, copy) {
    if (!keyboard.dispatchEvent(copy))
        event.preventDefault();
}

// A tablet may have real keys too. What they type reaches the field; the rest of them are passed on.
for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    keypad.addEventListener(type, (event) => {
        const types = /^(.|Enter|Backspace|Unidentified|Process|Dead)$/u.test(event.key);
        if (type === "keyup" || !types || event.ctrlKey || event.metaKey)
            passOn(event, new KeyboardEvent(type, event));
    });
}
keypad.addEventListener("paste", (event) => {
    passOn(event, Object.assign(new Event("paste", { cancelable: true }), { clipboardData: event.clipboardData }));
});
addEventListener("keydown", (event) => {
    if (event.target !== document.body || !coarsePointer.matches)
        return;
    keyboard.focus({ preventScroll: true });
    passOn(event, new KeyboardEvent("keydown", event));
});

/** After each tap, which may have moved the caret away from the word that the keyboard has in mind.
 * @param {string} inputMode empty to put it away */
function showKeypad(inputMode) {
    if (document.activeElement === keypad && inputMode !== keypad.inputMode) {
        keypad.blur();
        if (!coarsePointer.matches) // on an iPhone even that field would keep a bar of the keyboard's on the screen
            keyboard.focus({ preventScroll: true });
    }
    if (!inputMode)
        return;
    keypad.inputMode = inputMode;
    keypad.focus({ preventScroll: true });
    refillKeypad();
}

const touch = { isMain: () => coarsePointer.matches, showKeypad };
