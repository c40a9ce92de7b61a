import assert from "node:assert/strict";
import { loadLocale } from "../../common/locales/text.ts";
import { axeFaults, MEASURE, SMALLEST } from "../support/access.ts";
import { useLivingRoom } from "../support/living-room.ts";
import { awaitedOn, idOf, PRIVATE, secretOf, sharedPhone } from "../support/shared-phone.ts";
import { until } from "../support/until.ts";

const WITH_KEYBOARD = { width: 320, height: 290 };

describe("the phone at 320 px, with less motion", function () {
  const scene = useLivingRoom(this);

  for (const language of ["en", "de", "fr", "es"]) {
    it(`has no ${language === "en" ? "axe violation, " : ""}small target or spill on any screen in ${language} @long`, async () => {
      const text = await loadLocale(language);
      const labels = text.phone;
      const faults = [];
      const table = await scene.puppets(0);
      const open = () =>
        scene.room.phone(`/${table.code}`, { viewport: SMALLEST, reducedMotion: "reduce", locale: language });
      const [host, guest, fan] = [await open(), await open(), await open()];

      async function inspect(screen, { page } = host, words) {
        if (words) await page.getByText(words).first().waitFor({ state: "attached" });
        const found = [...(await page.evaluate(MEASURE)), ...(language === "en" ? await axeFaults(page) : [])];
        faults.push(...found.map((fault) => `${screen}: ${fault}`));
      }
      async function inspectForm(screen, size) {
        const { page } = host;
        await page.setViewportSize(size);
        const field = page.getByRole("textbox").last();
        for (const part of [field, page.locator("[type=submit]")]) {
          const isReachable = await part.evaluate((element) => {
            const { x, y, width, height } = element.getBoundingClientRect();
            return [y + 4, y + height - 4].every((at) => document.elementFromPoint(x + width / 2, at) === element);
          });
          if (!isReachable)
            faults.push(`${screen}: the keyboard or a bar hides ${await part.evaluate((element) => element.tagName)}`);
        }
        await inspect(`${screen}, ${size.height} px high`);
        await page.setViewportSize(SMALLEST);
      }
      async function inspectWithKeyboard(screen) {
        for (const size of [SMALLEST, WITH_KEYBOARD]) await inspectForm(screen, size);
      }
      async function inspectSheet(screen, ...buttons) {
        for (const button of buttons) await host.tap(button);
        await inspect(screen);
        await host.tap(labels.menu.close);
      }
      async function enter(phone, name) {
        await phone.page.getByLabel(text.form.name).fill(name);
        await phone.tap(text.form.submit);
        await phone.button(labels.sheets.menu).waitFor();
      }

      await host.button(labels.join.nextCharacter).waitFor();
      await inspectWithKeyboard("join");
      await host.tap(text.form.submit);
      await inspect("join", host, text.problems["name-missing"]);
      await inspectForm("join, refused", SMALLEST);
      await enter(host, "Wolfgangamadeusmozar");
      await enter(guest, "Bea");
      await fan.tap(text.form.watch);
      await inspect("lobby, too few", host, text.classroom.mends["add-bots"]);
      await table.seat("W".repeat(20));
      await table.tv.act("configure", { game: "infiltrators", amnesiac: true, turnSeconds: 120 });
      for (const summary of await host.page.locator("summary").all()) await summary.click();
      await inspect("host’s lobby", host, text.settings.amnesiac);
      await inspect("guest’s lobby", guest);
      await inspect("audience’s lobby", fan, text.audience.takeSeat);
      await inspectSheet("seats", text.pages.seats, text.seats.manage("Bea"), text.seats.remove("Bea"));
      await inspectSheet("options", text.pages.guards);
      await inspectSheet("rules", labels.sheets.help);
      await inspectSheet("menu", labels.sheets.menu);
      await inspectSheet("invitation", labels.sheets.menu, labels.sheets.invite);
      await host.tap(text.pages.packs);
      await host.page.getByLabel(text.packs.paste).fill("moon,sun\nmoon,star\ntea,");
      await host.tap(text.packs.check);
      await host.page.getByLabel(text.packs.name).waitFor();
      await inspectSheet("own packs");

      await table.deal();
      // The host is dealt the Amnesiac, so as to see the guess.
      const hostsSeat = await host.puppet(scene.server.url, table.code);
      await until(
        async () => (await hostsSeat.sync(), !hostsSeat.secret.word) || (await table.tv.act("dealAgain"), false),
      );
      await inspect("card covered", host, labels.card.title);
      await host.tap(labels.card.show);
      await inspect("card", host, text.games.infiltrators.blankCard.advice);
      await table.tv.act("skip");
      await inspect("your turn", host, labels.turn.typeIt);
      await inspectWithKeyboard("your turn");
      await hostsSeat.act("clue", { text: "Donaudampfschifffahrtsgesellschaft WWWWW" });
      await inspect("waiting", host, "Donaudampf");
      await inspectSheet("host’s controls", labels.sheets.host, text.controls.abandon);
      await inspectSheet("clues", labels.sheets.menu, labels.sheets.clues);
      await table.tv.act("openVote");
      await host.pick({ name: "WWW" + "W".repeat(17) });
      await inspect("ballot");
      await inspect("audience’s ballot", fan, text.audience.advice);

      await table.players[0].act("vote", { seatId: hostsSeat.id });
      await table.tv.act("pause", { paused: true });
      await table.tv.act("reveal");
      await inspect("count", host, labels.lookUp);
      await table.tv.act("skip");
      await inspect("unmasked", guest, text.roles.amnesiac);
      await table.tv.act("skip");
      await table.tv.act("pause", { paused: false });
      await inspect("guess", host, labels.guess.advice);
      await inspectWithKeyboard("guess");
      await hostsSeat.act("guess", { text: "W".repeat(40) });
      await table.skipReveal();
      await inspect("result", host, text.wordWas);
      await inspect("audience’s result", fan, text.wordWas);
      await table.tv.act("podium", { shown: true });
      await inspect("podium", host, text.controls.newEvening);
      assert.deepEqual(faults, []);
    });
  }

  it("hands over a look, a tip and a changed ballot, with the whole table on it and no axe violation @long", async () => {
    const text = await loadLocale("de");
    const { sharing } = text;
    const table = await scene.puppets(0);
    const names = ["Ann", "Urgroßmutter Hedwig", "Cat", "Dan", "Eve", "Fay", "Gus"];
    const options = { viewport: SMALLEST, reducedMotion: "reduce", locale: "de" };
    const { phone, puppet } = await sharedPhone(scene.room, table, names, options);
    const { page } = phone;
    const claim = (name) => phone.tap(sharing.iAm(name));
    async function check(name, shown) {
      await page.locator(shown).first().waitFor();
      assert.deepEqual([name, ...(await page.evaluate(MEASURE)), ...(await axeFaults(page))], [name]);
    }
    const everyone = async (action, fields = (_id) => ({})) => {
      for (const id of (await table.look()).order) await puppet.act(action, { ...fields(id), for: id });
    };

    await phone.tap(sharing.addSomeone);
    await phone.tap(names[1]);
    await phone.tap(sharing.move);
    await check("people", "dialog .invite");
    await phone.tap(text.phone.menu.close);
    await table.tv.act("guard", { inspector: false });
    await table.deal({ game: "infiltrators", clues: "spoken", talkSeconds: 180 });
    await phone.tap(names[1]);
    await check("hand-over", ".hand-over .primary:enabled");
    await claim(names[1]);
    await phone.tap(text.phone.card.show);
    await check("card", ".card-face");
    const { word } = secretOf(puppet, names[1]);
    await phone.confirm(sharing.unknownWord.label);
    assert.equal(await awaitedOn(phone), "Ann");
    await puppet.sees((view) => view.notice.kind === "word-unknown");
    assert.notEqual(secretOf(puppet, names[1]).word, word);

    await everyone("ready");
    await check("spoken", "main .placard:not([aria-hidden])");
    await phone.tap(text.phone.turn.done);
    await puppet.sees((view) => view.speakerId === idOf(puppet, names[1]));
    await phone.tap(sharing.errandsTitle);
    await check("errands", "dialog .row");
    await phone.tap(sharing.errands.card("Cat"));
    await claim("Cat");
    await phone.tap(text.phone.card.show);
    await check("look", ".card-face");
    assert.equal(await page.locator(".secret").textContent(), secretOf(puppet, "Cat").word);
    await phone.tap(sharing.putAway);
    await page.locator(PRIVATE).first().waitFor({ state: "detached" });

    // Someone with the commonest word goes out, so that there is a second round.
    const holders = (name) => names.filter((other) => secretOf(puppet, other).word === secretOf(puppet, name).word);
    const [out, voter, suspect, other] = holders(names.find((name) => holders(name).length > 3));
    await table.tv.act("openVote");
    await puppet.act("vote", { seatId: idOf(puppet, suspect), for: idOf(puppet, voter) });
    await check("vote", ".faces :disabled");
    await phone.tap(sharing.errandsTitle);
    await phone.tap(sharing.errands.vote(voter));
    await claim(voter);
    await phone.pick({ name: out });
    await phone.tap(text.phone.vote.change(out));
    await page.locator(".hand-over").waitFor();
    await table.tv.act("reveal");
    await table.skipReveal();

    await phone.tap(sharing.tipOffer(out));
    await claim(out);
    await phone.pick({ name: other });
    await check("tip", ".cell");
    await page.locator(".footer .danger").click();
    await page.locator(".cell").waitFor({ state: "detached" });
    await puppet.sync();
    assert.equal(secretOf(puppet, out).tip, idOf(puppet, other));
    await everyone("clue");
    await check("talk", ".pointer");

    // A latecomer hosts without playing, while a tap on the board speaks for someone else.
    await puppet.act("addGuest", { name: "Opa" });
    await phone.shows(sharing.watching(["Opa"]));
    await table.tv.act("makeHost", { seatId: idOf(puppet, "Opa") });
    await phone.tap(text.phone.sheets.host);
    await phone.tap(new RegExp(`^${text.pages.seats}`));
    await page.getByRole("switch", { name: text.classroom.sitOut }).click();
    await puppet.sees(({ seats, hostId }) => seats[hostId].bench === "resting");
    await phone.tap(text.phone.menu.close);
    await table.tv.act("abandon");
    await phone.shows(`Opa · ${text.classroom.why.resting}`);
    await check("bench", ".banner.bench");
    await table.disperse();
  });

  it("has no axe violation on the TV’s page, with its menu open or not", async () => {
    const tv = await scene.room.tv();
    assert.deepEqual(await axeFaults(tv.page), []);
    await tv.choose("Your own packs");
    await tv.page.getByLabel("Paste a list").waitFor();
    assert.deepEqual(await axeFaults(tv.page), []);
  });
});
