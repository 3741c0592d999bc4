// mishaps.test.js: the browser takes its graphics away, blocks a download, or is told to cancel.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { eventually, launch, link, Visit } from "./visit.js";

const browser = await launch();
after(() => browser.close());

/** @param {string} name @param {string} fragment @param {(visit: Visit) => Promise<void>} act */
function onPage(name, fragment, act) {
    return test(name, () => Visit.make(browser, { fragment }, async (visit) => {
        await visit.find("chooser");
        await act(visit);
    }));
}

/** @param {Visit} visit */
async function loseGraphics(visit) {
    const canvas = visit.page.locator("#canvas"), notice = visit.page.locator("#notice");
    const reset = await canvas.evaluateHandle((/** @type {any} */ it) => it.getContext("webgl2").getExtension("WEBGL_lose_context"));
    await reset.evaluate((extension) => extension.loseContext());
    await notice.getByText("resetting its graphics").waitFor();
    await reset.evaluate((extension) => extension.restoreContext());
    await notice.waitFor({ state: "hidden" });
    visit.complaints = visit.complaints.filter((text) => !/CONTEXT_LOST_WEBGL: loseContext/.test(text));
}

const BUSY = link("camera", { layout: { observer: true, path: "both", tool: "vertex" } });

onPage("lost graphics come back twice, with the pictures, a dropped model and the steps to undo", BUSY, async (visit) => {
    await visit.shows("before-loss", BUSY);
    await visit.press("m");
    await eventually(async () => assert.equal((await visit.changes()).switches.majorness, "row"));
    await loseGraphics(visit);
    await visit.press("Control+z", "Escape");
    await visit.shows("after-loss", BUSY);

    writeFileSync("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n");
    writeFileSync("a.json", JSON.stringify({ version: 1, slides: [{ model: "a.obj", playing: false }] }));
    await visit.drop({ "a.obj": readFileSync("a.obj"), "a.json": readFileSync("a.json") });
    await visit.shows("model-before-loss", "a.json");
    await loseGraphics(visit);
    await visit.shows("model-after-loss", "a.json");
});

onPage("a GIF that a loss of graphics cuts short is not forgotten in silence", link("orbit"), async (visit) => {
    await visit.click("display");
    await visit.click("Save a GIF of the motion");
    await visit.find("Stop");
    await loseGraphics(visit);
    await visit.page.locator("#reading").getByText("before the figure was saved").waitFor({ state: "attached" });
});

onPage("a shader that may have caused the loss waits to be run again", link("world", { layout: { tool: "shader" } }),
       async (visit) => {
    await visit.click("shader/Edit");
    await visit.click("glsl");
    await visit.press("Control+End");
    await visit.page.keyboard.insertText("void spin() { while (true) {} }");
    await visit.find("edited shaders");
    await loseGraphics(visit);
    await visit.find("Run them");
});

/** @param {Visit} visit */
function guardsWork(visit) {
    return visit.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
}

onPage("a download that is blocked does not count as saved, even after a reload", link("orbit"), async (visit) => {
    await visit.page.evaluate(() => { HTMLAnchorElement.prototype.click = () => {}; });
    await visit.press("Control+s");
    await visit.find("path");
    await visit.press("Enter");
    const question = visit.page.getByText("Is deck.json among your downloads?");
    await question.waitFor();
    await visit.screenshot("receipt");
    assert.ok(await guardsWork(visit));

    visit.page.once("dialog", (dialog) => dialog.accept());
    await visit.page.reload();
    await visit.find("chooser");
    const download = visit.page.waitForEvent("download");
    await question.getByText("Download again").click();
    assert.equal(JSON.parse(readFileSync(await (await download).path(), "utf8")).slides[0].lesson, "orbit");
    assert.ok(await guardsWork(visit));
    await question.getByText("Yes").click();
    await eventually(async () => assert.ok(!await guardsWork(visit)));
});

onPage("a Paste that is cancelled changes nothing, and an empty one is explained", link("orbit"), async (visit) => {
    const opening = await visit.shows("before-paste", link("orbit"));
    for (const cancels of [true, false]) {
        await visit.click("display");
        const asked = visit.page.waitForEvent("dialog").then((dialog) => cancels ? dialog.dismiss() : dialog.accept(""));
        await visit.click("Explain a copied matrix");
        await asked;
        await visit.page.mouse.move(0, 719);
        await (cancels ? visit.shows("paste-cancelled", link("orbit")) : visit.departsFrom("paste-empty", opening, 0.02));
    }
});
