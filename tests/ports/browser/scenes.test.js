// scenes.test.js: a student does the assignments in the page, with wrong turns, and the hand-ins are marked as a class.
// It does the first alone unless SOUTHPAW_ALL_ASSIGNMENTS is set.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { eventually, launch, link, Visit } from "./visit.js";

const SOLUTIONS = new URL("../../../assets/scenes/homework/solutions/", import.meta.url);

/** What a student may first write in place of a part of the answer, and the control that then tells of it.
 * @type {Record<string, [string, string, RegExp][]>} */
const WRONG_TURNS = {
    "rotation": [["(1 - cos(angle)", "(1.0f - cos(angle)", /fault\//], ["+ sin(angle)", "- sin(angle)", /verdict\/off/]],
    "look-at": [["  local w =", "  glm.lookAt(eye, center, up)\n  local w =", /fault\//]],
    "perspective": [["return rows", "return mat4", /verdict\/off/]],
    "normal-matrix": [["glm.transpose(", "(", /verdict\/off/]],
    "robot-arm": [["  model(frame", "  while length > 0 do end\n  model(frame", /fault\//]],
    "port": [["-- Mind", "// Mind", /fault\//], ["-0.5 * t - 0.6", "0.5 * t + 0.6", /verdict\/off/]],
};

const browser = await launch();
after(() => browser.close());

/** @param {Visit} visit @param {RegExp} name */
function sees(visit, name) {
    return eventually(async () => assert.match(await visit.page.locator("canvas").getAttribute("data-controls") ?? "", name));
}

/** @param {Visit} visit @param {string} text */
async function write(visit, text) {
    await visit.click("scene text");
    await visit.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await visit.press("Control+a", "Control+v");
    await eventually(async () => assert.equal((await visit.changes()).scene, text));
}

for (const file of readdirSync(SOLUTIONS).sort().slice(0, process.env.SOUTHPAW_ALL_ASSIGNMENTS ? undefined : 1)) {
    const name = file.replace(/^\d-|\.lua$/g, "");
    const answer = readFileSync(new URL(file, SOLUTIONS), "utf8").replace(/^(check|withhold).*\n/gm, "").replace("Mind", "\n-- Mind");
    test(`${name} is done in the page, survives a reload and is marked`, () =>
        Visit.make(browser, { fragment: `#homework-${name}` }, async (visit) => {
            mkdirSync(name, { recursive: true });
            await sees(visit, /verdict\/off/);
            for (const [right, wrong, sign] of WRONG_TURNS[name]) {
                assert.ok(answer.includes(right));
                await write(visit, answer.replace(right, wrong));
                await sees(visit, sign);
            }
            writeFileSync(`${name}/wrong.txt`, visit.page.url());

            await write(visit, answer);
            await visit.page.keyboard.type("-- by me");
            await eventually(async () => assert.equal((await visit.changes()).scene, `${answer}-- by me`));
            visit.page.on("dialog", (dialog) => dialog.accept());
            await visit.page.reload();
            await sees(visit, /verdict\/matched/);
            writeFileSync(`${name}/linked.txt`, visit.page.url());
            const download = visit.page.waitForEvent("download");
            await visit.click("Save the scene");
            await visit.click("Save");
            await (await download).saveAs(`${name}/saved.lua`);

            spawnSync(/** @type {string} */ (process.env.SOUTHPAW_NATIVE),
                      ["compare", `./${name}`, "--against", `homework-${name}`, "--csv", `${name}.csv`]);
            const marks = readFileSync(`${name}.csv`, "utf8");
            assert.match(marks, /linked.txt,[^,]*,1[.0]*,/);
            assert.match(marks, /saved.lua,[^,]*,1[.0]*,/);
            assert.match(marks, /wrong.txt,[^,]*,0/);
        }));
}

test("a link whose scene runs away leaves its owner the editor", () =>
    Visit.make(browser, { fragment: link("scene", { scene: "while true do end" }) }, async (visit) => {
        await sees(visit, /wrong\/1/);
        const runaways = [`a = {} a.a = a\nx = a${".a".repeat(15900)}.b.c`, "\n\nfunction f() return 1 + f() end f()",
                          "\n\n\ns = {} while true do s[#s + 1] = {} end", "\n\n\n\nwhile true do teapot() end"];
        for (const [index, text] of runaways.entries()) {
            await write(visit, text);
            await sees(visit, new RegExp(`wrong/${index + 2}`));
        }
        await write(visit, "cube()");
        await sees(visit, /^(?![^]*wrong\/)/);
    }));
