// page.test.js: the HTML file, used as a student would. tests/ports/web runs it, in a folder that has models/.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { difference, eventually, launch, link, PAGE_FILE, PAGE_URL, southpaw, Visit } from "./visit.js";

const browser = await launch();
after(() => browser.close());

const FOLDED = { lesson_panel: false, matrix_panel: false, observer: false };
// The observer keeps its framing from one slide to the next, so it is compared only on a page just opened.
const LAYOUTS = { panels: { observer: false }, paths: { ...FOLDED, path: "both" } };

/** Opens on the paused orbit lesson, and goes on once that is on show.
 * @param {string} name @param {(visit: Visit, opening: PNG) => Promise<void>} act */
function onOrbit(name, act) {
    return test(name, () => Visit.make(browser, { fragment: link("orbit") },
                                       async (visit) => act(visit, await visit.shows("opening", link("orbit")))));
}

test("the file is under 6 MB and carries its licences", () => {
    assert.ok(statSync(PAGE_FILE).size < 6e6);
    assert.match(readFileSync(PAGE_FILE, "utf8"), /==== assimp ====/);
});

test("it opens on a lesson with no link; the time is reported, not judged", (context) =>
    Visit.make(browser, {}, async (visit) => {
        await eventually(async () => assert.equal(await visit.fragment(), "#orbit"));
        const time = await visit.page.evaluate(() => performance.getEntriesByName("first picture")[0].startTime);
        context.diagnostic(`first picture after ${time.toFixed(0)} ms`);
    }));

test("the arrow key goes through every lesson, and both paths draw each", () =>
    Visit.make(browser, { fragment: link("orbit") }, async (visit) => {
        const lessons = JSON.parse(southpaw("list", "--json")).lessons.map((/** @type {any} */ row) => row.name);
        await visit.follow(`#${lessons[0]}`);
        for (const lesson of lessons) {
            await eventually(async () => assert.equal((await visit.fragment()).split("/")[0], `#${lesson}`));
            for (const [name, layout] of Object.entries(LAYOUTS)) {
                await visit.follow(link(lesson, { layout }));
                await visit.shows(`${lesson}-${name}`, link(lesson, { layout }));
            }
            await visit.press("ArrowRight");
        }
    }));

onOrbit("H keeps the picture, Shift+H spoils it, and the address brings that back", async (visit) => {
    await visit.press("f");
    await eventually(async () => assert.equal((await visit.changes()).layout.lesson_panel, false));
    const folded = await visit.fragment(), right = await visit.shows("before-h", folded);
    await visit.press("h");
    await eventually(async () => assert.equal((await visit.changes()).switches.handedness, "left"));
    await visit.departsFrom("h-caption", right, 0.01);
    await visit.press("Escape");
    await visit.shows("h", await visit.fragment());
    assert.ok(difference(await visit.screenshot("h"), right) < 0.01);

    await visit.press("Shift+H");
    await eventually(async () => assert.deepEqual((await visit.changes()).mistakes, ["gl-camera-on-unflipped-data"]));
    const address = await visit.fragment();
    assert.ok(difference(await visit.shows("shift-h", address), right) > 0.02);
    await visit.page.reload();
    await visit.shows("reloaded", address);
});

onOrbit("the inspector's tools and views work", async (visit) => {
    const layouts = [{ tool: "vertex" }, { tool: "pixel" }, { tool: "why" }, { view: "depth" },
                     { view: "wireframe" }, { view: "overdraw" }, { tool: "shader" }];
    for (const layout of layouts) {
        const fragment = link("orbit", { layout, inspector: { has_pixel: true, pixel_x: 200, pixel_y: 200 } });
        await visit.follow(fragment);
        await visit.shows(`inspector-${layout.tool ?? layout.view}`, fragment);
    }
    await visit.page.goto("about:blank");
    await visit.page.goto(PAGE_URL + link("camera", { layout: { observer: true } }));
    await visit.shows("observer", link("camera", { layout: { observer: true } }));
});

test("it is sharp on a dense screen, follows the window's size, and finds the mouse", () =>
    Visit.make(browser, { fragment: link("orbit", { layout: FOLDED }), scale: 2 }, async (visit) => {
        await visit.page.setViewportSize({ width: 1000, height: 600 });
        await visit.shows("dense", link("orbit", { layout: FOLDED }));
        await visit.page.mouse.move(500, 300);
        await visit.page.mouse.down();
        await visit.page.mouse.move(560, 320, { steps: 3 });
        await visit.page.mouse.up();
        await eventually(async () => assert.ok((await visit.changes()).camera));
    }));

