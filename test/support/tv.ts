// @ts-nocheck -- The benchmarks borrow this, and tests have no types.
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { until } from "./until.ts";

// Kept as text, because the TypeScript loader adds helpers to functions that do not exist in the page.
const LABELS = `(() => {
  const labels = [];
  const walk = (thing) => {
    if (!thing.visible || thing.alpha === 0) return;
    thing.list?.forEach(walk);
    if (!thing.fit || !thing.fit.lines.join("")) return;
    const place = thing.parentContainer.getWorldTransformMatrix();
    let { left, top, width, height } = thing.extent;
    const centre = place.transformPoint(thing.x + left + width / 2, thing.y + top + height / 2);
    // Text that scrolls takes only the part of its window that it is in.
    let pane = thing.parentContainer;
    while (pane && !pane.window) pane = pane.parentContainer;
    if (pane) {
      const edge = pane.getWorldTransformMatrix().tx;
      const [from, to] = [centre.x - width / 2, centre.x + width / 2].map((x) => Math.min(edge + pane.window, Math.max(edge, x)));
      [centre.x, width] = [(from + to) / 2, to - from];
    }
    const scale = Math.hypot(place.a, place.b);
    labels.push({ text: thing.fit.lines.join(" "), broken: thing.fit.broken, squeeze: thing.fit.squeeze, size: thing.fit.size * scale, x: centre.x, y: centre.y,
      width: width * scale, height: height * scale, density: 1 / thing.scaleX, scene: thing.scene.scene.key });
  };
  window.game?.scene.getScenes().forEach((scene) => scene.children.list.forEach(walk));
  return labels;
})()`;

const CENSUS = `(() => {
  const within = (things) => things.flatMap((thing) => [thing, ...within(thing.list ?? [])]);
  const sum = (count) => game.scene.getScenes(false).reduce((total, scene) => total + count(scene), 0);
  return {
    objects: sum((scene) => within(scene.children.list).length),
    tweens: sum((scene) => scene.tweens.getTweens().filter((tween) => !tween.isDestroyed()).length),
    timers: sum(({ time }) => time._active.length + time._pendingInsertion.length),
    emitters: sum((scene) => within(scene.children.list).filter((thing) => thing.type === "ParticleEmitter" && thing.emitting).length),
    textures: game.textures.getTextureKeys().length,
  };
})()`;

export class Tv {
  page;
  code;

  constructor(page) {
    this.page = page;
  }

  /** Every piece of text on the canvas, with its size and place at 1080p. */
  labels() {
    return this.page.evaluate(LABELS);
  }

  /**
   * Hands the TV a view, `now` or just before its wait runs out, in place of the one from its server, and draws one frame. From
   * then on the only frames are those of `frames`. A `fresh` TV shows it as if the page had just loaded.
   */
  async present(view, { fresh = true, now = Math.max(view.deadline - 50, 10000), ...state } = {}) {
    const addresses = ["http://192.168.178.123:2567", "http://10.0.0.2:2567"];
    const shown = { view: { ...view, notice: { ...view.notice, at: 0 } }, addresses, isLive: true, refusal: "" };
    await this.page.evaluate(`{
      const state = ${JSON.stringify({ ...shown, language: view.settings.language, ...state })};
      const director = game.scene.getScene("director");
      game.loop.sleep();
      for (const button of document.querySelectorAll(".play-here, .invite-tag")) button.hidden = state.view.phase !== "lobby";
      window.serverTime = ${now};
      director.feed = { latest: () => state, now: () => serverTime };
      for (const scene of game.scene.getScenes()) if (scene.feed) scene.feed = director.feed;
      if (${fresh}) director.reset();
    }`);
    await this.frames(1);
    return this.labels();
  }

  /** Runs frames `gap` milliseconds apart, by a clock that moves only with them, and draws the last. */
  frames(count, gap = 16) {
    return this.page.evaluate(`{
      window.frameTime ??= Date.now();
      Date.now = () => frameTime;
      for (let left = ${count}; left > 0; left -= 1) game[left > 1 ? "headlessStep" : "step"]((frameTime += ${gap}), ${gap});
    }`);
  }

  /** Lets the server's time pass too, for a view that it was handed. */
  passes(ms, gap = 50) {
    return this.page.evaluate(`{
      for (let left = ${ms / gap}; left > 0; left -= 1) {
        serverTime += ${gap};
        game[left > 1 ? "headlessStep" : "step"]((frameTime += ${gap}), ${gap});
      }
    }`);
  }

  /** Puts the show's clock forward, on a page that still follows its server. */
  hurry(ms) {
    return this.page.evaluate(`{
      const { feed } = game.scene.getScene("director");
      const { now } = feed;
      feed.now = () => now() + ${ms};
    }`);
  }

  /** What every scene holds, running or not, and the game's textures. */
  census() {
    return this.page.evaluate(CENSUS);
  }

  async words() {
    return (await this.labels()).map((label) => label.text);
  }

  shows(pattern) {
    const wanted = (words) =>
      typeof pattern === "string" ? words.toLowerCase().includes(pattern.toLowerCase()) : pattern.test(words);
    return until(async () => (await this.words()).some(wanted), `the TV to show ${pattern}`);
  }

  narration() {
    return this.page.locator("#narration").textContent();
  }

  press(key) {
    return this.page.keyboard.press(key);
  }

  /** What a phone's camera would read from the screen, or undefined. */
  async scan() {
    const { data, width, height } = PNG.sync.read(await this.page.screenshot());
    return jsQR(new Uint8ClampedArray(data), width, height)?.data;
  }

  /** Until the keys, or the focused control of the menu, would be heeded. */
  settled() {
    return until(
      () =>
        this.page.evaluate(
          `!(document.querySelector("[role=dialog] :focus") ?? document.getElementById("show")).hasAttribute("aria-disabled")`,
        ),
      "the keys to wake",
    );
  }

  /** Walks the focus to this control with a remote's arrows. */
  async steerTo(control) {
    for (let presses = 0; presses < 60; presses += 1) {
      const arrow = await control.evaluate((target) => {
        if (target === document.activeElement) return null;
        const [from, to] = [document.activeElement, target].map((element) => element.getBoundingClientRect());
        if (to.top >= from.bottom - 1) return "ArrowDown";
        if (to.bottom <= from.top + 1) return "ArrowUp";
        return to.left > from.left ? "ArrowRight" : "ArrowLeft";
      });
      if (!arrow) return;
      await this.press(arrow);
    }
    throw new Error(`The arrows do not lead to ${control}`);
  }

  /** Opens the menu with an arrow key, and follows these choices with a remote's arrows and OK. */
  async choose(...labels) {
    const menu = this.page.getByRole("dialog");
    if (!(await menu.isVisible())) await this.press("ArrowDown");
    for (const name of labels) {
      await this.steerTo(menu.getByRole("button", { name }).or(menu.getByRole("switch", { name })).first());
      await this.settled();
      await this.press("Enter");
    }
  }

  party() {
    return this.page.evaluate(
      (code) => ({ code, tvToken: localStorage.getItem(`odd-word-out:tv:${code}`) }),
      this.code,
    );
  }
}
