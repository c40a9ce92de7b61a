import assert from "node:assert/strict";
import { everyScreen } from "../support/every-screen.ts";
import { useLivingRoom } from "../support/living-room.ts";
import { LONG, USUAL, WIDEST } from "../support/long-words.ts";

const squashed = (words) => words.replace(/\s/g, "").toLowerCase();
const evenings = new Map();
function screensOf(typing, players) {
  const key = `${typing.word} ${players}`;
  if (!evenings.has(key)) evenings.set(key, everyScreen(typing.names.slice(0, players), typing));
  return evenings.get(key);
}
const namesIn = (view, ids) => ids.map((id) => view.seats[id].name);

describe("what can be read on the TV", function () {
  const scene = useLivingRoom(this);
  let tv;
  beforeEach(
    async () => (tv = await scene.room.tv({ viewport: { width: 480, height: 270 }, reducedMotion: "reduce" })),
  );

  /** Those of `wanted` that the TV does not show whole, as often as they are listed. */
  async function missing(view, wanted) {
    const shown = (await tv.present(view)).map((label) => squashed(label.text)).join("|");
    const times = (words) => wanted.filter((other) => other === words).length;
    return wanted.filter((words) => shown.split(squashed(words)).length - 1 < times(words));
  }

  it("is every name, and every clue of this round and the last, at any table", async () => {
    for (const [typing, tables] of [
      [USUAL, [9, 20]],
      [LONG, [8, 12, 20]],
      [WIDEST, [12]],
    ]) {
      for (const players of tables) {
        const views = screensOf(typing, players);
        for (const screen of ["vote", "clues, round 2", "vote, round 2"]) {
          const view = views[screen];
          const clues = view.clues.filter(({ seatId }) => view.seats[seatId].inPlay).map((clue) => clue.text);
          assert.deepEqual(await missing(view, [...namesIn(view, view.lineup), ...clues]), [], `${screen}, ${players}`);
        }
      }
    }
  });

  it("is every name in a tie, the guess, the words and the winner of an award", async () => {
    const views = screensOf(LONG, 20);
    const [tie, podium] = [views["tie: tie"], views.podium];
    const tied = namesIn(tie, tie.tied);
    const mindReader = podium.seats[podium.awards.find(({ award }) => award === "mind-reader").seatId].name;
    assert.deepEqual(
      [
        ...(await missing(tie, [`${tied.join(" and ")} have 10 ballots each`])),
        ...(await missing(views["guessed: guess"], [LONG.word, LONG.word])),
        ...(await missing(views["result, impostors"], [LONG.word, LONG.word, LONG.twin, ...LONG.names])),
        ...(await missing(podium, [`Mind reader|${mindReader}`])),
      ],
      [],
    );
  });

  it("is the round and the split of roles after a long clue, and the stamps of those who are out during the count", async () => {
    const views = screensOf(LONG, 8);
    assert.deepEqual(await missing(views["clues, round 2"], ["Round 2", "5 Civilians"]), []);
    assert.ok((await tv.present(views["caught: count"])).some((label) => label.text === "INFILTRATOR"));
  });

  it("is never a row of “Spoken”, and in a vote on spoken clues is who has voted", async () => {
    const views = screensOf(USUAL, 8);
    assert.deepEqual(await missing(views["clues, spoken"], ["Spoken", "Up next"]), ["Spoken"]);
    const words = (await tv.present(views["vote, spoken"])).map((label) => label.text);
    assert.deepEqual(
      ["Spoken", "Voted", "Waiting"].map((word) => words.filter((shown) => shown === word).length),
      [0, 1, 7],
    );
  });

  it("is everything but the footnotes, beside a notice", async () => {
    const labels = await tv.present(screensOf(USUAL, 8).clues, { refusal: "Not now" });
    await tv.frames(20);
    const stripTop = await tv.page.evaluate(`{
      const { y, list: [{ area }] } = game.scene.getScene("overlay").children.list.find((thing) => thing.list?.[1]?.fit?.lines[0] === "Not now");
      y + area.top;
    }`);
    const covered = labels.filter(({ y, height, scene: key }) => key !== "overlay" && y + height / 2 > stripTop);
    assert.deepEqual([covered, stripTop < 1050], [[], true]);
  });

  it("is the Amnesiac in the how-to-play when there is one, and no example that a party’s own pack might hold", async () => {
    const views = screensOf(USUAL, 8);
    const builtIn = { packs: [{ id: "en/food" }], settings: { ...views["how-to"].settings, packs: [] } };
    const wanted = ["The Amnesiac has no word", "???", "trapeze"];
    assert.deepEqual(await missing({ ...views["how-to"], ...builtIn }, wanted), []);
    assert.deepEqual(await missing({ ...views["how-to, One Word Unites"], ...builtIn }, wanted), wanted.slice(0, 2));
    assert.deepEqual(await missing(views["how-to"], wanted), ["trapeze"]);
  });

  it("is everyone with points, a page at a time, when players who left make it more than twenty", async () => {
    const view = screensOf(USUAL, 20)["result, impostors"];
    const left = { ...view.seats[view.seatOrder[0]], name: "Gone", left: true, score: 9, gained: 0 };
    const crowded = { ...view, seats: { ...view.seats, gone: left } };
    assert.deepEqual(await missing(crowded, ["Leaderboard 1/5", "Gone"]), []);
    const pages = [];
    for (const _ of [2, 3, 4, 5]) {
      await tv.page.evaluate(
        `{ const { feed } = game.scene.getScene("director"), later = feed.now() + 5000; feed.now = () => later; }`,
      );
      await tv.frames(1);
      pages.push(
        (await tv.words())
          .filter((words) => /\/5|Gone|Tom/.test(words))
          .toSorted()
          .join(),
      );
    }
    // Tom's row of the replay is there throughout.
    assert.deepEqual(pages, [
      "LEADERBOARD 2/5,Tom",
      "LEADERBOARD 3/5,Tom",
      "LEADERBOARD 4/5,Tom",
      "LEADERBOARD 5/5,Tom,Tom",
    ]);
    assert.deepEqual(await missing({ ...crowded, podium: true }, ["Gone wins", "9 points"]), []);
  });

  it("is no promise of the next match to more players than the game takes", async () => {
    const view = screensOf(USUAL, 8)["vote, with latecomers and an audience"];
    const wanted = ["In the next match: Ann", "Watching: Ann"];
    assert.deepEqual(await missing(view, wanted), [wanted[1]]);
    assert.deepEqual(await missing({ ...view, rules: { ...view.rules, maxPlayers: 10 } }, wanted), [wanted[0]]);
  });

  it("is no step, light or confetti for 0 points", async () => {
    const views = screensOf(USUAL, 3);
    await tv.page.emulateMedia({ reducedMotion: "no-preference" });
    assert.deepEqual(await missing(views["podium, no points"], ["Nobody scored", "0 points"]), ["0 points"]);
    await tv.frames(30);
    const { tweens, emitters } = await tv.census();
    assert.deepEqual([tweens, emitters], [0, 0]);
    const oneWinner = { ...views["result, table"], podium: true };
    assert.deepEqual(await missing(oneWinner, ["1 point", "0 points"]), ["0 points"]);
  });

  it("runs right to left in Arabic and Hebrew, with the closing mark at the left", async () => {
    const { vote } = screensOf(USUAL, 3);
    // The side of the clue at which its ink is as low as a full stop's.
    const stopsAt = (word) => `{
      const find = (things) => things.flatMap((thing) => (thing.fit?.lines[0] === "${word}..." ? [thing] : find(thing.list ?? [])));
      const canvas = find(game.scene.getScene("turns").children.list)[0].texture.getSourceImage();
      const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const inked = (from, to) => {
        const columns = [];
        for (let at = Math.floor(from * height) * width; at < to * height * width; at += 1) if (data[4 * at + 3] > 60) columns.push(at % width);
        return [Math.min(...columns), Math.max(...columns)];
      };
      const [all, tall] = [inked(0, 1), inked(0, 0.5)];
      tall[0] - all[0] > all[1] - tall[1] ? "left" : "right";
    }`;
    const sides = [];
    for (const word of ["hill", "הר", "الظل"]) {
      await tv.present({ ...vote, clues: vote.clues.map((clue) => ({ ...clue, text: `${word}...` })) });
      sides.push(await tv.page.evaluate(stopsAt(word)));
    }
    assert.deepEqual(sides, ["right", "left", "left"]);
  });
});
