import assert from "node:assert/strict";
import { LivingRoom } from "../support/browser.ts";
import { useLivingRoom } from "../support/living-room.ts";
import { until } from "../support/until.ts";
import { Wifi } from "../support/wifi.ts";

const isGone = (phone, words) => phone.page.getByText(words).waitFor({ state: "detached" });
const guestsNamed = (count) =>
  Array.from("abcdefghijklmnopqr".slice(0, count), (letter) => `Guest ${letter.repeat(3)}`);

/** Not covered by the header or the footer, nor below the fold. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

describe("what a phone says", function () {
  const scene = useLivingRoom(this);

  it("follows a pause, keeps the countdown by the field, and lets autocorrect near no code or name", async () => {
    const table = await scene.puppets(0);
    const ann = await scene.room.phone(`/${table.code}`);
    for (const label of ["Room code", "Your name"])
      assert.equal(await ann.page.getByLabel(label).getAttribute("autocorrect"), "off");
    await ann.join("Ann");
    for (const name of ["Bob", "Cat"]) await table.seat(name);
    await table.deal({ turnSeconds: 120 });
    await table.tv.act("skip");

    // iOS scrolls the field to just above the keyboard, and all else may be off the screen.
    const field = ann.page.getByRole("textbox");
    await field.focus();
    const [box, clock] = [await field.boundingBox(), await ann.page.locator(".field .countdown").boundingBox()];
    assert.ok(clock.y >= box.y && clock.y + clock.height <= box.y + box.height);

    await table.tv.act("pause", { paused: true });
    await ann.tap("Done");
    await ann.shows("The game is paused");
    await table.tv.act("pause", { paused: false });
    await isGone(ann, "The game is paused");
  });

  it("is true of the ballot and the card through a change of mind and an outage @long", async () => {
    const wifi = await Wifi.to(scene.server);
    const room = Object.assign(new LivingRoom(scene.browser, wifi), { faults: scene.room.faults });
    try {
      const table = await scene.puppets(3);
      const [dan] = await room.guests(table.code, ["Dan"]);
      await table.deal();
      for (const action of ["skip", "openVote"]) await table.tv.act(action);
      await dan.accuse({ name: "Bob" });
      await dan.shows("You accused Bob");
      await dan.pick({ name: "Cat" });
      await dan.shows("Your ballot is still for Bob.");
      assert.equal(await dan.page.locator(".row.chosen .name").textContent(), "Bob");

      await dan.tap("Show the card without holding");
      wifi.drop();
      await dan.shows("Reconnecting");
      await dan.tap("Hide the card");
      await dan.page.locator(".secret").waitFor({ state: "detached" });
      await dan.tap("Change to Cat");
      await dan.shows("Your ballot for Cat was not sent.");
      wifi.restore();
      await isGone(dan, "Reconnecting");
      await dan.shows("Your ballot for Cat was not sent.");
      await dan.tap("Change to Cat");
      await dan.shows("You accused Cat");
      await isGone(dan, "was not sent");
    } finally {
      await room.close();
      wifi.close();
    }
  });

  it("has the split, the speaker, the newest clue and the last vote in sight with no TV", async () => {
    const table = await scene.puppets(guestsNamed(13));
    const [zoe] = await scene.room.guests(table.code, ["Zoe"], { viewport: { width: 375, height: 600 } });
    await table.tv.act("configure", { game: "infiltrators", turnSeconds: 0 });
    await zoe.shows("10 Civilians, 4 Infiltrators");
    table.players.push(await zoe.puppet(scene.server.url, table.code));
    await table.deal();
    await table.tv.act("skip");
    for (const [turn, player] of table.players.slice(0, 11).entries()) await player.act("clue", { text: `qq${turn}` });
    await zoe.shows("qq10");
    assert.ok(await isInSight(zoe.page.locator(".row", { hasText: "qq10" })));
    assert.ok(await isInSight(zoe.page.locator(".row.chosen", { hasText: "Guest lll" })));

    await table.tv.act("openVote");
    await table.players[0].act("vote", { seatId: table.players[1].id });
    await table.tv.act("reveal");
    await table.skipReveal();
    await zoe.page.reload();
    await Promise.all(
      ["Round 2", "Who voted for whom", "from Guest aaa", "10 Civilians"].map((words) => zoe.shows(words)),
    );
  });

  it("neither sends a latecomer or an onlooker to a card, nor promises a 13th player a game of 12", async () => {
    const table = await scene.puppets(guestsNamed(12));
    await table.deal();
    const [late] = await scene.room.guests(table.code, ["Zoe"]);
    const fan = await scene.room.phone(`/${table.code}`);
    await fan.tap("Just watch");
    for (const phone of [late, fan]) {
      await phone.shows("The suspects read their cards");
      assert.doesNotMatch(await phone.page.locator("body").textContent(), /your card|dealt into the next/);
    }
    await late.shows("This game takes 12 players");
    // Not the impostor, whose leaving would end the match.
    await table.players.find((player) => player.secret.word).act("leave");
    await late.shows("will be dealt into the next");
  });

  it("opens no sheet by itself", async () => {
    const table = await scene.puppets(0);
    const [ann] = await scene.room.guests(table.code, ["Ann"]);
    const sheets = () => ann.page.locator("dialog").count();
    await ann.tap("Menu");
    await ann.confirm("Leave the party");
    await ann.join("Ann");
    assert.equal(await sheets(), 0);

    const bob = await table.seat("Bob");
    const { hostId } = await table.look();
    await ann.tap("Party options");
    await table.tv.act("makeHost", { seatId: bob.id });
    await until(async () => (await sheets()) === 0);
    await table.tv.act("makeHost", { seatId: hostId });
    await ann.shows("Pick the case");
    assert.equal(await sheets(), 0);
  });

  it("promises no point and no card to someone who left the match and came back", async () => {
    const table = await scene.puppets(6);
    const [gus] = await scene.room.guests(table.code, ["Gus"]);
    // Whatever Gus holds, this match outlasts his leaving.
    await table.deal({ game: "infiltrators", infiltrators: 2 });
    await table.tv.act("skip");
    await gus.button("Hold to see your card").waitFor();
    await gus.tap("Menu");
    await gus.confirm("Leave the party");
    await gus.join("Gus");
    await gus.shows("You’re watching this match");
    assert.equal(await gus.button("Hold to see your card").count(), 0);
  });

  it("keeps a name whole beside a long clue, the newest clue first, and each clue's direction", async () => {
    const table = await scene.puppets(["Grandmother", "Bob"]);
    const [cat] = await scene.room.guests(table.code, ["Cat"], { viewport: { width: 320, height: 630 } });
    await table.deal({ clues: "typed", turnSeconds: 0 });
    await table.tv.act("skip");
    const clues = ["zzq long enough to fill a line or two", "יש שם GPS ומדרגות"];
    await table.players[0].act("clue", { text: clues[0] });
    await cat.shows(clues[0]);
    const name = cat.page.locator(".row:has(.clue) .name bdi");
    assert.equal(await name.evaluate((element) => element.getClientRects().length), 1);

    await table.players[1].act("clue", { text: clues[1] });
    await cat.shows("Your turn!");
    assert.deepEqual(await cat.page.locator(".chips li").allTextContents(), clues.toReversed());
    await cat.giveClue("qqz");
    await cat.shows("Pick a suspect");
    assert.equal(await cat.page.getByText(`“${clues[1]}”`).evaluate((clue) => getComputedStyle(clue).direction), "rtl");
  });

  it("is not that an onlooker accused someone, once a restart has dropped that vote @long", async () => {
    const table = await scene.puppets(3);
    const fan = await scene.room.phone(`/${table.code}`);
    await fan.tap("Just watch");
    await table.deal();
    for (const action of ["skip", "openVote"]) await table.tv.act(action);
    await fan.accuse({ name: "Cat" });
    await fan.shows("You accused Cat");
    await scene.server.stop("SIGKILL");
    await scene.server.start();
    await isGone(fan, "You accused Cat");
    await fan.tap("Accuse Cat");
    await fan.shows("You accused Cat");
  });
});
