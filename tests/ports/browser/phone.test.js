// phone.test.js: a student with a phone, and one with a tablet, who have nothing but fingers.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Fingers } from "./fingers.js";
import { eventually, launch, link, southpaw, Visit } from "./visit.js";

const DEVICES = { phone: { width: 390, height: 664, scale: 2 }, tablet: { width: 820, height: 1100, scale: 1 } };

const browser = await launch();
after(() => browser.close());

/** @param {Visit} visit @param {(changes: any) => unknown} check */
function hasChanged(visit, check) {
    return eventually(async () => assert.ok(check(await visit.changes()), JSON.stringify(await visit.changes())));
}

/** Runs in the page. Emulation has no keyboard, so this stands in for an iPhone's: it comes up only for a field that
 * takes the focus while a touch is being handled, and it covers half of the page without resizing it. */
function imitateKeyboard() {
    let isUp = false;
    addEventListener("focusin", (event) => {
        isUp = isTouching && /** @type {HTMLElement} */ (event.target).inputMode !== "none";
    });
    addEventListener("focusout", () => { isUp = false; });
    let isTouching = false;
    addEventListener("touchend", () => { isTouching = true; }, { capture: true });
    addEventListener("touchend", () => { isTouching = false; });
    Object.defineProperty(visualViewport, "height", { get: () => isUp ? innerHeight / 2 : innerHeight });
}

/** Waits until the keyboard is of that kind, or away, and the canvas has just the room that it leaves.
 * @param {Visit} visit @param {"text" | "decimal" | null} kind */
function keyboardIs(visit, kind) {
    return eventually(async () => assert.deepEqual(await visit.page.evaluate(() => {
        const mode = /** @type {HTMLElement} */ (document.activeElement).inputMode;
        return [mode && mode !== "none" ? mode : null, (document.querySelector("canvas")?.clientHeight ?? 0) / innerHeight];
    }), [kind, kind ? 0.5 : 1]));
}

/** @param {Visit} visit @param {Fingers} fingers @param {{width: number, height: number, scale: number}} device */
async function followsLecture(visit, fingers, { width, height, scale }) {
    assert.ok((await visit.find("gl")).y < (await visit.find("handedness")).y);
    assert.deepEqual(await visit.page.locator("canvas").evaluate((canvas) =>
        [canvas.clientWidth, canvas.getAttribute("width"), canvas.getAttribute("height")].map(Number)),
                     [width, width * scale, height * scale]);
    for (const [button, slide] of [["On", 2], ["On", 3], ["Back", 2]]) {
        await fingers.tap(String(button));
        await eventually(async () => assert.equal(await visit.fragment(), `#transforms/${slide}`));
    }
}

/** @param {Visit} visit @param {Fingers} fingers */
async function exploresLesson(visit, fingers) {
    await visit.follow(link("orbit"));
    await visit.find("spin_rate");
    const hand = await fingers.near("handedness");
    await fingers.send("touchStart", [hand]);
    await visit.find("tooltip");
    await fingers.send("touchEnd", [], 0.8);

    const { x, y } = await visit.find("gl"), opening = Math.hypot(3, 8); // the eye starts at (0, 3, -8)
    await fingers.slide([{ x: x - 40, y }, { x: x + 40, y }], [{ x: x - 80, y }, { x: x + 80, y }]);
    await hasChanged(visit, ({ camera }) => Math.abs(camera?.distance / opening - 0.5) < 0.001);
    await fingers.slide([{ x: x - 80, y }, { x: x + 80, y }], [{ x: x - 20, y }, { x: x + 20, y }]);
    await hasChanged(visit, ({ camera, switches }) => Math.abs(camera.distance / opening - 2) < 0.005 && !camera.yaw && !switches);

    await fingers.swipe(await fingers.near("spin_rate"), 60, 4);
    await hasChanged(visit, ({ values }) => values?.spin_rate > 0);
    await keyboardIs(visit, null);
    await fingers.tapAt(hand);
    await hasChanged(visit, ({ switches }) => switches?.handedness === "left");
}

