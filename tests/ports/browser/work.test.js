// work.test.js: what a student has done outlasts a reload and the Back button.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { DOWNLOADS, eventually, launch, link, PAGE_URL, Visit } from "./visit.js";

const browser = await launch();
after(() => browser.close());

/** @param {string} name @param {string} fragment @param {(visit: Visit) => Promise<void>} act */
function onPage(name, fragment, act) {
    return test(name, () => Visit.make(browser, { fragment }, async (visit) => {
        visit.page.on("dialog", (dialog) => dialog.accept()); // the browser's question before it leaves unsaved work
        await visit.find("chooser");
        await act(visit);
    }));
}

/** Waits until the tab's record has these words, as a person's hand on its way to the button would.
 * @param {Visit} visit @param {RegExp} words */
function kept(visit, words) {
    return eventually(async () => assert.match(await visit.page.evaluate(() => Object.values(sessionStorage).join()), words));
}

/** @param {Visit} visit */
async function reload(visit) {
    await visit.page.reload();
    await visit.find("chooser");
}

/** @param {Visit} visit */
async function leaveAndGoBack(visit) {
    await visit.page.goto("about:blank");
    await visit.page.goBack();
    await visit.find("chooser");
}

/** @param {Visit} visit @param {string} fragment */
function reaches(visit, fragment) {
    return eventually(async () => assert.equal(await visit.fragment(), fragment));
}

/** @param {Visit} visit */
async function downloadShaders(visit) {
    visit.page.on("download", (download) => download.saveAs(`${DOWNLOADS}/${download.suggestedFilename()}`));
    await visit.click("save");
    await visit.click("Download");
}

onPage("an edited shader outlasts a reload and Back, and is one download that can be dropped back",
       link("world", { layout: { tool: "shader" } }), async (visit) => {
    await visit.click("shader/Edit");
    await visit.click("glsl");
    await visit.press("Control+End");
    await visit.page.keyboard.type("// mine 😀");
    await kept(visit, /mine 😀/);
    await visit.page.evaluate((stale) => history.replaceState(null, "", stale), link("fog")); // as a lagging address
    await reload(visit);
    await eventually(async () => assert.match(await visit.fragment(), /^#world/));
    await leaveAndGoBack(visit);
    await downloadShaders(visit);
    const name = "transform.glsl";
    await eventually(() => assert.match(readFileSync(`${DOWNLOADS}/${name}`, "utf8"), /\/\/ mine 😀/));

    await Visit.make(browser, { fragment: link("world") }, async (another) => {
        await another.find("chooser");
        await another.drop({ [name]: readFileSync(`${DOWNLOADS}/${name}`) });
        await another.find("edited shaders");
        await kept(another, /mine 😀/);
    });
    assert.deepEqual(readdirSync(DOWNLOADS), [name]);
});

onPage("three answers of a quiz outlast a reload and Back", "#quiz/7", async (visit) => {
    for (let question = 1; question <= 3; question++) {
        await visit.click(String(question));
        const choice = await eventually(async () => {
            const names = (await visit.controls()).map(({ name }) => name);
            assert.ok(names.includes("Leave the quiz") && !names.includes("Next question"));
            return names[names.indexOf("10") + 1];
        });
        await visit.click(/** @type {string} */ (choice));
        await visit.find("Next question");
    }
    await kept(visit, /"chosen":\[0,0,0,-1/);
    await reload(visit);
    await visit.find("Next question");
    await visit.follow("#world");
    await eventually(async () => assert.doesNotMatch(await visit.page.title(), /Quiz/));
    await visit.page.goBack();
    await visit.find("Next question");
    await leaveAndGoBack(visit);
    await visit.find("Next question");
    await kept(visit, /"chosen":\[0,0,0,-1/);
});

onPage("slide 8 of a lecture comes back by a reload, and by its address in another tab", "#transforms", async (visit) => {
    for (let slide = 2; slide <= 8; slide++) {
        await visit.press("ArrowRight");
        await reaches(visit, `#transforms/${slide}`);
    }
    const title = await visit.page.title();
    /** @param {Visit} tab */
    const isInTheLecture = async (tab) => {
        await eventually(async () => assert.equal(await tab.page.title(), title));
        await tab.press("ArrowLeft");
        await reaches(tab, "#transforms/7");
    };
    await reload(visit);
    await isInTheLecture(visit);
    await Visit.make(browser, { fragment: "#transforms/8" }, isInTheLecture);
});

onPage("an exercise from a link outlasts ← and a reload, and R still finds its start",
       link("world", { exercise: true, values: { x: -2 }, target: { values: { x: 1.5 } } }), async (visit) => {
    await visit.click("x");
    await visit.page.keyboard.type("1.5\n");
    await visit.find("verdict/matched");
    await visit.press("ArrowLeft");
    await kept(visit, /"x":1.5.*"x":1.5.*"x":1.5/); // the target's, twice, and then the student's
    await reload(visit);
    await visit.find("verdict/matched");
    await visit.press("r");
    await eventually(async () => assert.equal((await visit.changes()).values.x, -2));
});

onPage("another link in the same tab opens, and the work is still there", "#quiz/7", async (visit) => {
    await kept(visit, /"seed":7/);
    await visit.page.goto("about:blank");
    await visit.page.goto(`${PAGE_URL}#camera`);
    await reaches(visit, "#camera");
    await kept(visit, /"track":0.*"seed":7/);
});
