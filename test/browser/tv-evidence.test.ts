import assert from "node:assert/strict";
import { everyScreen } from "../support/every-screen.ts";
import { BEACH, evidenceScreens, solved, talking } from "../support/evidence.ts";
import { faultsIn } from "../support/layout-faults.ts";
import { useLivingRoom } from "../support/living-room.ts";
import { LONG, WIDEST } from "../support/long-words.ts";

const SMALL = { viewport: { width: 480, height: 270 } };
const squashed = (words) => words.replace(/\s/g, "");

describe("the evidence board and the replay on the TV @long", function () {
  const scene = useLivingRoom(this);
  const calmTv = (options) => scene.room.tv({ ...SMALL, reducedMotion: "reduce", ...options });
  const moveClock = (tv, now) => tv.page.evaluate(`game.scene.getScene("director").feed.now = () => ${now}; 0`);

  it("show every name and clue whole, with no text small, spilling or overlapping, in German", async () => {
    const tv = await calmTv({ locale: "de" });
    const faults = [];
    for (const { typing, players } of [
      { typing: BEACH, players: 3 },
      { typing: BEACH, players: 10 },
      { typing: BEACH, players: 7 },
      { typing: WIDEST, players: 5 },
      { typing: LONG, players: 8 },
      { typing: LONG, players: 20 },
    ]) {
      for (const [screen, view] of Object.entries(evidenceScreens(typing, players, { language: "de" }))) {
        const wanted = [...view.clues.map(({ text }) => text), ...view.lineup.map((id) => view.seats[id].name)];
        const lacking = (labels) =>
          wanted
            .filter((words) => words && !labels.some((label) => squashed(label.text) === squashed(words)))
            .map((words) => `“${words}” is missing`);
        const squeezed = (labels) =>
          labels
            .filter((label) => label.squeeze < (typing === WIDEST && !typing.clues.includes(label.text) ? 0 : 0.7))
            .map((label) => `“${label.text}” is squeezed to ${label.squeeze.toFixed(2)}`);
        faults.push(
          ...(await faultsIn(tv, { [`${screen} of ${players}`]: view }, (labels) => [
            ...lacking(labels),
            ...squeezed(labels),
          ])),
        );
      }
    }
    assert.deepEqual(faults, []);
  });

  it("move the most suspected under the lamp after a second, and float a reaction from their photo", async () => {
    const tv = await scene.room.tv(SMALL);
    const evening = talking(BEACH, 6);
    const theo = async () => (await tv.labels()).find((label) => label.text === "Theo");
    await tv.present(evening.view);
    for (const name of ["Maya", "Gus"]) evening.does(name, "point", { seatId: evening.ids.Theo });
    await tv.present(evening.view, { fresh: false });
    await tv.frames(40);
    assert.ok((await theo()).x > 1200);
    await moveClock(tv, evening.view.deadline + 1000);
    await tv.frames(40);
    assert.ok(Math.abs((await theo()).x - 960) < 12);

    const view = structuredClone(evening.view);
    Object.assign(view.seats[evening.ids.Theo], { reaction: "gasp", reactions: 1 });
    await tv.present(view, { fresh: false });
    const bubbles = `Array.from(game.scene.getScene("overlay").reactions.bubbles.values()).filter((bubble) => bubble.active).map(({ x, y }) => Math.hypot(x - 960, y - 400) < 150)`;
    assert.deepEqual(await tv.page.evaluate(bubbles), [true]);
    await tv.frames(130);
    assert.deepEqual(await tv.page.evaluate(bubbles), []);
  });

  it("replay a night’s clues by the server’s clock, with no leaderboard", async () => {
    const tv = await calmTv();
    const { view } = solved(talking(BEACH, 4, { cases: 3 }), BEACH);
    await tv.present(view);
    const shown = [];
    for (const ms of [0, 2000, 9000]) {
      await moveClock(tv, view.deadline - view.duration + ms);
      if (ms === 0) await tv.page.evaluate(`game.scene.getScene("director").reset()`);
      await tv.frames(2);
      shown.push((await tv.words()).filter((words) => /summer|holiday|wet|leaderboard/i.test(words)));
    }
    assert.deepEqual(shown, [[], ["summer"], ["summer", "holiday", "wet"]]);
  });

  it("scroll forty Chinese characters in the list, and keep a small table’s line-up whatever is typed", async () => {
    const tv = await calmTv();
    const [crowd, few] = [20, 6].map((players) => everyScreen(WIDEST.names.slice(0, players), WIDEST)["vote, round 2"]);
    const chinese = (labels) => labels.filter((label) => squashed(label.text) === "龍".repeat(40));
    assert.deepEqual(new Set(chinese(await tv.present(crowd)).map(({ squeeze }) => squeeze)), new Set([1]));
    const pixels = () => tv.page.evaluate("game.canvas.toDataURL()");
    const before = await pixels();
    await tv.frames(170);
    assert.ok(before !== (await pixels()), "nothing scrolled");

    // With no Chinese font the characters are narrow boxes, which a card may squeeze a little instead.
    assert.deepEqual(
      new Set(chinese(await tv.present(few)).map(({ squeeze, scene: key }) => `${key} ${squeeze >= 0.85}`)),
      new Set(["turns true"]),
    );
  });
});
