// verdict.test.js: the status line says "agree" for every lesson, and "differ" for every mistake, even on Chromium's
// own software renderer, which places corners to a sixteenth of a pixel.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { BROWSER, eventually, launch, link, southpaw, Visit } from "./visit.js";

const browser = await launch();
after(() => browser.close());

/** @type {{lessons: {name: string}[], mistakes: {name: string, lesson: string}[]}} */
const { lessons, mistakes } = JSON.parse(southpaw("list", "--json"));

/** What the window has named in its last frame, the status line's readings among it. See ui/names.h.
 * @param {Visit} visit */
async function names(visit) {
    const list = await visit.page.locator("canvas").getAttribute("data-controls") ?? "";
    return list.split("\n").map((line) => line.split(" ").slice(4).join(" "));
}

/** Opens a slide and waits for its verdict. The page's title changes after the first frame that shows the slide.
 * @param {Visit} visit @param {string} title @param {string} lesson @param {object} changes */
async function verdictOn(visit, title, lesson, changes) {
    await visit.follow(link(lesson, { ...changes, title }));
    return /** @type {string} */ (await eventually(async () => {
        assert.equal(await visit.page.title(), `${title} – Southpaw`);
        const verdict = (await names(visit)).find((name) => /^. GL and CPU/.test(name));
        assert.ok(verdict, `${title} has no verdict`);
        return verdict;
    }));
}

const LAPTOP = [1366, 650], PROJECTOR = [1920, 1080];
const SIZES = BROWSER === "swiftshader" ? [PROJECTOR, LAPTOP] : [LAPTOP];

test("every lesson agrees, every mistake differs, and the renderer is named", () =>
    Visit.make(browser, { fragment: link("axes") }, async (visit) => {
        /** @type {string[]} */
        const wrong = [];
        for (const [width, height] of SIZES) {
            await visit.page.setViewportSize({ width, height });
            for (const { name } of lessons) {
                const title = `${name} at ${width}`;
                const verdict = await verdictOn(visit, title, name, name === "port" ? { values: { step: 7 } } : {});
                if (!verdict.startsWith("✓ GL and CPU agree"))
                    wrong.push(`${title}: ${verdict}`);
            }
        }
        for (const { name, lesson } of mistakes) {
            const verdict = await verdictOn(visit, name, lesson, { mistakes: [name] });
            if (!verdict.startsWith("≠ GL and CPU differ"))
                wrong.push(`${name}: ${verdict}`);
        }
        assert.deepEqual(wrong, []);
        assert.ok((await names(visit)).includes(BROWSER === "swiftshader" ? "on SwiftShader" : "on llvmpipe"));
    }));
