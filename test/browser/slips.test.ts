import assert from "node:assert/strict";
import { SETTLE_MS } from "../../common/ui/settle.ts";
import { useLivingRoom } from "../support/living-room.ts";
import { until } from "../support/until.ts";

// The page's clock is stopped for each slip, so that the second press is 350 ms after the first on any machine.
const SLIP_MS = 350;
const REAL = { settles: true, prepare: (page) => page.clock.install() };

async function slip({ page }, first, hasLanded, second = first) {
  await page.clock.pauseAt((await page.evaluate("Date.now()")) + 5000);
  await first();
  await until(hasLanded);
  await page.clock.runFor(SLIP_MS);
  await second();
  await page.clock.runFor(SETTLE_MS);
  await page.clock.resume();
}

/** Taps as iOS does, with a `detail` of 1 every time, on whatever is at the place where this control is now. */
async function thumbOn(phone, control) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return () => phone.page.mouse.click(x + width / 2, y + height / 2);
}

describe("a second press", function () {
  const scene = useLivingRoom(this);

  it("on the TV forfeits no guess, and deals over neither the result nor the podium", async () => {
    const tv = await scene.room.tv(REAL);
    const table = await scene.puppets(3, tv);
    const narrates = (words) => async () => (await tv.narration()).includes(words);
    const question = tv.page.getByRole("dialog");
    async function pressTwice(key, words) {
      await tv.settled();
      await slip(tv, () => tv.press(key), narrates(words));
      // Keys are sent in order, so once this one is answered, so is any before it.
      const { paused } = await table.look();
      await tv.press("p");
      await table.tv.sees((view) => view.paused !== paused);
      await table.tv.act("pause", { paused });
    }
    await table.deal();
    await table.everyoneReady();
    await table.everyoneSpeaks();
    await table.players.find((player) => player.secret.word).act("vote", { seatId: table.odd()[0].id });
    await table.tv.act("pause", { paused: true });
    await table.tv.act("reveal");
    await table.tv.act("skip");
    await until(narrates("Gotcha"));
    await pressTwice(" ", "Last guess");
    assert.deepEqual([(await table.look()).phase, await question.count()], ["guess", 0]);

    await tv.press(" ");
    await question.getByText("loses the guess").waitFor();
    await tv.choose("Cancel");
    assert.deepEqual([(await table.look()).phase, await question.count()], ["guess", 0]);
    await tv.settled();
    await tv.press(" ");
    await tv.choose("Skip the guess");
    await until(narrates("No guess"));
    await pressTwice(" ", "The table wins");
    assert.equal((await table.look()).phase, "result");

    await tv.press("ArrowDown");
    await tv.steerTo(question.getByRole("button", { name: "End the evening" }));
    await pressTwice("Enter", "Case closed");
    assert.deepEqual([(await table.look()).podium, await question.count()], [true, 0]);
    await tv.press("Enter");
    await question.getByText("The podium goes").waitFor();
    await tv.choose("Deal the next match");
    await table.tv.sees((view) => view.phase === "deal");
  });

  it("on the TV does not undo a pause @long", async () => {
    const tv = await scene.room.tv(REAL);
    const table = await scene.puppets(1, tv);
    await slip(
      tv,
      () => tv.press("p"),
      async () => /paused/i.test(await tv.page.locator("#notice").textContent()),
    );
    // Keys are sent in order, so once this one is answered, so is any before it.
    await tv.press("b");
    await table.tv.sees((view) => view.seatOrder.length === 2);
    assert.equal(table.tv.view.paused, true);
  });

  it("on a phone does not act on what the first one brought up", async () => {
    const table = await scene.puppets(0);
    const [ann] = await scene.room.guests(table.code, ["Ann"], REAL);
    for (const name of ["Bob", "Cat"]) await table.seat(name);
    const isThere = (name) => () => ann.button(name).isVisible();

    await ann.moreSettings();
    await ann.page.locator("summary", { hasText: "Words" }).click();
    await ann.tap("Your own packs");
    await ann.page.getByLabel("Paste a list").fill("moon, sun");
    await ann.tap("Check the list");
    await ann.tap("Add it to the chosen packs");
    await slip(ann, await thumbOn(ann, ann.button("Remove Our words")), isThere("Yes, remove Our words"));
    await ann.tap("Cancel");
    assert.ok((await table.look()).packs.some((pack) => pack.own));
    await ann.tap("Remove Our words");
    await ann.tap("Yes, remove Our words");
    await table.tv.sees((view) => !view.packs.some((pack) => pack.own));
    await ann.tap("Close");

    // Bob's arrow slides under the thumb that has just moved Cat past him.
    await ann.tap("Seats and players");
    const names = () => ann.page.locator("dialog .name").allTextContents();
    await slip(ann, await thumbOn(ann, ann.button("Move Cat up")), async () => (await names())[1] === "Cat");
    await ann.tap("Close");
    await ann.tap("Start the match");
    await table.tv.sees((view) => view.phase === "deal");
    assert.deepEqual(
      table.tv.view.seatOrder.map((id) => table.tv.view.seats[id].name),
      ["Ann", "Cat", "Bob"],
    );

    await slip(ann, await thumbOn(ann, ann.button("I’ve seen my card")), isThere("Start the clues now"));
    await ann.hostControl("Pause");
    await table.tv.sees((view) => view.paused);
    assert.equal(table.tv.view.phase, "deal");
  });

  it("or a late one does not end the next player’s turn", async () => {
    const table = await scene.puppets(0);
    const [ann] = await scene.room.guests(table.code, ["Ann"], REAL);
    for (const name of ["Bob", "Cat", "Dan"]) await table.seat(name);
    await table.deal({ turnSeconds: 0 });
    for (const _ of ["the deal", "Ann’s turn"]) await table.tv.act("skip");
    const lateTap = await thumbOn(ann, ann.button("End Bob’s turn"));
    await slip(
      ann,
      () => table.players[0].act("clue"),
      () => ann.button("End Cat’s turn").isVisible(),
      lateTap,
    );
    await ann.hostControl("Pause");
    await table.tv.sees((view) => view.paused);
    assert.equal(table.tv.view.speakerId, table.players[1].id);
  });
});
