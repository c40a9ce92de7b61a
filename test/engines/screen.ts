// @ts-nocheck -- The benchmarks borrow this, and tests have no types.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Tv } from "../support/tv.ts";
import { until } from "../support/until.ts";
import { ENGINES } from "./engines.ts";
import { HOST } from "./network.ts";

export const PHONE = { width: 450, height: 860 };
export const TV = { width: 1280, height: 760 };
const PATIENCE_MS = 60_000;

const WATCH_FOR_FAULTS = `(window.faults = [], ["error", "unhandledrejection", "securitypolicyviolation"].forEach((kind) =>
  addEventListener(kind, (event) => faults.push(kind + ": " + (event.message ?? event.reason ?? event.blockedURI)))))`;

/** The middle of the control with these words, once it is on top and takes input. */
const placeOf = (words) => `(() => {
  const control = [...document.querySelectorAll("button, label")].find((each) =>
    (each.getAttribute("aria-label") ?? each.textContent).includes(${JSON.stringify(words)}));
  const waiting = ":disabled, [aria-disabled=true]";
  if (!control || control.matches(waiting) || control.querySelector(waiting)) return null;
  control.scrollIntoView({ block: "center" });
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return control.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
})()`;

/** A page in any engine, used with a real pointer and real keys. */
export class Screen {
  engine;
  window;

  static async open(engine, size) {
    return Object.assign(new Screen(), { engine, window: await ENGINES[engine](size) });
  }

  async visit(port, path) {
    await this.window.goto(`http://${HOST}:${port}${path}`);
    await this.window.evaluate(WATCH_FOR_FAULTS);
  }

  faults() {
    return this.window.evaluate("faults");
  }

  async says(words) {
    const onCanvas = await new Tv(this.window).words();
    const all = [...onCanvas, onCanvas.length > 0 ? "" : await this.window.evaluate("document.body.innerText")];
    return all.join(" ").toLowerCase().includes(words.toLowerCase());
  }

  shows(words) {
    return this.waitFor(() => this.says(words), `show "${words}"`);
  }

  drops(words) {
    return this.waitFor(async () => !(await this.says(words)), `stop showing "${words}"`);
  }

  async tap(words, whileDown) {
    // Twice in the same place, so that it has stopped moving.
    let last;
    const isStill = (place) => place && last === (last = JSON.stringify(place));
    await this.waitFor(async () => isStill(await this.window.evaluate(placeOf(words))), `offer "${words}"`);
    await this.window.click(JSON.parse(last), whileDown);
  }

  async fill(label, keys) {
    await this.tap(label);
    await this.window.type(keys);
  }

  async join(name) {
    await this.fill("Your name", name);
    await this.tap("Join the line-up");
    await this.waitFor(() => this.window.evaluate(`!!document.querySelector("header")`), "be seated");
  }

  /** Only if SCREENSHOTS names a folder. */
  async photograph(name) {
    const { SCREENSHOTS } = process.env;
    if (!SCREENSHOTS) return;
    // For animations to end.
    await sleep(2500);
    mkdirSync(SCREENSHOTS, { recursive: true });
    await this.window.screenshot(join(SCREENSHOTS, `${this.engine}-${name}.png`));
  }

  async waitFor(condition, what) {
    const paced = async () => (await condition()) || sleep(40, false);
    try {
      return await until(paced, `${this.engine} to ${what}`, PATIENCE_MS);
    } catch (error) {
      await this.photograph("failure").catch(() => undefined);
      throw error;
    }
  }
}
