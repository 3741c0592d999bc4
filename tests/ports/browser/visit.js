// visit.js: one visit to the page, and how its screenshots are judged: against what the desktop's program draws for the
// same subject with `render --window`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";
import { PNG } from "pngjs";

export const PAGE_FILE = /** @type {string} */ (process.env.SOUTHPAW_PAGE);
export const PAGE_URL = pathToFileURL(PAGE_FILE).href;

/** Chromium on its own software renderer; or, with a display, Chromium on ANGLE's OpenGL back end, or Firefox. */
export const BROWSER = /** @type {"swiftshader" | "angle" | "firefox"} */ (process.env.SOUTHPAW_BROWSER ?? "swiftshader");

/** Playwright does not hear of Firefox's downloads, so a test for every browser looks for them in this folder. */
export const DOWNLOADS = resolve(`downloads-${process.pid}`);

const PATIENCE = 120_000; // milliseconds, for a machine that is busy with other things
const COLOUR_TOLERANCE = 16; // of 255; the browser's OpenGL is not the desktop's
const MOST_DIFFERING = 0.003;
const STATUS_BAR_HEIGHT = 36; // left out, because it shows timings

/** @param {string[]} words */
export function southpaw(...words) {
    return execFileSync(/** @type {string} */ (process.env.SOUTHPAW_NATIVE), words, { encoding: "utf8" });
}

/** A link to a paused lesson, spelled as docs/decks.md says.
 * @param {string} lesson @param {object} changes */
export function link(lesson, changes = {}) {
    return `#${lesson}/${Buffer.from(JSON.stringify({ time: 1, playing: false, ...changes })).toString("base64url")}`;
}

/** @param {string[]} flags */
export function launch(...flags) {
    if (BROWSER === "firefox") { // The channel is Playwright's name for an unpatched Firefox.
        return firefox.launch({
            channel: "moz-firefox", executablePath: process.env.FIREFOX, headless: false,
            firefoxUserPrefs: {
                "webgl.force-enabled": true, "browser.download.folderList": 2, "browser.download.dir": DOWNLOADS,
                "browser.sessionhistory.max_total_viewers": 0, // Back loads the page anew, as in Playwright's Chromium
            },
        });
    }
    const renderer = BROWSER === "angle" ? ["--use-angle=gl", "--ignore-gpu-blocklist"]
                                         : ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
    return chromium.launch({
        executablePath: process.env.CHROMIUM, headless: BROWSER !== "angle",
        args: [...renderer, "--disable-quic", ...flags],
    });
}

/** Tries until `check` throws nothing.
 * @param {() => unknown} check */
export async function eventually(check) {
    for (const deadline = Date.now() + PATIENCE; ; await sleep(100)) {
        try {
            return await check();
        } catch (error) {
            if (Date.now() > deadline)
                throw error;
        }
    }
}

/** The fraction of a's pixels, above the status bar, that b has neither in the same place nor next to it. SwiftShader
 * places corners to a sixteenth of a pixel, where the desktop has 256ths, so an edge may fall one pixel away.
 * @param {PNG} a @param {PNG} b @param {number} scale */
export function difference(a, b, scale = 1) {
    assert.deepEqual([a.width, a.height], [b.width, b.height]);
    const count = a.width * Math.floor(a.height - STATUS_BAR_HEIGHT * scale);
    const neighbours = [0, -4, 4, -4 * a.width, 4 * a.width];
    /** @param {number} i @param {number} j */
    const near = (i, j) => Math.abs(a.data[i] - b.data[j]) <= COLOUR_TOLERANCE;
    /** @param {number} i @param {number} j */
    const alike = (i, j) => near(i, j) && near(i + 1, j + 1) && near(i + 2, j + 2);
    let differing = 0;
    for (let i = 0; i < 4 * count; i += 4)
        differing += Number(!alike(i, i) && !neighbours.some((step) => alike(i, i + step)));
    return differing / count;
}

/** Runs in the page. Reading a pixel makes its "first picture" mark wait until that has really been drawn. */
function markOnceDrawn() {
    const mark = performance.mark.bind(performance);
    performance.mark = (name) => {
        const gl = document.querySelector("canvas")?.getContext("webgl2");
        gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        return mark(name);
    };
}

export class Visit {
    /** @type {string[]} */
    complaints = [];

