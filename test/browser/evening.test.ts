import assert from "node:assert/strict";
import { useLivingRoom } from "../support/living-room.ts";
import { MARKED_WORDS, markedPackFlags } from "../support/packs.ts";
import { everyoneAccuses, everyoneSpeaks, readCards, speakerAmong } from "../support/phone.ts";
import { until } from "../support/until.ts";

describe("an evening in the browser", function () {
  const scene = useLivingRoom(this, markedPackFlags());

  it("gives a TV and four phones a match of each game, and then the next deal @long", async () => {
    const tv = await scene.room.tv();
    const invitation = await until(() => tv.scan());
    assert.equal(invitation, `${scene.room.origin}/${tv.code}`);
    const phones = await scene.room.guests(tv.code, ["Ann", "Bob", "Cat", "Dan"]);
    const [host] = phones;
    assert.equal(await host.page.evaluate(() => isSecureContext), false);
    await tv.shows("Dan");
    // A real word could be on the screen for another reason, as "cat" is.
    await (await scene.puppets(0, tv)).tv.act("configure", { packs: ["extra/marked"] });
    const points = Object.fromEntries(phones.map(({ name }) => [name, 0]));

    async function assertNoSecretOnTv() {
      assert.equal([...(await tv.words()), await tv.narration()].join().toLowerCase().match(MARKED_WORDS), null);
    }
    async function playToTheVote() {
      const sides = await readCards(phones);
      assert.equal(sides.odd.length, 1);
      await everyoneSpeaks(phones, (phone) => `qq${phone.name}`);
      await tv.shows("bluffing");
      for (const { name } of phones) await tv.shows(`qq${name}`);
      await assertNoSecretOnTv();
      return sides;
    }
    async function expectResult(headline, winners, word) {
      await Promise.all([tv.shows(headline), ...phones.map((phone) => phone.shows(headline))]);
      await tv.shows(word);
      for (const { name } of winners) points[name] += 1;
      for (const phone of phones) {
        await phone.shows(winners.includes(phone) ? "You take a point!" : "No point for you");
        assert.equal(
          await host.page.locator(".row:has(.rank)", { hasText: phone.name }).locator(".score").textContent(),
          `${points[phone.name]}`,
        );
      }
    }
    async function dealNext(game) {
      await host.tap("Game and settings");
      await host.tap(new RegExp(`^${game}`));
      await tv.shows(`Next: ${game}`);
      await host.tap("Close");
      await host.tap("Deal the next match");
    }

    await host.tap("Start the match");
    await tv.shows("How to play Impostor");
    let { odd, table } = await playToTheVote();
    assert.equal(odd[0].card, "impostor");
    await table[0].accuse(odd[0]);
    await tv.shows("1 of 4 voted");
    await everyoneAccuses([...table.slice(1), odd[0]], odd[0], table[0]);
    await tv.shows("Not over yet");
    await odd[0].shows("One last guess");
    await assertNoSecretOnTv();
    await odd[0].guess("qqwrong");
    await expectResult("The table wins!", table, table[0].card);

    await dealNext("One Word Unites");
    ({ odd, table } = await playToTheVote());
    for (const [voter, suspect] of [
      [odd[0], table[0]],
      [table[1], table[0]],
      [table[0], odd[0]],
      [table[2], odd[0]],
    ])
      await voter.accuse(suspect);
    await tv.shows("vote again");
    await table[1].shows("vote again");
    assert.equal(await table[1].page.getByRole("radio").count(), 2);
    await everyoneAccuses(phones, odd[0], table[0]);
    await odd[0].guess(table[0].card.toUpperCase());
    await expectResult("The impostor wins!", odd, odd[0].card);

    await dealNext("Infiltrators");
    ({ odd, table } = await playToTheVote());
    await everyoneAccuses(phones, table[0]);
    await table[0].shows("You’re out");
    await tv.shows("Civilian");
    const left = phones.filter((phone) => phone !== table[0]);
    await everyoneSpeaks(left, (phone) => `zz${phone.name}`);
    await everyoneAccuses(left, odd[0]);
    await expectResult("The Civilians win!", table, odd[0].card);

    const lastCards = phones.map(({ card }) => card);
    await host.tap("Deal the next match");
    await readCards(phones);
    assert.deepEqual(
      phones.filter(({ card }) => lastCards.includes(card)),
      [],
    );
    await speakerAmong(phones);
  });

  it("shows a card only while it is held, looks the same for every role, and keeps nothing else on the phone", async () => {
    const table = await scene.puppets(0);
    const phones = await scene.room.guests(table.code, ["Ann", "Bob", "Cat"], {
      prepare: (page) => page.addInitScript("window.buzzes = 0; navigator.vibrate = () => ++buzzes"),
    });
    await table.deal({ packs: ["extra/marked"], turnSeconds: 0 });
    const looks = [];
    for (const phone of phones) {
      await phone.readCard(async () =>
        looks.push(
          await phone.page
            .locator(".card-face")
            .evaluate((face) =>
              [face.outerHTML.replace(/>[^<]+<|style="[^"]*"/g, ""), face.offsetWidth, face.offsetHeight].join(),
            ),
        ),
      );
      assert.equal(await phone.page.locator(".secret").count(), 0);
    }
    assert.equal(new Set(looks).size, 1);

    const impostor = phones.find(({ card }) => card === "impostor");
    const kept = await impostor.page.evaluate(
      () => document.body.textContent + JSON.stringify(Object.assign({}, localStorage, sessionStorage)),
    );
    assert.match(phones.find((phone) => phone !== impostor).card, /^zq/);
    assert.equal(kept.match(MARKED_WORDS), null);
    const scripts = await impostor.page.evaluate(() =>
      Promise.all(
        performance
          .getEntriesByType("resource")
          .filter(({ name }) => name.endsWith(".js"))
          .map(async ({ name }) => (await fetch(name)).text()),
      ),
    );
    assert.deepEqual(
      [scripts.length > 2, /giraffe|violin.{1,9}guitar.{1,40}Instrument|crocodile/.test(scripts.join())],
      [true, false],
    );

    await table.tv.act("skip");
    const speaker = await speakerAmong(phones);
    await until(() => speaker.page.evaluate("buzzes === 1"));
    assert.deepEqual(
      await Promise.all(phones.map((phone) => phone.page.evaluate("buzzes"))),
      phones.map((phone) => Number(phone === speaker)),
    );
    await phones[1].tap("Show the card without holding");
    assert.equal(await phones[1].page.locator(".secret").textContent(), phones[1].card);
    await phones[1].page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await phones[1].page.locator(".secret").waitFor({ state: "detached" });
  });

  it("is complete with no TV: a phone starts the party, invites the rest, and is told every event @long", async () => {
    const host = await scene.room.phone("/");
    await host.page.getByLabel("Your name").fill("Ann");
    await host.tap("No TV? Start a party");
    await host.page.getByRole("img", { name: "Scan to join" }).waitFor();
    const code = await host.page.locator(".invite strong").textContent();
    const phones = [Object.assign(host, { name: "Ann" }), ...(await scene.room.guests(code, ["Bob", "Cat"]))];
    await host.page.evaluate(`window.heard = [];
      new MutationObserver(() => heard.push(document.querySelector("header > [role=status].for-readers").textContent)).observe(document.body, { subtree: true, characterData: true, childList: true })`);
    await host.tap("Start the match");
    const { odd, table } = await readCards(phones);
    await everyoneSpeaks(phones, (phone) => `qq${phone.name}`);
    await everyoneAccuses(phones, table[0]);
    await host.shows("The impostor wins!");
    const heard = (await host.page.evaluate("heard")).join("\n");
    for (const event of [
      "Look at your card",
      "Ann: “qqAnn” · Bob, your clue?",
      "Cat: “qqCat”",
      "2 of 3 voted",
      "Out with 2 of 3 ballots",
      `${table[0].name} is innocent`,
      `The word was ${table[0].card}`,
    ]) {
      assert.ok(heard.includes(event), `“${event}” was not announced`);
    }
    await host.page.locator(".row", { hasText: odd[0].name }).getByText("Impostor").waitFor();
  });
});
