// reading.test.js: the page with keys alone, and as a screen reader finds it in the browser's accessibility tree.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { eventually, launch, link, Visit } from "./visit.js";

const browser = await launch();
after(() => browser.close());

/** The text of each polite live region.
 * @param {Visit} visit */
async function announced(visit) {
    const session = await visit.page.context().newCDPSession(visit.page);
    const { nodes } = await session.send("Accessibility.getFullAXTree");
    await session.detach();
    return nodes.filter((node) => node.properties?.some(({ name, value }) => name === "live" && value.value === "polite"))
        .map((region) => nodes.filter((node) => node.parentId === region.nodeId).map((node) => node.name?.value).join(""));
}

/** @param {Visit} visit @param {string} start */
function hears(visit, start) {
    return eventually(async () => {
        const texts = await announced(visit);
        assert.ok(texts.some((text) => text.startsWith(start)), `"${start}" is not among ${JSON.stringify(texts)}`);
    });
}

test("the title, note and verdict are text, and only what changes is announced", async () => {
    const title = "<b>Größe</b> & %s", note = "<img src=x onerror=alert(1)> stays text.";
    await Visit.make(browser, { fragment: link("orbit", { title, note }) }, async (visit) => {
        for (const text of [title, note, "GL and CPU agree."])
            await hears(visit, text);
        const changes = await visit.page.evaluateHandle(() => {
            /** @type {(string | null)[]} */
            const seen = [];
            new MutationObserver((records) => seen.push(...records.map((record) => record.target.textContent)))
                .observe(/** @type {Node} */ (document.getElementById("reading")), { subtree: true, childList: true });
            return seen;
        });
        await visit.press("]", "]", "Shift+H");
        await hears(visit, "GL and CPU differ.");
        assert.deepEqual(await changes.jsonValue(), ["GL and CPU differ."]);
    });
});

test("Tab works the controls, and leaves the page at either end", async () => {
    await Visit.make(browser, { fragment: link("orbit") }, async (visit) => {
        await hears(visit, "GL and CPU agree.");
        await visit.page.evaluate(() => { // as a course page would have around it
            document.body.prepend(Object.assign(document.createElement("button"), { id: "before" }));
            document.body.append(Object.assign(document.createElement("button"), { id: "after" }));
        });
        /** @param {string} id */
        const focusComesTo = (id) => visit.page.waitForFunction((wanted) => document.activeElement?.id === wanted, id);

        await visit.press("Shift+Tab");
        await hears(visit, "Shader, closed");
        await visit.press("Space");
        await hears(visit, "Shader, open");
        await visit.press("Enter", "Tab");
        await focusComesTo("way-out");
        await visit.press("Tab");
        await focusComesTo("after");

        await visit.press("Shift+Tab");
        await focusComesTo("keyboard");
        await visit.press("Tab", "Shift+Tab");
        await focusComesTo("way-out");
        await visit.press("Shift+Tab");
        await focusComesTo("before");
    });
});