    /** @param {import("playwright-core").Page} page @param {number} scale */
    constructor(page, scale) {
        this.page = page;
        this.scale = scale;
        page.setDefaultTimeout(PATIENCE);
        page.on("pageerror", (error) => this.complaints.push(String(error)));
        page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || this.complaints.push(request.url()));
        page.on("console", (message) => { // Chromium's remarks on how fast its own renderer is are no fault of the page
            if (!/GPU stall|performance warning|too many errors, no more/.test(message.text()))
                this.complaints.push(message.text());
        });
    }

    /** Opens the page with no network, lets `act` use it, and fails if the console is not empty afterwards.
     * @param {import("playwright-core").Browser} browser
     * @param {{url?: string, fragment?: string, scale?: number, screen?: import("playwright-core").BrowserContextOptions}} how
     * @param {(visit: Visit) => Promise<void>} act */
    static async make(browser, { url = PAGE_URL, fragment = "", scale = 1, screen = {} }, act) {
        const context = await browser.newContext({
            viewport: { width: 1280, height: 720 }, deviceScaleFactor: scale, ...screen,
            ...BROWSER === "firefox" ? {} : { offline: true, permissions: ["clipboard-read", "clipboard-write"] },
        });
        const visit = new Visit(await context.newPage(), scale);
        try {
            await visit.page.addInitScript(markOnceDrawn);
            await visit.page.goto(url + fragment);
            await act(visit);
        } finally {
            await context.close();
            assert.deepEqual(visit.complaints, []);
        }
    }

    fragment() {
        return this.page.evaluate(() => location.hash);
    }

    /** What the address says has changed since the lesson opened. */
    async changes() {
        return JSON.parse(Buffer.from((await this.fragment()).split("/")[1] ?? "", "base64url").toString() || "{}");
    }

    /** @param {string} fragment */
    async follow(fragment) {
        await this.page.evaluate((hash) => { location.hash = hash; }, fragment);
    }

    /** @param {string[]} keys */
    async press(...keys) {
        for (const key of keys)
            await this.page.keyboard.press(key);
    }

    /** The controls that can be seen, each with its centre. See ui/names.h. */
    async controls() {
        const list = await this.page.locator("canvas").getAttribute("data-controls") ?? "";
        return list.split("\n").filter(Boolean).map((line) => {
            const words = line.split(" "), [x, y, width, height] = words.map((word) => Number(word) / this.scale);
            return { name: words.slice(4).join(" "), x: x + width / 2, y: y + height / 2 };
        });
    }

    /** Waits for a control.
     * @param {string} name @returns {Promise<{x: number, y: number}>} */
    find(name) {
        return /** @type {Promise<any>} */ (eventually(async () =>
            (await this.controls()).find((control) => control.name === name) ?? assert.fail(`no control "${name}"`)));
    }

    /** @param {string} name */
    async click(name) {
        const { x, y } = await this.find(name);
        await this.page.mouse.click(x, y);
    }

    /** @param {Record<string, Buffer>} files */
    async drop(files) {
        const listed = Object.entries(files).map(([name, bytes]) => ({ name, bytes: [...bytes] }));
        await this.page.evaluate((entries) => {
            const dataTransfer = new DataTransfer();
            for (const { name, bytes } of entries)
                dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
            document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }, listed);
    }

    /** @param {string} name */
    async screenshot(name) {
        return PNG.sync.read(await this.page.screenshot({ path: `${name}.png` }));
    }

    /** Waits until the page is what the desktop draws for the subject, and returns that screenshot.
     * @param {string} name @param {string[]} subject with its options */
    async shows(name, ...subject) {
        const { width, height } = /** @type {{width: number, height: number}} */ (this.page.viewportSize());
        southpaw("render", ...subject, "--window", "--size", `${width * this.scale}x${height * this.scale}`,
                 "--text-size", String(100 * this.scale), "-o", `${name}-expected.png`);
        const expected = PNG.sync.read(readFileSync(`${name}-expected.png`));
        return /** @type {PNG} */ (await eventually(async () => {
            const shot = await this.screenshot(name), differing = difference(shot, expected, this.scale);
            assert.ok(differing <= MOST_DIFFERING, `${name}.png differs in ${(100 * differing).toFixed(2)}% of its pixels`);
            return shot;
        }));
    }

    /** Waits until at least this fraction of the page is no longer as in `before`.
     * @param {string} name @param {PNG} before @param {number} fraction */
    async departsFrom(name, before, fraction) {
        await eventually(async () => assert.ok(difference(await this.screenshot(name), before) > fraction, name));
    }
}
