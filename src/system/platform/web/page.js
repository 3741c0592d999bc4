// page.js: the canvas's size, the address and the notice; Module.page, which the C side calls; and the start.

const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));

/** @param {string} message */
function showNotice(message) {
    /** @type {HTMLElement} */ (document.getElementById("message")).textContent = message;
    notice.hidden = false;
}

/** One pixel of the canvas for each of the screen's. It is checked at every step, which also catches zooming and a
 * move to another monitor. */
function fitCanvas() {
    const scale = devicePixelRatio, part = visiblePart();
    const width = Math.round(part.width * scale), height = Math.round(part.height * scale);
    canvas.style.top = `${part.top}px`;
    if (width === canvas.width && height === canvas.height && scale === page.scale)
        return;
    page.scale = scale;
    Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${width / scale}px`, height: `${height / scale}px` });
    post(EVENT.RESIZE);
}

// ---- The address ----

const FRAGMENT_MILLISECONDS = 350; // Safari refuses more than 100 changes in 30 seconds
let wantedFragment = "", fragmentRests = false, hasUnsaved = false;

/** @param {string} fragment */
function setFragment(fragment) {
    if (fragment === wantedFragment)
        return;
    wantedFragment = fragment;
    if (!fragmentRests)
        writeFragment();
}

function writeFragment() {
    fragmentRests = location.hash.slice(1) !== wantedFragment && wantedFragment !== "";
    if (!fragmentRests)
        return;
    history.replaceState(history.state, "", `${page.address()}#${wantedFragment}`);
    setTimeout(writeFragment, FRAGMENT_MILLISECONDS);
}

/** @param {string} address */
function readFragment(address) {
    const fragment = new URL(address).hash.slice(1);
    wantedFragment = "";
    if (fragment)
        post(EVENT.ADDRESS, { filename: fragment });
}

addEventListener("hashchange", (event) => readFragment(event.newURL)); // by now, location may have been written over
addEventListener("beforeunload", (event) => {
    if (hasUnsaved)
        event.preventDefault();
});

// ---- The record of the user's work ----

/** A tab's frames share its storage, so each has its own key: the page, and its place among the frames. */
function storageKey() {
    let key = `southpaw ${location.pathname}`;
    for (let frame = /** @type {Window} */ (window); frame !== frame.parent; frame = frame.parent)
        key += ` ${Array.from({ length: frame.parent.length }, (_, i) => frame.parent[i]).indexOf(frame)}`;
    return key;
}

/** The state of a history entry whose address only follows the work, and so has nothing to add to it after a reload. */
const FOLLOWS_WORK = "follows the work";

/** @param {string} record */
function keep(record) {
    try {
        sessionStorage.removeItem(`${storageKey()} is current`);
        sessionStorage.setItem(storageKey(), record);
        sessionStorage.setItem(`${storageKey()} is current`, "yes");
    } catch { // it is full, or forbidden in this frame; an older record would now be taken for the work
        if (history.state === FOLLOWS_WORK)
            history.replaceState(null, "");
        return false;
    }
    if (history.state !== FOLLOWS_WORK && wantedFragment)
        history.replaceState(FOLLOWS_WORK, "");
    return true;
}

function kept(key = storageKey()) {
    try {
        return sessionStorage.getItem(key) ?? "";
    } catch {
        return "";
    }
}

/** The address lags behind the work, and a reload that crosses a change of address can lose the entry's state. */
function addressFollowsWork() {
    const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    return Boolean(navigation?.type === "reload" ? kept(`${storageKey()} is current`)
                                                 : history.state === FOLLOWS_WORK && kept());
}

// ---- What the C side calls ----

const page = {
    canvas, fitCanvas, setFragment, download, readClipboard, writeClipboard, keep, kept,
    offerText, leaveKeyboard, followCaret, glyphs, touch,
    scale: 0,
    /** @type {string | null} */
    clipboard: null,
    /** @type {WindowEvent | undefined} */
    event: undefined,
    nextEvent: () => (page.event = events.shift()) !== undefined,
    alert: showNotice,
    address: () => location.href.replace(/#.*/, ""),
    chooseFiles: () => chooser.click(),
    isFullScreen: () => Boolean(document.fullscreenElement),
    /** @param {number} unsaved */
    guardUnsaved(unsaved) {
        hasUnsaved = Boolean(unsaved);
    },
    /** @param {number} wanted */
    setFullScreen(wanted) {
        if (document.fullscreenEnabled && Boolean(wanted) !== page.isFullScreen())
            wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen();
    },
    shown() {
        if (notice.hidden)
            return;
        if (!performance.getEntriesByName("first picture").length)
            performance.mark("first picture");
        notice.hidden = true;
    },
};

// ---- The start ----

/** The program is in the page, gzipped and spelled in base64. */
function compileProgram() {
    const text = atob(document.getElementById("program")?.textContent ?? ""), bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++)
        bytes[i] = text.charCodeAt(i);
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compileStreaming(new Response(stream, { headers: { "Content-Type": "application/wasm" } }));
}

/** @type {Record<string, any>} Emscripten's settings, to which it adds FS, its file system. */
const Module = {
    page,
    printErr: console.warn,
    preRun() {
        Module.FS.mkdir(FOLDER);
        Module.FS.chdir(FOLDER);
    },
};

async function start() {
    if (!addressFollowsWork())
        readFragment(location.href);
    try {
        const program = await compileProgram();
        await new Promise((done, fail) => { // every Emscripten heeds this setting, unlike wasmBinary
            Module.instantiateWasm = (/** @type {WebAssembly.Imports} */ imports, /** @type {Function} */ receive) =>
                WebAssembly.instantiate(program, imports).then((instance) => receive(instance, program)).catch(fail);
            runSouthpaw(Module).then(done, fail);
        });
    } catch (error) {
        showNotice(`Southpaw could not start (${error}). Open this page in a recent Chrome, Edge, Firefox or Safari.`);
    }
}

const RELOAD = "reload the page: this tab has kept your work.";
canvas.addEventListener("webglcontextlost", () => showNotice(`The browser is resetting its graphics. If this stays, ${RELOAD}`));
addEventListener("error", (event) => showNotice(`Southpaw has stopped (${event.message}), so ${RELOAD}`));
start();
