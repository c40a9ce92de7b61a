import assert from "node:assert/strict";
import { useLivingRoom } from "../support/living-room.ts";
import { Phone } from "../support/phone.ts";
import { Puppet } from "../support/puppet.ts";
import { until } from "../support/until.ts";

describe("any crowd in the browser", function () {
  const scene = useLivingRoom(this);

  it("lets one person at the laptop play a match against computer players @long", async () => {
    const tv = await scene.room.tv();
    const opening = tv.page.waitForEvent("popup");
    await tv.page.getByRole("link", { name: "Play on this computer" }).click();
    const me = new Phone(await opening);
    await me.page.getByLabel("Your name").fill("Ann");
    await me.tap("Join the line-up");
    await tv.choose("Add a computer player");
    await tv.press("Escape");
    await tv.shows(/^COMPUTER$/);
    await me.tap("Fill up with computer players");
    await tv.shows("With a computer player, clues are typed");
    await me.tap("Start the match");
    await me.tap("I’ve seen my card");
    await me.shows("Your turn!");
    await me.giveClue("qq");

    const { view } = await until(
      async () => {
        if (await me.button("Pick a suspect").isVisible()) {
          await me.page.getByRole("radio").first().click();
          await me.tap(/^Accuse/);
        }
        if (await me.button("Final answer").isVisible()) await me.guess("qq");
        return (
          (await me.button("Deal the next match").isVisible()) &&
          Puppet.join(scene.server.url, { code: tv.code, as: "tv" })
        );
      },
      "the match to end",
      120_000,
    );
    assert.deepEqual(
      [
        view.clues.filter((clue) => clue.text && !clue.passed).length,
        view.pastBallots.length >= 3,
        view.winner !== "void",
      ],
      [3, true, true],
    );
  });

  it("has a demo that seats six computer players for a mixed night, and deals on by itself @long", async () => {
    const tv = await scene.room.tv({ path: "/tv?demo" });
    const { tv: remote } = await scene.puppets(0, tv);
    await until(() => remote.view.phase === "deal", "the first case", 60_000);
    const { seats, night, settings } = remote.view;
    assert.deepEqual([Object.values(seats).filter((seat) => seat.bot).length, night.cases], [6, 5]);
    assert.deepEqual([settings.mix.length, settings.twists.length, settings.talkSeconds], [5, 7, 20]);
    await until(async () => (await remote.try("abandon")).ok);
    await until(() => remote.view.matchNumber === 2 && remote.view.phase === "deal", "the next deal", 60_000);
  });

  it("lets an onlooker react, name a suspect, keep a record and take a free seat", async () => {
    const tv = await scene.room.tv();
    const table = await scene.puppets(3, tv);
    const fan = await scene.room.phone(`/${tv.code}`);
    await fan.tap("Just watch");
    await tv.shows("1 in the audience");
    await tv.page.evaluate(
      `window.floated = 0; game.scene.getScene("overlay").reactions.emitter.onParticleEmit(() => (floated += 1)); 0`,
    );
    await fan.tap("Laugh");
    await until(() => tv.page.evaluate("floated > 0"));

    await table.deal({ game: "infiltrators" });
    await table.everyoneReady();
    await table.everyoneSpeaks();
    const [odd] = table.odd();
    await fan.accuse(odd.options);
    await fan.shows(`You accused ${odd.options.name}`);
    await fan.page.reload();
    await fan.shows(`You accused ${odd.options.name}`);
    await table.players.find((player) => player !== odd).act("vote", { seatId: odd.id });
    await table.tv.act("pause", { paused: true });
    await table.tv.act("reveal");
    await table.tv.act("skip");
    await Promise.all([tv.shows(`${odd.options.name} (1 of 1)`), fan.shows("The audience suspected")]);
    await table.tv.act("skip");
    await fan.shows("1 of 1 suspect right");

    await fan.tap("Take a free seat");
    await fan.join("Zoe");
    await table.tv.sees((view) => view.seatOrder.length === 4 && view.audience.size === 0);
  });
});
