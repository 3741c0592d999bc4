// downloads.js: files that Southpaw writes leave as downloads. A page is not told whether one was blocked or cancelled,
// so saved work counts as safe only once the user has said that it arrived. Until then the browser asks before it leaves.

const receipts = /** @type {HTMLElement} */ (document.getElementById("receipts"));

/** @type {Map<string, string>} The text of each file that is in doubt, by its name. */
const inDoubt = new Map();

/** @param {string} name @param {BlobPart} contents */
function handOver(name, contents) {
    const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @param {string} name @param {string} text */
function makeReceipt(name, text) {
    const row = document.createElement("p");
    row.append(`Is ${name} among your downloads?`);
    const choices = { "Yes": () => inDoubt.delete(name) && showReceipts(),
                      "Download again": () => handOver(name, text), "Copy its text": () => writeClipboard(text) };
    for (const [textContent, choose] of Object.entries(choices)) {
        const onclick = () => {
            keyboard.focus({ preventScroll: true });
            choose();
        };
        row.append(Object.assign(document.createElement("button"), { textContent, onclick }));
    }
    return row;
}

/** They outlast a reload, as the work does. */
function showReceipts() {
    receipts.replaceChildren(...Array.from(inDoubt, ([name, text]) => makeReceipt(name, text)));
    try {
        const key = `${storageKey()} in doubt`;
        sessionStorage.removeItem(key);
        if (inDoubt.size)
            sessionStorage.setItem(key, JSON.stringify([...inDoubt]));
    } catch { // it is full or forbidden, of which the user is told when the work cannot be kept
    }
}

/** A picture can be made again, and needs no receipt.
 * @param {string} filename */
function download(filename) {
    const name = filename.replace(/.*\//, ""), bytes = Module.FS.readFile(filename);
    handOver(name, bytes);
    if (/\.(png|gif)$/.test(name))
        return;
    inDoubt.set(name, new TextDecoder().decode(bytes));
    showReceipts();
}

for (const [name, text] of JSON.parse(kept(`${storageKey()} in doubt`) || "[]"))
    inDoubt.set(name, text);
showReceipts();

addEventListener("beforeunload", (event) => {
    if (inDoubt.size)
        event.preventDefault();
});
