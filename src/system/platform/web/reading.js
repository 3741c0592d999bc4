// reading.js: the page without a mouse or a screen: its text for a screen reader, and the way out of it for Tab.

/** A live region for each PageText of platform/page.h, in that order. */
const readings = document.querySelectorAll("#reading > *");
const wayOut = /** @type {HTMLElement} */ (document.getElementById("way-out"));

/** @param {number} part @param {string} text */
function offerText(part, text) {
    readings[part].textContent = text;
}

/** Only the C side knows that Tab has passed its last control, and by then the key has been kept from the browser. So
 * the focus goes to a notice on that side of the keyboard, from which the next Tab is the browser's own.
 * @param {number} direction 1 for Tab, and -1 for Shift+Tab */
function leaveKeyboard(direction) {
    keyboard.insertAdjacentElement(direction > 0 ? "afterend" : "beforebegin", wayOut);
    wayOut.textContent = direction > 0 ? "Tab leaves Southpaw, and Shift+Tab goes back in."
                                       : "Shift+Tab leaves Southpaw, and Tab goes back in.";
    wayOut.focus({ preventScroll: true });
}

wayOut.addEventListener("blur", () => { wayOut.textContent = ""; });
