import assert from "node:assert/strict";
import { loadLocale } from "../../common/locales/text.ts";
import { axeFaults, MEASURE, SMALLEST } from "../support/access.ts";
import { useLivingRoom } from "../support/living-room.ts";
import { LONG, USUAL, WIDEST } from "../support/long-words.ts";
import { phoneScreens } from "../support/phone-screens.ts";
import { stagedPhone } from "../support/staged-phone.ts";

const CUT_CARD = `(() => {
  const [card, line] = [".card-face", ".power-line"].map((part) => document.querySelector(part));
  return [
    card.getBoundingClientRect().top + scrollY < document.querySelector(".top").offsetHeight && "the card is under the header",
    line.scrollHeight > line.clientHeight && "the power does not fit its line",
  ].filter(Boolean);
})()`;

/** The place, size and colours of everything on the page. */
const BOXES = `[...document.body.querySelectorAll("*")].map((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const { color, background, border, font, fill } = getComputedStyle(element);
  return [element.tagName, x, y, width, height, color, background, border, font, fill].join(" ");
})`;

/** Screens that differ from another only in a word or two, and those that do so for axe. */
const ALIKE =
  /^(card, (no|avenger|jester)|title card, (first|aud|av|jester|mime)|talk, opening|standings, guest|podium$)/;
const AXED_ALIKE =
  /^(card, (mime|judge)|title card, lov|reveal, (av|ju|lov)|choice, (j|w)|clues|standings, (host|aud)|talk, (r|l)|lobby,|cells$)/;

const seven = (words) => ({ ...words, names: words.names.slice(0, 7) });
const screensOf = (words) => phoneScreens(words.names, words);