/** From a slider, which must not move; and further than the finger went.
 * @param {Visit} visit @param {Fingers} fingers */
async function flingsPanel(visit, fingers) {
    await visit.follow(link("lighting"));
    await visit.find("choice/spot");
    const slider = await visit.find("number"), below = await visit.find("Emissive");
    await fingers.swipe(slider, 0, -60, 0);
    await eventually(async () => {
        assert.ok(((await visit.controls()).find(({ name }) => name === "Emissive")?.y ?? 0) < below.y - 90);
    });
    await fingers.tap("majorness");
    await hasChanged(visit, ({ switches, values }) => switches?.majorness && !values);
}

/** @param {Visit} visit @param {Fingers} fingers @param {string} name @param {string} text */
async function typeNumber(visit, fingers, name, text) {
    await fingers.scrollTo(name);
    await fingers.tap(name);
    await keyboardIs(visit, "decimal");
    await eventually(async () => assert.ok((await visit.find("typed")).y < (await visit.find("Done")).y - 25));
    if (text.startsWith("-"))
        await fingers.tap("key/-");
    await fingers.compose(text.replace("-", ""));
    await fingers.tap("Done");
    await keyboardIs(visit, null);
}

/** @param {Visit} visit @param {Fingers} fingers */
async function solvesExercise(visit, fingers) {
    await visit.follow("#transforms/10");
    await visit.find("verdict/off");
    await typeNumber(visit, fingers, "scale_y", "0,5");
    await typeNumber(visit, fingers, "angle_y", "-45");
    await fingers.scrollTo("x");
    const [turn, move] = (await visit.controls()).filter(({ name }) => name === "grip").slice(-2);
    await fingers.swipe({ x: move.x + 10, y: move.y }, 0, turn.y - move.y);
    await visit.find("verdict/matched");
    await eventually(() => southpaw("compare", visit.page.url(), "--against", "transforms"));
}

/** @param {Visit} visit @param {Fingers} fingers */
async function editsScene(visit, fingers) {
    await visit.follow(link("scene", { scene: "cube(GOLD)" }));
    await fingers.tap("Discard changes");
    await fingers.tap("scene text");
    await keyboardIs(visit, "text");
    await fingers.compose("\n");
    await fingers.compose("t", "te", "tep", "teapo", "teapots");
    await visit.page.evaluate(() => document.execCommand("delete")); // Backspace, with no key
    await fingers.tap("key/(");
    await fingers.tap("key/)");
    await hasChanged(visit, ({ scene }) => scene === "cube(GOLD)\nteapot()");
    await fingers.tap("Done");
    await keyboardIs(visit, null);
}

/** @param {Visit} visit @param {Fingers} fingers */
async function takesQuiz(visit, fingers) {
    await visit.follow("#quiz/7");
    for (const [question, onward] of [[1, "Next question"], [2, "Next question"]]) {
        const choice = await eventually(async () => {
            const names = (await visit.controls()).map(({ name }) => name);
            assert.ok(names.includes("10") && !names.includes(String(onward)), `question ${question}`);
            return names[names.indexOf("10") + Number(question)];
        });
        await fingers.tap(String(choice));
        await fingers.tap(String(onward));
    }
}

for (const [name, device] of Object.entries(DEVICES)) {
    const { width, height, scale } = device;
    test(`a student with a ${name} follows a lecture, explores, solves, writes a scene and is quizzed`, () =>
        Visit.make(browser, { fragment: "#transforms", scale, screen: { viewport: { width, height }, isMobile: true, hasTouch: true } }, async (visit) => {
            const fingers = await Fingers.on(visit);
            await visit.page.evaluate(imitateKeyboard);
            await followsLecture(visit, fingers, device);
            for (const job of [exploresLesson, flingsPanel, takesQuiz, solvesExercise, editsScene])
                await job(visit, fingers);
            await visit.page.setViewportSize({ width: height, height: width });
            await eventually(async () => assert.ok((await visit.find("scene text")).x > (await visit.find("gl")).x + 250));
        }));
}
