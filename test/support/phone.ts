// @ts-nocheck -- The benchmarks borrow this, and tests have no types.
import { Puppet } from "./puppet.ts";
import { until } from "./until.ts";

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

  /** Points at a suspect during talk, or stops. */
  async point(suspect) {
    await this.page.locator(".board button", { has: this.page.getByText(suspect.name, { exact: true }) }).tap();
  }

  /** Unfolds the settings, in the lobby or in their sheet. */
  async moreSettings() {
    await this.page.locator("summary", { hasText: "More settings" }).click();
  }

  async guess(word) {
    await this.page.getByLabel("The word is…").fill(word);
    await this.tap("Final answer");
  }

  /** A second, bare connection to this phone's seat. */
  async puppet(url, code) {
    return Puppet.join(url, {
      code,
      token: await this.page.evaluate((key) => localStorage.getItem(key), `odd-word-out:seat:${code}`),
    });
  }

  /** Taps a control that asks first, and says yes. */
  async confirm(name) {
    await this.tap(name);
    await this.button(name).and(this.page.locator(".confirm *")).click();
  }

  async hostControl(name, { asks = false } = {}) {
    await this.tap("Host’s controls");
    await (asks ? this.confirm(name) : this.tap(name));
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

export async function everyoneSpeaks(phones, clueOf) {
  for (const _ of phones) {
    const speaker = await speakerAmong(phones);
    await speaker.giveClue(clueOf(speaker));
  }
}

export async function everyoneAccuses(phones, suspect, otherSuspect = phones.find((phone) => phone !== suspect)) {
  for (const phone of phones) await phone.accuse(phone === suspect ? otherSuspect : suspect);
}