onOrbit("a dropped model loads in every format, and a damaged one is refused", async (visit, opening) => {
    const damaged = readFileSync("models/a.gltf", "utf8").replace('"mesh": 0', '"mesh": 9'); // assimp throws on this
    await visit.drop({ "damaged.gltf": Buffer.from(damaged) });
    await visit.departsFrom("damaged", opening, 0.005);
    assert.match(await visit.fragment(), /^#orbit/);
    for (const name of readdirSync("models")) {
        const deck = JSON.stringify({ version: 1, slides: [{ model: name, playing: false, layout: FOLDED }] });
        writeFileSync("dropped.json", deck.replace(name, `models/${name}`));
        await visit.drop({ [name]: readFileSync(`models/${name}`), "dropped.json": Buffer.from(deck) });
        await visit.shows(`model-${name}`, "dropped.json");
        await visit.follow(link("orbit"));
        await visit.shows("opening", link("orbit"));
    }
    await visit.drop({ "modèle un.glb": readFileSync("models/a.glb") });
    await eventually(async () => assert.match(await visit.fragment(), /^#model/));
});

onOrbit("F12 downloads a screenshot and Ctrl+S a deck, whose name can be copied and typed", async (visit) => {
    await eventually(async () => { // the picture gathers its samples over several frames
        await visit.press("Escape");
        const shown = await visit.shows("opening", link("orbit")), screenshot = visit.page.waitForEvent("download");
        await visit.press("F12");
        assert.ok(difference(PNG.sync.read(readFileSync(await (await screenshot).path())), shown) < 0.001);
    });

    await visit.press("Escape", "Control+s");
    await eventually(async () => {
        await visit.press("Control+a", "Control+c");
        assert.equal(await visit.page.evaluate(() => navigator.clipboard.readText()), "deck.json");
    });
    const download = visit.page.waitForEvent("download");
    await visit.page.keyboard.type("semaine é");
    await visit.press("Enter");
    assert.equal((await download).suggestedFilename(), "semaine é.json");
    const [slide] = JSON.parse(readFileSync(await (await download).path(), "utf8")).slides;
    assert.deepEqual([slide.lesson, slide.time], ["orbit", 1]);
});

onOrbit("the menu downloads a figure, and a GIF", async (visit) => {
    await visit.page.setViewportSize({ width: 480, height: 1000 }); // narrow for a small GIF, tall for the menu
    for (const { item, name, start } of [{ item: "Save a figure", name: "southpaw-001.png", start: /^.PNG/ },
                                         { item: "Save a GIF of the motion", name: "southpaw-001.gif", start: /^GIF89a/ }]) {
        const download = visit.page.waitForEvent("download", { timeout: 300000 });
        await visit.page.waitForTimeout(1000); // for the controls to reach their places
        await visit.click("display");
        await visit.click(item);
        assert.equal((await download).suggestedFilename(), name);
        assert.match(readFileSync(await (await download).path(), "latin1"), start);
    }
});

onOrbit("Ctrl+V explains a matrix and makes a scene of it, which Ctrl+Z takes back", async (visit, opening) => {
    await visit.page.evaluate(() => navigator.clipboard.writeText("1.3 0 0 0\n0 1.7 0 0\n0 0 1.001 1\n0 0 -0.1001 0"));
    await visit.press("Control+v");
    await visit.departsFrom("pasted", opening, 0.1);
    await visit.press("Control+z");
    await visit.shows("opening", link("orbit"));
});

onOrbit("the address opens a lecture or the quiz, and a bad one is explained", async (visit, opening) => {
    await visit.follow("#orbit/broken");
    await visit.departsFrom("bad-link", opening, 0.005);
    await visit.follow("#quiz/7");
    await eventually(async () => assert.match(await visit.page.title(), /Quiz 7/));
    await visit.press("ArrowRight");
    await visit.departsFrom("quiz", opening, 0.1);
    assert.equal(await visit.fragment(), "#quiz/7");
    await visit.follow("#transforms");
    await eventually(async () => assert.equal(await visit.fragment(), "#transforms/1"));
});

test("it works in a frame of a course page", () => {
    writeFileSync("course.html", `<iframe src="file://${PAGE_FILE}#fog" width="1100" height="620"></iframe>`);
    return Visit.make(browser, { url: `file://${process.cwd()}/course.html` }, async (visit) => {
        const [, frame] = visit.page.frames();
        await frame.locator("#notice").waitFor({ state: "hidden" });
        await visit.page.mouse.click(12, 12);
        await visit.press("m");
        await eventually(async () => assert.match(await frame.evaluate(() => location.hash), /^#fog\/./));
    });
});

test("without WebGL2 it says so", async (context) => {
    const lacking = await launch("--disable-webgl2");
    context.after(() => lacking.close());
    await Visit.make(lacking, {}, async (visit) => {
        await visit.page.getByText("Southpaw needs WebGL2").waitFor();
        await visit.screenshot("no-webgl2");
        visit.complaints = visit.complaints.filter((text) => !text.includes("WebGL"));
    });
});
