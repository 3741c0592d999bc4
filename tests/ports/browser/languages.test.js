// languages.test.js: other scripts, input methods and keyboard layouts, in the page.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { eventually, launch, link, Visit } from "./visit.js";

const browser = await launch();
after(() => browser.close());

/** @param {string} name @param {string} fragment @param {(visit: Visit) => Promise<void>} act */
function onPage(name, fragment, act) {
    return test(name, () => Visit.make(browser, { fragment }, async (visit) => {
        visit.page.on("dialog", (dialog) => dialog.accept());
        await visit.find("chooser");
        await act(visit);
    }));
}

/** @param {Visit} visit @param {(changes: any) => unknown} pick @param {unknown} expected */
function becomes(visit, pick, expected) {
    return eventually(async () => assert.deepEqual(pick(await visit.changes()), expected));
}

const NOTE = ["在 OpenGL 中，矩阵按列存储；先旋转，再平移，得到的是原地自转。頂点シェーダーは「モデル行列」を掛けます。",
              "행렬을 전치하면 행 벡터와 열 벡터가 서로 바뀝니다.", "การหมุนแล้วเลื่อนที่นี่ไม่เหมือนกับการเลื่อนแล้วหมุน"].join("\n");
const WRITTEN = link("orbit", { title: "旋转と回転 회전 การหมุน", note: NOTE });

onPage("the browser's fonts give what the desktop's do, with the same lines", WRITTEN, async (visit) => {
    await visit.shows("languages", WRITTEN);
});

onPage("an input method composes at the caret, and leaves the shortcuts alone elsewhere", link("orbit"), async (visit) => {
    const session = await visit.page.context().newCDPSession(visit.page), field = visit.page.locator("#keyboard");
    /** @param {string} text */
    const compose = (text) => session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    for (const letter of "HM") {
        await session.send("Input.dispatchKeyEvent",
                           { type: "rawKeyDown", key: "Process", code: `Key${letter}`, windowsVirtualKeyCode: 229 });
        await compose(letter.toLowerCase());
        await session.send("Input.dispatchKeyEvent", { type: "keyUp", key: letter, code: `Key${letter}` });
    }
    await becomes(visit, ({ switches }) => [switches.handedness, switches.majorness], ["left", "row"]);

    await visit.press("Escape", "Control+s");
    const name = await visit.find("path");
    await eventually(async () => assert.ok(Math.abs(((await field.boundingBox())?.y ?? 0) - name.y) < 16));
    await compose("ju zhen");
    assert.ok(((await field.boundingBox())?.width ?? 0) > 30);
    await visit.screenshot("composing");
    await session.send("Input.insertText", { text: "矩阵" });
    const download = visit.page.waitForEvent("download");
    await visit.press("Enter");
    assert.equal((await download).suggestedFilename(), "矩阵.json");
});

/** What a browser reports for each key, as the layouts of xkeyboard-config have them: its place, and what it types. */
const KEYBOARDS = {
    French: { m: "Semicolon m", z: "KeyW z", four: "Digit4 '", question: "Shift KeyM ?", stop: "Shift Comma .",
              bracket: "AltGraph Digit5 [", minus: "Digit6 -", zero: "Digit0 à" },
    Russian: { m: "KeyM ь", z: "KeyZ я", four: "Digit4 4", question: "Shift Digit7 ?", stop: "Slash .",
               bracket: "BracketLeft х", minus: "Minus -", zero: "Digit0 0" },
};

/** Runs in the page.
 * @param {string} words */
function strike(words) {
    const [key, code, ...held] = words.split(" ").reverse(), field = /** @type {any} */ (document.activeElement);
    const options = { key, code, cancelable: true, shiftKey: held.includes("Shift"), ctrlKey: held.includes("Ctrl"),
                      modifierAltGraph: held.includes("AltGraph") };
    if (field.dispatchEvent(new KeyboardEvent("keydown", options)) && !options.ctrlKey)
        document.execCommand("insertText", false, key);
    field.dispatchEvent(new KeyboardEvent("keyup", options));
}

for (const [name, keys] of Object.entries(KEYBOARDS)) {
    onPage(`shortcuts work on a ${name} keyboard`, link("orbit"), async (visit) => {
        /** @param {string[]} strokes */
        const press = async (...strokes) => {
            for (const stroke of strokes)
                await visit.page.evaluate(strike, stroke);
        };
        await press(keys.m);
        await becomes(visit, ({ switches }) => switches.majorness, "row");
        await press(`Ctrl ${keys.z}`);
        await becomes(visit, ({ switches }) => switches, undefined);
        await press(keys.four, keys.question, keys.question, keys.bracket, keys.stop);
        await becomes(visit, ({ layout, time }) => [layout.tool, layout.curtain, time], ["vertex", true, 0.95]);

        const { y } = await visit.find("chooser");
        await press(`Ctrl ${keys.minus}`);
        await eventually(async () => assert.ok((await visit.find("chooser")).y < y));
        await press(`Ctrl ${keys.zero}`);
        await eventually(async () => assert.equal((await visit.find("chooser")).y, y));
    });
}
