import assert from "node:assert/strict";
import { LIMITS } from "../../common/protocol/limits.ts";
import { withOwnPack } from "../support/own-pack.ts";
import { Evening } from "../support/evening.ts";
import { EVERY_GAMES_PACKS, FULL_PACK, packOf } from "../support/packs.ts";
import { drawsLine, everyoneDraws, sketching } from "../support/wordless.ts";

const linesOf = ({ view }) => view.strokes.map(({ points }) => points);

describe("Sketch", () => {
  it("has two laps of one line each, with the category public, and then goes on as Impostor", () => {
    const evening = sketching(4, { laps: 1, categoryHint: false });
    assert.match(evening.view.category, /^Kind/);
    assert.equal(evening.cardOf(evening.odd), "");
    const { strokes, phase } = everyoneDraws(evening).view;
    assert.deepEqual(
      [phase, strokes.map(({ seatId, lap }) => `${evening.nameOf(seatId)} ${lap}`).join()],
      ["vote", "Ann 1,Bob 1,Cat 1,Dan 1,Ann 2,Bob 2,Cat 2,Dan 2"],
    );
    const french = evening.party.match.entry.word.translations.fr.text;
    assert.equal(evening.votesOut(evening.odd).guesses(evening.odd, french).view.ending, "right-guess");
    assert.equal(evening.view.strokes.length, 8);
  });

  it("shows a line as it grows, within one step, and lets its artist start it again", () => {
    const evening = sketching();
    const { step } = evening.view;
    evening.does("Ann", "draw", { points: [0, 0] }).does("Ann", "draw", { points: [999.6, 700] });
    assert.deepEqual(linesOf(evening), [[0, 0, 1000, 700]]);
    evening.does("Ann", "draw", { points: [5, 6], restart: true });
    assert.deepEqual([linesOf(evening), evening.view.strokes[0].restarts, evening.view.step], [[[5, 6]], 1, step]);
  });

  it("refuses points by their fault, and keeps the line", () => {
    const evening = sketching().does("Ann", "draw", { points: [1, 1] });
    const refusalOf = (points, who = "Ann") => evening.refusal(who, "draw", { points });
    const batch = Array(LIMITS.drawPoints * 2).fill(7);
    assert.deepEqual(
      [
        [1, 2, 3],
        [...batch, 1, 1],
        [-1, 0],
        [1001, 0],
        [0, 701],
      ].map((points) => refusalOf(points)),
      ["bad-points", "bad-points", "off-the-sheet", "off-the-sheet", "off-the-sheet"],
    );
    assert.equal(refusalOf([1, 1], "Bob"), "not-your-turn");
    evening.does("Ann", "draw", { points: batch }).does("Ann", "draw", { points: batch });
    evening.does("Ann", "draw", { points: batch.slice(0, 198) });
    assert.deepEqual([refusalOf([1, 1]), linesOf(evening)[0].length], ["line-too-long", LIMITS.linePoints * 2]);
    assert.equal(evening.host("pause", { paused: true }).refusal("Ann", "draw", { points: [] }), "paused");
  });

  for (const [how, end] of Object.entries({
    "the time runs out": (evening) => evening.waitsOut(),
    "the host ends the turn": (evening) => evening.does("TV", "skip"),
    "the host goes to the vote": (evening) => evening.does("TV", "openVote"),
    "the host gives the match up": (evening) => evening.does("TV", "abandon"),
    "the artist leaves": (evening) => evening.does("Ann", "leave"),
  }))
    it(`keeps a line that is under way when ${how}`, () => {
      const evening = end(sketching(5).does("Ann", "draw", { points: [1, 2, 3, 4] }));
      assert.deepEqual([linesOf(evening)[0], evening.view.clues[0].passed], [[1, 2, 3, 4], false]);
    });

  it("counts a turn with no line as a pass, and deals again only until the pencil has touched", () => {
    const evening = sketching().does("Ann", "clue");
    assert.deepEqual([evening.view.clues[0].passed, evening.view.canDealAgain], [true, true]);
    evening.does("Bob", "draw", { points: [1, 1] }).does("Bob", "draw", { points: [], restart: true });
    assert.equal(evening.refusal("Cat", "unknownWord"), "clues-begun");
  });

  it("lets the host strike a finished line, or the one being drawn, and keeps neither", () => {
    const evening = drawsLine(sketching(), [111, 222]).does("Bob", "draw", { points: [333, 444] });
    const strikes = (name) => evening.does("TV", "strike", { seatId: evening.ids[name], round: 1, lap: 1 });
    assert.deepEqual([linesOf(strikes("Ann")), evening.speaker], [[[], [333, 444]], "Bob"]);
    assert.deepEqual([linesOf(strikes("Bob")), evening.speaker], [[[], [], []], "Cat"]);
    assert.doesNotMatch(JSON.stringify(evening.party.match.clues), /111|333/);
  });

  it("keeps the evening's last drawing for the podium, until a new evening", () => {
    const evening = new Evening(4, { packs: EVERY_GAMES_PACKS }).host("configure", { game: "sketch" }).host("start");
    const [odd] = evening.holders("impostor");
    const { word } = everyoneDraws(evening.everyoneIsReady()).votesOut(odd).guesses(odd, "no").view;
    evening.deals("impostor").host("abandon");
    assert.deepEqual(evening.view.night.sketch.strokes, []);
    const { sketch } = evening.host("podium", { shown: true }).view.night;
    assert.deepEqual([sketch.word, sketch.strokes.length], [word, 8]);
    assert.equal(evening.host("newEvening").party.sketch, undefined);
  });

  it("deals the pictures that can be drawn, or an own pack that is ticked, and no other", () => {
    const pictures = { ...EVERY_GAMES_PACKS[1], entries: [EVERY_GAMES_PACKS[1].entries[0], ...FULL_PACK.entries] };
    const evening = withOwnPack(new Evening(3, { packs: [EVERY_GAMES_PACKS[0], pictures] }), packOf("own", [["kite"]]));
    const dealtWith = (packs) =>
      evening.host("configure", { game: "sketch", packs }).host("start").host("abandon").view.word;
    for (const packs of [[], ["marked"], ["pictures"]]) assert.match(dealtWith(packs), /^zq(left|right)100enw$/);
    assert.equal(dealtWith(["marked", "own"]), "kite");
    assert.deepEqual(
      evening.view.packs.map(({ id }) => id),
      ["own", "pictures"],
    );
  });
});
