// marking.test.js: every shipped exercise with a target gets the same verdict in the page as on the command line.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { eventually, launch, link, southpaw, Visit } from "./visit.js";

const DECKS = new URL("../../../assets/decks/", import.meta.url);

const browser = await launch();
after(() => browser.close());

/** @param {string} name */
function lastSlideOf(name) {
    return JSON.parse(readFileSync(new URL(name, DECKS), "utf8")).slides.at(-1);
}

/** @param {Visit} visit @param {"matched" | "off"} verdict */
function says(visit, verdict) {
    return eventually(async () => {
        const controls = await visit.page.locator("canvas").getAttribute("data-controls") ?? "";
        assert.deepEqual(controls.match(/verdict\/\w+/g), [`verdict/${verdict}`]);
    });
}

/** Drags the picture, zooms out, changes the hand, and waits until the address shows that.
 * @param {Visit} visit */
async function lookAbout(visit) {
    // The address lags, and may still be that of an earlier look.
    await eventually(async () => assert.notEqual((await visit.changes()).switches?.handedness, "left"));
    await visit.page.mouse.move(760, 480);
    await visit.page.mouse.down();
    await visit.page.mouse.move(772, 480, { steps: 3 });
    await visit.page.mouse.up();
    await visit.page.mouse.wheel(0, 3000);
    await visit.press("h");
    await eventually(async () => assert.equal((await visit.changes()).switches?.handedness, "left"));
}

for (const name of readdirSync(DECKS).filter((entry) => entry.endsWith(".json") && lastSlideOf(entry).target)) {
    const { lesson, ...start } = lastSlideOf(name), { values, order } = lastSlideOf(`solutions/${name}`);
    const lecture = name.replace(/^\d+-|\.json$/g, "");
    test(`the exercise of ${lecture} is matched by its solution, and not by its start`, () =>
        Visit.make(browser, { fragment: link(lesson, start) }, async (visit) => {
            await says(visit, "off");
            await lookAbout(visit);
            await says(visit, "off");
            const untouched = visit.page.url();
            assert.throws(() => southpaw("compare", untouched, "--against", lecture), { status: 1 });

            await visit.follow(link(lesson, { ...start, values, order }));
            await visit.click("Discard changes");
            await says(visit, "matched");
            await lookAbout(visit);
            await says(visit, "matched");
            southpaw("compare", visit.page.url(), "--against", lecture);
        }));
}
