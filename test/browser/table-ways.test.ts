import assert from "node:assert/strict";
import { axeFaults, MEASURE, SMALLEST } from "../support/access.ts";
import { faultsOf } from "../support/layout-faults.ts";
import { useLivingRoom } from "../support/living-room.ts";
import { LONG, USUAL, WIDEST } from "../support/long-words.ts";
import { stagedPhone } from "../support/staged-phone.ts";
import { waysScreens } from "../support/ways-screens.ts";

describe("clues at once and the open vote @long", function () {
  const scene = useLivingRoom(this);
  const small = { viewport: { width: 640, height: 360 }, reducedMotion: "reduce" };

  /** A TV, a host on a phone, and three puppets, with the cards read. */
  async function dealtWith(settings) {
    const tv = await scene.room.tv(small);
    const table = await scene.puppets(0, tv);
    const host = await (await scene.room.phone(`/${table.code}`)).join("Ann");
    for (const name of ["Bob", "Cat", "Dan"]) await table.seat(name);
    await table.deal({ game: "one-word-unites", ...settings });
    await table.tv.act("skip");
    return { tv, table, host };
  }

  it("has everyone type together, and shows no clue until the last is in", async () => {
    const { tv, table, host } = await dealtWith({ cluesAtOnce: true });
    await host.page.getByLabel("Your clue").fill("qq Ann");
    await table.players[0].act("clue", { text: "qq Bob" });
    await host.shows("1 of 4 written");
    await host.tap("That’s my clue");
    await host.shows("Your clue is in");
    await tv.shows("2 of 4 written");
    assert.doesNotMatch([...(await tv.words()), await host.page.textContent("body")].join(), /qq/);

    for (const player of table.players.slice(1)) await player.act("clue", { text: `qq ${player.options.name}` });
    await table.tv.act("pause", { paused: true });
    const { phase, clues } = await table.look();
    assert.equal(phase, "turning");
    const shown = clues.map(({ text }) => text);
    await Promise.all([tv.shows(shown.at(-1)), host.shows(shown.at(-1))]);
    assert.deepEqual((await tv.words()).filter((words) => words.startsWith("qq")).toSorted(), shown.toSorted());
    assert.equal(await host.page.locator(".turned li").count(), shown.length);
  });

  it("takes a tie from the host's phone, and the revote from the TV's remote", async () => {
    const { tv, table, host } = await dealtWith({ voting: "open" });
    await table.tv.act("openVote");
    for (const name of ["Bob", "Cat"]) await host.page.getByRole("checkbox", { name }).tap();
    await host.confirm("A tie between 2");
    await tv.shows("Bob and Cat are level on fingers");
    await table.skipReveal();
    await host.button("Start the count").waitFor();

    await tv.shows("Start the count");
    await tv.settled();
    await tv.press("Enter");
    await tv.shows("Tick who had most");
    await tv.choose("Tick who had most", "Cat", "Accuse Cat", "Accuse Cat");
    await table.tv.sees(({ events }) => events.some(({ kind }) => kind === "accused"));
    assert.equal(table.tv.view.events.find(({ kind }) => kind === "accused").seatId, table.players[1].id);
  });

  for (const { language, players, words } of [
    { language: "en", players: 3, words: USUAL },
    { language: "de", players: 20, words: LONG },
    { language: "fr", players: 8, words: LONG },
    { language: "es", players: 20, words: WIDEST },
  ]) {
    it(`fits the TV and a 320 px phone with ${players} players in ${language}`, async () => {
      const [tv, phone] = await Promise.all([
        scene.room.tv({ ...small, locale: language }),
        stagedPhone(scene.room, { viewport: SMALLEST, reducedMotion: "reduce", locale: language }),
      ]);
      const faults = [];
      for (const [name, screen] of Object.entries(waysScreens(words.names.slice(0, players), { ...words, language }))) {
        if (language !== "en" && /ready|three|accused|result/.test(name)) continue;
        const labels = await tv.present(screen.view, { now: screen.now, isHost: true });
        const found = faultsOf(labels);
        for (const seat of /writing|entering/.test(name) ? [screen.host, screen.guest] : [screen.host]) {
          await phone.stage(seat);
          found.push(...(await phone.page.evaluate(MEASURE)));
          if (language === "en" && /writing|turning|three|entering/.test(name))
            found.push(...(await axeFaults(phone.page)));
        }
        const beat = language === "en" && { three: /^3$/, point: /^Point!$/i }[name];
        if (beat) {
          assert.ok(
            labels.some(({ text }) => beat.test(text)),
            `the TV does not show ${beat}`,
          );
          assert.match(await phone.page.textContent(".finger-count"), beat);
          assert.match(await phone.page.textContent("[aria-live=assertive]"), beat);
        }
        faults.push(...found.map((fault) => `${name}: ${fault}`));
      }
      assert.deepEqual(faults, []);
    });
  }
});
