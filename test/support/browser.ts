import { chromium } from "playwright-core";
import { until } from "./until.ts";

/** Not localhost, which browsers trust with things that a phone on plain HTTP does not get. */
const HOST = "party.test";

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

  constructor(browser, server) {
    this.browser = browser;
    this.origin = `http://${HOST}:${server.port}`;
  }

  async page(options) {
    const context = await this.browser.newContext({ locale: "en-GB", baseURL: this.origin, ...options });
    this.contexts.push(context);
    context.setDefaultTimeout(20_000);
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

  async tv({ path = "/tv", prepare, ...options } = {}) {
    const page = await this.page({ viewport: { width: 1280, height: 720 }, ...options });
    await prepare?.(page);
    await page.goto(path);
    const tv = new Tv(page);
    await until(async () => (await tv.words()).length > 0, "the TV to draw");
    tv.code = /Room code ([A-Z]+)$/.exec(await tv.narration())[1];
    return tv;
  }

  async phone(path, { prepare, ...options } = {}) {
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

// Kept as text, because the TypeScript loader adds helpers to functions that do not exist in the page.
const LABELS = `(() => {
  const labels = [];
  const walk = (thing) => {
    if (!thing.visible || thing.alpha === 0) return;
    thing.list?.forEach(walk);
    if (!thing.fit || !thing.fit.lines.join("")) return;
    const place = thing.parentContainer.getWorldTransformMatrix();
    const { left, top, width, height } = thing.extent;
    const centre = place.transformPoint(thing.x + left + width / 2, thing.y + top + height / 2);
    const scale = Math.hypot(place.a, place.b);
    labels.push({ text: thing.fit.lines.join(" "), whole: thing.fit.whole, size: thing.fit.size * scale, x: centre.x, y: centre.y,
      width: width * scale, height: height * scale, density: 1 / thing.scaleX, scene: thing.scene.scene.key });
  };
  window.game?.scene.scenes.forEach((scene) => scene.children?.list.forEach(walk));
  return labels;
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

  party() {
    return this.page.evaluate(
      (code) => ({ code, tvToken: localStorage.getItem(`odd-word-out:tv:${code}`) }),
      this.code,
    );
  }
}

export class Phone {
  page;
  name;
  /** What the card said when it was last read. */
  card;

  constructor(page) {
    this.page = page;
  }

  button(name) {
    const scope = this.page.locator("dialog[open], body:not(:has(dialog[open]))");
    return scope.getByRole("button", { name, exact: typeof name === "string" });
  }

  /** Two taps in one place within a moment would count as a double tap, which the page ignores. */
  async tap(name) {
    await this.button(name).click();
  }

  shows(words) {
    return this.page
      .getByText(words)
      .filter({ visible: true })
      .and(this.page.locator(":not(.for-readers)"))
      .first()
      .waitFor();
  }

  async join(name) {
    this.name = name;
    await this.page.getByLabel("Your name").fill(name);
    await this.button("Join the line-up").tap();
    await this.button("Menu").waitFor();
    return this;
  }

  /** Holds the card down, reads it and lets go. */
  async readCard(whileHeld) {
    await this.button(/^Hold to/).hover();
    await this.page.mouse.down();
    this.card = await this.page.locator(".secret").textContent();
    await whileHeld?.();
    await this.page.mouse.up();
    return this.card;
  }

  async giveClue(clue) {
    if (clue) await this.page.getByRole("textbox").fill(clue);
    await this.tap(/That’s my clue|Done/);
    await this.page.getByText("Your turn!").waitFor({ state: "detached" });
  }

  async pick(suspect) {
    await this.page.getByRole("radio", { name: suspect.name }).tap();
  }

  async accuse(suspect) {
    await this.pick(suspect);
    await this.tap(`Accuse ${suspect.name}`);
  }

  async guess(word) {
    await this.page.getByLabel("The word is…").fill(word);
    await this.tap("Final answer");
  }

  async hostControl(name) {
    await this.tap("Host’s controls");
    await this.tap(name);
  }
}

export const speakerAmong = (phones) =>
  until(async () => {
    for (const phone of phones) if (await phone.page.getByText("Your turn!").isVisible()) return phone;
    return null;
  }, "a phone to have the turn");

/** Everyone reads their card and says so. Gives the sides, as the cards tell them. */
export async function readCards(phones) {
  for (const phone of phones) {
    await phone.shows("Your eyes only");
    await phone.readCard();
    await phone.tap("I’ve seen my card");
  }
  const isOdd = ({ card }) => phones.filter((other) => other.card === card).length * 2 < phones.length;
  return { odd: phones.filter(isOdd), table: phones.filter((phone) => !isOdd(phone)) };
}

export async function everyoneSpeaks(phones, clueOf = (phone) => `${phone.name} says so`) {
  for (const _ of phones) {
    const speaker = await speakerAmong(phones);
    await speaker.giveClue(clueOf(speaker));
  }
}

export async function everyoneAccuses(phones, suspect, otherSuspect = phones.find((phone) => phone !== suspect)) {
  for (const phone of phones) await phone.accuse(phone === suspect ? otherSuspect : suspect);
}