describe("a phone’s talk, twists and night @long", function () {
  const scene = useLivingRoom(this);
  const still = { viewport: SMALLEST, reducedMotion: "reduce" };

  /** The phone of a puppet's seat. */
  async function phoneOf(table, puppet) {
    const keep = (page) =>
      page.addInitScript(`localStorage.setItem("odd-word-out:seat:${table.code}", "${puppet.options.token}")`);
    return scene.room.phone(`/${table.code}`, { prepare: keep });
  }
  const named = (table, { id }) => table.tv.view.seats[id];

  for (const [language, words] of Object.entries({ en: seven(USUAL), de: LONG, fr: seven(LONG), es: WIDEST })) {
    it(`fits 320 px with ${words.names.length} players in ${language}${language === "en" ? ", with no axe violation" : ""}`, async () => {
      const text = await loadLocale(language);
      const options = { ...still, locale: language };
      const [player, fan] = await Promise.all(
        [false, true].map((watching) => stagedPhone(scene.room, { ...options, watching })),
      );
      const faults = [];
      for (const [name, screen] of Object.entries(screensOf(words))) {
        if (ALIKE.test(name)) continue;
        const phone = screen.seatId ? player : fan;
        const isCard = name.startsWith("card");
        await phone.stage(screen);
        if (isCard) await phone.button(text.phone.card.show).dispatchEvent("click");
        const found = [
          ...(await phone.page.evaluate(MEASURE)),
          ...(isCard && words !== WIDEST ? await phone.page.evaluate(CUT_CARD) : []),
          ...(language === "en" && !AXED_ALIKE.test(name) ? await axeFaults(phone.page) : []),
        ];
        if (isCard) await phone.button(text.phone.card.hide).dispatchEvent("click");
        faults.push(...found.map((fault) => `${name}: ${fault}`));
      }
      assert.deepEqual(faults, []);
    });
  }

  it("has the same boxes and colours with a secret power as without, and the same page while the card is closed", async () => {
    const phone = await stagedPhone(scene.room, still);
    const screens = screensOf(seven(LONG));
    async function looks(screen, power, partnerId) {
      const { view, seatId } = structuredClone(screen);
      Object.assign(view.seats[seatId].secret, { power, partnerId });
      await phone.stage({ ...screen, view });
      const closed = await phone.page.locator("body").innerHTML();
      await phone.button("Show the card without holding").dispatchEvent("click");
      const open = await phone.page.evaluate(BOXES);
      const line = await phone.page.locator(".power-line").textContent();
      await phone.button("Hide the card").dispatchEvent("click");
      return { page: { closed, open }, line };
    }
    for (const [power, told] of Object.entries({
      lover: /^You love Uncle/,
      avenger: /^You are the Av/,
      jester: /^You are the J/,
    })) {
      const deal = screens[`card, ${power}`];
      const talk = { ...screens.talk, view: { ...screens.talk.view, twist: deal.view.twist } };
      for (const screen of [deal, talk]) {
        // Once first, since a card that has been seen lights its button.
        await looks(screen, "", "");
        const without = await looks(screen, "", "");
        const holder = await looks(screen, power, power === "lover" ? screen.view.lineup[1] : "");
        assert.match(holder.line, told);
        assert.doesNotMatch(without.line, told);
        assert.deepEqual(holder.page, without.page);
      }
    }
  });

  it("has the same page whomever a tip names, while the card is closed", async () => {
    const phone = await stagedPhone(scene.room, still);
    const screen = structuredClone(screensOf(seven(USUAL))["cells, tip given"]);
    const pages = new Set();
    for (const tip of screen.view.order) {
      screen.view.seats[screen.seatId].secret.tip = tip;
      await phone.stage(screen);
      await phone.shows("Your tip is sealed");
      pages.add(await phone.page.locator("body").innerHTML());
    }
    assert.equal(pages.size, 1);
  });

  it("names no word after Paranoia, and says at the result that the Jester won", async () => {
    const phone = await stagedPhone(scene.room, still);
    const screens = screensOf(seven(USUAL));
    await phone.stage(screens["result, paranoia"]);
    await phone.shows("Nobody had a word");
    assert.doesNotMatch(await phone.page.locator("main").textContent(), /The word was/);
    const screen = structuredClone(screens["result of a case"]);
    const jester = Object.assign(screen.view.seats[screen.seatId], { jested: true });
    await phone.stage(screen);
    await phone.shows(`${jester.name} fooled you!`);
  });

  it("ranks nobody who has no point, and gives no step to only some of those who share it", async () => {
    const phone = await stagedPhone(scene.room, still);
    const screens = screensOf(seven(USUAL));
    await phone.stage(screens["result, no points"]);
    assert.deepEqual(await phone.page.locator(".rank").allTextContents(), Array(7).fill(""));
    for (const [scores, steps] of [
      [[9, 7, 5, 3, 0, 0, 0], "2 1 3"],
      [[9, 5, 5, 5, 3, 2, 1], "1"],
      [[9, 9, 9, 9, 3, 2, 1], "1"],
    ]) {
      const screen = structuredClone(screens.podium);
      screen.view.seatOrder.forEach((id, place) => (screen.view.seats[id].score = scores[place]));
      await phone.stage(screen);
      assert.equal((await phone.page.locator(".place").allTextContents()).join(" "), steps);
    }
  });

  it("plays a night’s first case with no TV: title card, pointing, a reaction and the points, through reloads", async () => {
    const table = await scene.puppets(4);
    const [ann, bob] = table.players;
    const phone = await phoneOf(table, ann);
    await phone.tap(/^3 cases/);
    await table.tv.act("configure", { talkSeconds: 180, game: "impostor" });
    await table.tv.drop();
    table.tv = await ann.rejoin();
    // Both taps are on their way before the server has answered the first.
    await phone.button("Start the night").evaluate((button) => [button.click(), button.click()]);
    await phone.shows("Case 1 of 3");
    await phone.shows("Your eyes only");
    assert.deepEqual(await phone.page.locator(".refusal").allTextContents(), []);
    await table.everyoneReady();
    await table.everyoneSpeaks();

    await phone.point(named(table, bob));
    await bob.sees((view) => view.seats[ann.id].pointsAt === bob.id);
    await bob.act("point", { seatId: ann.id });
    await phone.page.locator(".for-readers", { hasText: "Bob points at Ann" }).waitFor();
    await phone.page.reload();
    await phone.shows("Bob points at you!");
    await phone.page.getByRole("button", { name: /Bob.*Suspected by Ann/, pressed: true }).tap();
    await bob.sees((view) => view.seats[ann.id].pointsAt === "");
    const floated = phone.page.locator(".floats .avatar").waitFor({ state: "attached" });
    await bob.act("react", { reaction: "gasp" });
    await floated;
    await phone.tap("Ready to vote");
    await phone.shows("1 of 4 ready.");
    await phone.tap("Vote now");

    await bob.sees((view) => view.phase === "vote");
    await table.look();
    const [impostor] = table.odd();
    await table.everyoneAccuses(impostor);
    await table.skipReveal();
    await impostor.act("guess", { text: "qq" });
    await table.skipReveal();
    await table.tv.act("standings", { shown: true });
    await phone.page.reload();
    await phone.button("Deal case 2").waitFor();
    assert.deepEqual(
      await phone.page.locator(".receipt dl div").allTextContents(),
      impostor === ann ? [] : ["Win+2", "Right ballot+1"],
    );
    assert.deepEqual(await phone.page.locator(".score").allTextContents(), ["3", "3", "3", "0"]);
  });

  it("lets the Avenger take someone along, and then tip from the cells, through reloads", async () => {
    const table = await scene.puppets(8);
    await table.deal({ game: "infiltrators", infiltrators: 2, twists: ["avenger"], turnSeconds: 0 });
    const avenger = table.players.find((player) => player.secret.power === "avenger");
    const [victim, suspect] = table.players.filter((player) => player !== avenger && !table.odd().includes(player));
    await table.everyoneReady();
    await table.everyoneSpeaks();
    await table.everyoneAccuses(avenger);
    await table.skipReveal();

    const phone = await phoneOf(table, avenger);
    await phone.pick(named(table, victim));
    await phone.tap(`Take ${named(table, victim).name} along`);
    await table.tv.sees((view) => view.seats[victim.id].outBy === "avenger");
    await table.skipReveal();
    await phone.shows("Tip from the cells");
    await phone.pick(named(table, suspect));
    // The pencil mark outlasts the turns, and the change of phase.
    await table.everyoneSpeaks();
    await phone.shows("Who’s bluffing?");
    await phone.tap(`Name ${named(table, suspect).name}`);
    await phone.shows("Your tip is sealed");
    assert.equal(await phone.page.locator(".chosen, .pencilled, :checked").count(), 0);
    await phone.page.reload();
    await phone.shows("Your tip is sealed");
    await phone.readCard(() => phone.shows(`Your tip: ${named(table, suspect).name}`));
    await table.tv.act("abandon");
    await phone.shows(`Tip from the cells: ${named(table, suspect).name} · Wrong`);
  });
});
