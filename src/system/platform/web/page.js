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
    const scale = devicePixelRatio, width = Math.round(innerWidth * scale), height = Math.round(innerHeight * scale);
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
    history.replaceState(null, "", `${page.address()}#${wantedFragment}`);
    setTimeout(writeFragment, FRAGMENT_MILLISECONDS);
}

/** @param {string} address */
function readFragment(address) {
    const path = new URL(address).hash.slice(1);
    wantedFragment = "";
    if (path)
        post(EVENT.ADDRESS, { path });
}

addEventListener("hashchange", (event) => readFragment(event.newURL)); // by now, location may have been written over
addEventListener("beforeunload", (event) => {
    if (hasUnsaved)
        event.preventDefault();
});

// ---- What the C side calls ----

const page = {
    canvas, fitCanvas, setFragment, download, readClipboard, writeClipboard,
    scale: 0,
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
        if (performance.getEntriesByName("first picture").length)
            return;
        performance.mark("first picture");
        notice.hidden = true;
    },
};

// ---- The start ----

/** The program is in the page, gzipped and spelled in base64. */
async function unpackProgram() {
    const text = atob(document.getElementById("program")?.textContent ?? ""), bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++)
        bytes[i] = text.charCodeAt(i);
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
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
    readFragment(location.href);
    try {
        Module.wasmBinary = await unpackProgram();
        await runSouthpaw(Module);
    } catch (error) {
        showNotice(`Southpaw could not start (${error}). Open this page in a recent Chrome, Edge, Firefox or Safari.`);
    }
}

const RELOAD = "Reload the page: its address has kept your picture.";
canvas.addEventListener("webglcontextlost", () => showNotice(`The browser has reset its graphics. ${RELOAD}`));
addEventListener("error", (event) => showNotice(`Southpaw has stopped (${event.message}). ${RELOAD}`));
start();
