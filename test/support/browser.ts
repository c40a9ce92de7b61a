// @ts-nocheck -- The benchmarks borrow this, and tests have no types.
import { chromium } from "playwright-core";
import { WORD_GAMES } from "../../common/protocol/vocabulary.ts";
import { Phone } from "./phone.ts";
import { Tv } from "./tv.ts";
import { until } from "./until.ts";

/** Not localhost, which browsers trust with things that a phone on plain HTTP does not get. */
const HOST = "party.test";

/** A new control ignores input for a moment. A test that is not about that need not sit through each one. */
const WAKE_AT_ONCE = `new MutationObserver((changes) => changes.forEach(({ target }) => target.removeAttribute("aria-disabled")))
  .observe(document, { subtree: true, attributeFilter: ["aria-disabled"] })`;

/** With no GPU, drawing the TV sixty times a second is most of what a test costs. */
const FEW_FRAMES = `window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 100);
  window.cancelAnimationFrame = (frame) => clearTimeout(frame)`;

/** A test that is not about the talk need not sit through it, and no test of a night may draw a game that it cannot play. */
const NO_TALK = `{
  const send = fetch;
  window.fetch = (path, init) =>
    send(path, path === "/api/parties" ? { ...init, body: JSON.stringify({ ...JSON.parse(init.body), talkSeconds: 0, mix: ${JSON.stringify(WORD_GAMES)} }) } : init);
}`;

export function launchBrowser(args = []) {
  return chromium.launch({
    executablePath: process.env.CHROME_PATH,
    args: [
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      "--no-proxy-server",
      "--disable-quic",
      "--disable-gpu",
      ...args,
    ],
  });
}

/** The pages of one test, each in a browser profile of its own, and everything that went wrong in them. */
export class LivingRoom {
  faults = [];
  contexts = [];
  browser;
  origin;
  fewFrames = false;
  /** Parties that these pages make keep the talk and the mix that the pages ask for. */
  talks = false;

  constructor(browser, server) {
    this.browser = browser;
    this.origin = `http://${HOST}:${server.port}`;
  }

  /** With `settles`, new controls take their real time to wake. */
  async page({ settles = false, ...options }: Record<string, unknown> = {}) {
    const context = await this.browser.newContext({ locale: "en-GB", baseURL: this.origin, ...options });
    this.contexts.push(context);
    context.setDefaultTimeout(20_000);
    if (!settles) await context.addInitScript(WAKE_AT_ONCE);
    if (!this.talks) await context.addInitScript(NO_TALK);
    const page = await context.newPage();
    const checkOrigin = (url) =>
      url.startsWith("data:") ||
      new URL(url).host === new URL(this.origin).host ||
      this.faults.push(`Request to ${url}`);
    page.on("request", (request) => checkOrigin(request.url()));
    page.on("websocket", (socket) => checkOrigin(socket.url()));
    page.on("pageerror", (error) => this.faults.push(`Page error: ${error.stack}`));
    // A refused join or a server that is down is logged by the browser itself, and is not the page's fault.
    page.on("console", (message) => {
      const isNetwork = /^(Failed to load resource|WebSocket connection)/.test(message.text());
      if (message.type() === "error" && !isNetwork) this.faults.push(`Console: ${message.text()}`);
    });
    return page;
  }

  /** With nothing loaded yet. */
  async tvPage(options = {}) {
    const page = await this.page({ viewport: { width: 1280, height: 720 }, ...options });
    if (this.fewFrames) await page.addInitScript(FEW_FRAMES);
    return page;
  }

  async tv({ path = "/tv", prepare, ...options }: Record<string, unknown> = {}) {
    const page = await this.tvPage(options);
    await prepare?.(page);
    await page.goto(path);
    const tv = new Tv(page);
    await until(async () => (await tv.words()).length > 0, "the TV to draw");
    tv.code = /([A-Z]{4})$/.exec(await tv.narration())[1];
    return tv;
  }

  async phone(path, { prepare, ...options }: Record<string, unknown> = {}) {
    const page = await this.page({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true, ...options });
    await prepare?.(page);
    await page.goto(path);
    return new Phone(page);
  }

  async guests(code, names, options) {
    const phones = [];
    for (const name of names) phones.push(await (await this.phone(`/${code}`, options)).join(name));
    return phones;
  }

  async close() {
    await Promise.all(this.contexts.map((context) => context.close()));
  }
}
