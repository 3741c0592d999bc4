// files.js: files dropped on the page or chosen in it go into one folder in memory, where a model finds its materials
// and a deck its models.

/** The current folder. The dialog that saves a deck shows its name. */
const FOLDER = "/Downloads";
const MOST_MEGABYTES = 256; // the limit for one model file

/** @typedef {{filename: string, file: File}} Arrival */

/** @param {Arrival[]} arrivals */
async function receive(arrivals) {
    if (arrivals.reduce((sum, { file }) => sum + file.size, 0) > MOST_MEGABYTES << 20)
        throw new Error(`that is over the limit of ${MOST_MEGABYTES} MB; use a smaller model`);
    for (const { filename, file } of arrivals) {
        Module.FS.mkdirTree(`${FOLDER}/${filename}`.replace(/\/[^/]*$/, ""));
        Module.FS.writeFile(filename, new Uint8Array(await file.arrayBuffer()), { canOwn: true });
    }
    for (const { filename } of arrivals)
        post(EVENT.DROP, { filename });
}

/** @param {Error} error */
function refuseFiles(error) {
    const isFolder = error.name === "EncodingError"; // Chromium's answer to a page that was opened from disk
    alert(isFolder ? "This browser does not show a folder to this page. Select the files in it, and drop those."
                   : `Southpaw cannot open what you gave it: ${error.message}`);
}

/** The files in and below a dropped folder.
 * @param {FileSystemEntry} entry @returns {Promise<Arrival[]>} */
async function listEntry(entry) {
    if (entry.isFile) {
        const file = await new Promise((done, fail) => /** @type {FileSystemFileEntry} */ (entry).file(done, fail));
        return [{ filename: entry.fullPath.slice(1), file }];
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader(), entries = [];
    for (let batch; (batch = await new Promise((done, fail) => reader.readEntries(done, fail))).length;)
        entries.push(...batch);
    return (await Promise.all(entries.map(listEntry))).flat();
}

/** @param {DataTransferItem} item @returns {Arrival[] | Promise<Arrival[]>} */
function listItem(item) {
    const entry = item.webkitGetAsEntry(), file = item.getAsFile();
    return entry?.isDirectory ? listEntry(entry) : file ? [{ filename: file.name, file }] : [];
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
    event.preventDefault();
    const lists = Array.from(event.dataTransfer?.items ?? [], listItem);
    Promise.all(lists).then((all) => receive(all.flat())).catch(refuseFiles);
});

const chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true });
chooser.addEventListener("change", () => {
    receive(Array.from(chooser.files ?? [], (file) => ({ filename: file.name, file }))).catch(refuseFiles);
    chooser.value = ""; // so that the same file can be chosen again
});
