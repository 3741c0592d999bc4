// fingers.js: a student's fingers and a phone's keyboard, through Chromium's own emulation of touch.
import { eventually } from "./visit.js";

/** @typedef {{x: number, y: number}} Point */

const MISS = 10; // pixels from a target's centre

export class Fingers {
    /** The events carry their own times, so that a busy machine cannot make a long press of a tap. */
    clock = 0;
    angle = 0;

    /** @param {import("./visit.js").Visit} visit @param {import("playwright-core").CDPSession} session */
    constructor(visit, session) {
        this.visit = visit;
        this.session = session;
    }

    /** @param {import("./visit.js").Visit} visit */
    static async on(visit) {
        return new Fingers(visit, await visit.page.context().newCDPSession(visit.page));
    }

    /** @param {"touchStart" | "touchMove" | "touchEnd"} type @param {Point[]} points @param {number} secondsLater */
    send(type, points, secondsLater = 0) {
        this.clock = type === "touchStart" ? Math.max(this.clock, Date.now() / 1000) : this.clock + secondsLater;
        return this.session.send("Input.dispatchTouchEvent",
                                 { type, timestamp: this.clock, touchPoints: points.map(({ x, y }, id) => ({ x, y, id })) });
    }

    /** Beside the control's centre, each time in another direction.
     * @param {string} name */
    async near(name) {
        const { x, y } = await this.visit.find(name);
        this.angle += 2.4;
        return { x: x + MISS * Math.cos(this.angle), y: y + MISS * Math.sin(this.angle) };
    }

    /** @param {Point} point */
    async tapAt(point) {
        await this.send("touchStart", [point]);
        await this.send("touchEnd", [], 0.08);
    }

    /** @param {string} name */
    async tap(name) {
        await this.tapAt(await this.near(name));
    }

    /** @param {Point[]} from @param {Point[]} to @param {number} secondsAtRest before they lift */
    async slide(from, to, secondsAtRest = 0.3) {
        await this.send("touchStart", from);
        for (const share of [0.5, 1])
            await this.send("touchMove", from.map(({ x, y }, i) => ({ x: x + share * (to[i].x - x), y: y + share * (to[i].y - y) })), 0.03);
        await this.send("touchEnd", [], secondsAtRest);
        await this.visit.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    }

    /** @param {Point} from @param {number} right @param {number} down @param {number} [secondsAtRest] */
    swipe(from, right, down, secondsAtRest) {
        return this.slide([from], [{ x: from.x + right, y: from.y + down }], secondsAtRest);
    }

    /** Swipes the panel up until the control is well in sight.
     * @param {string} name */
    async scrollTo(name) {
        const foot = await this.visit.find("Matrices");
        await eventually(async () => {
            if ((await this.visit.controls()).some((control) => control.name === name && control.y < foot.y - 50))
                return;
            await this.swipe({ x: foot.x + 100, y: foot.y - 50 }, 0, -90);
            throw new Error(`no control "${name}"`);
        });
    }

    /** As Android's keyboards do: no keys, but a word that is rewritten until it is settled.
     * @param {string[]} drafts */
    async compose(...drafts) {
        for (const text of drafts.slice(0, -1))
            await this.session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
        await this.session.send("Input.insertText", { text: drafts.at(-1) ?? "" });
    }
}
