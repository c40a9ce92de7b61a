import assert from "node:assert/strict";
import { en } from "../../common/locales/en/index.ts";
import { useLocale } from "../../common/locales/text.ts";
import { seatsOf } from "../../common/protocol/read-view.ts";
import { slipsOf } from "../../tv-client/board/evidence.ts";
import { BOARD, PHOTO, photoPlaces, rowPlaces } from "../../tv-client/board/layout.ts";
import { lampAt, mostSuspected, pointings } from "../../tv-client/board/suspicion.ts";
import { flow } from "../../tv-client/drawing/flow.ts";
import { scrollAt, stopsOf } from "../../tv-client/drawing/scroll.ts";
import { freshReactions } from "../../tv-client/widgets/fresh-reactions.ts";
import { BEACH, talking } from "../support/evidence.ts";

/** Photos tuck a few pixels over their own cards. */
const TUCK = 8;
const overlap = (a, b) =>
  Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left) > TUCK &&
  Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top) > 0;

function assertApart(frames, what) {
  frames.forEach((frame, index) => {
    assert.ok(frame.top >= BOARD.top && frame.top + frame.height <= BOARD.bottom, `${what}: ${index} is off the board`);
    assert.ok(!frames.slice(index + 1).some((other) => overlap(frame, other)), `${what}: ${index} is covered`);
  });
}

describe("the evidence board", () => {
  before(() => useLocale(en));

  it("suspects most the one player with the most strings, if they have two", () => {
    const evening = talking(BEACH, 6);
    const after = (name, target) =>
      evening.nameOf(mostSuspected(pointings(evening.does(name, "point", { seatId: evening.ids[target] ?? "" }).view)));
    assert.deepEqual(
      [after("Maya", "Theo"), after("Gus", "Theo"), after("Theo", "Gus"), after("Priya", "Gus"), after("Maya", "")],
      ["", "Theo", "Theo", "", "Gus"],
    );
  });

  it("moves the lamp once a lead has held for a second, and at once on a page that has just loaded", () => {
    let lamp = null;
    const under = (leader, now) => (lamp = lampAt(lamp, leader, now)).seatId;
    assert.deepEqual(
      [
        under("a", 0),
        under("b", 100),
        under("c", 900),
        under("c", 1800),
        under("c", 1900),
        under("", 2000),
        under("", 3000),
      ],
      ["a", "a", "a", "a", "c", "c", ""],
    );
  });

  it("swaps whoever is under the lamp with the centre, and moves nobody else", () => {
    const [before, after] = [photoPlaces(7), photoPlaces(7, 1)];
    assert.deepEqual(
      photoPlaces(3).map(({ wing }) => wing),
      [-1, 0, 1],
    );
    assert.deepEqual([after[1].wing, after[1].scale, after[3]], [0, 1.5, before[1]]);
    for (const index of [0, 2, 4, 5, 6]) assert.deepEqual(after[index], before[index]);
  });

  it("has room for every photo, card and row, whoever is under the lamp", () => {
    for (let count = 3; count <= 7; count += 1)
      for (let lit = -1; lit < count; lit += 1) {
        const frames = photoPlaces(count, lit).flatMap(({ x, y, scale, card }) => {
          const [width, height] = [PHOTO.width * scale, PHOTO.height * scale];
          return [card, { left: x - width / 2, top: y - height / 2, width, height }];
        });
        assertApart(frames, `${count} photos with ${lit} lit`);
      }
    for (let count = 3; count <= 20; count += 1) assertApart(rowPlaces(count, 720), `${count} rows`);
  });

  it("has every clue, newest first, and keeps those of a player who is out", () => {
    const { view } = talking(BEACH, 7, { round: 3 });
    const [maya, priya] = seatsOf(view, view.lineup).map((seat) =>
      slipsOf(view, seat).map(({ tag, text }) => [tag, text].join(" ").trim()),
    );
    assert.deepEqual([maya, priya], [["barefoot", "R2 towel", "R1 summer"], ["R1 bucket"]]);
  });

  it("has a different question for each player whose clue was spoken", () => {
    const { view } = talking(BEACH, 8, { clues: "spoken" });
    const asked = seatsOf(view, view.lineup).flatMap((seat) => slipsOf(view, seat).map(({ text }) => text));
    assert.equal(new Set(asked.filter((words) => en.evidence.questions.includes(words))).size, 8);
  });

  it("tells a player’s reactions from the audience’s", () => {
    const { view: before, ids } = talking(BEACH, 3);
    const view = structuredClone(before);
    Object.assign(view.seats[ids.Gus], { reaction: "laugh", reactions: 2 });
    Object.assign(view.audience.reactions, { laugh: 3, gasp: 1 });
    const { players, crowd } = freshReactions(view, before);
    assert.deepEqual(
      players.map(({ seatId, reaction }) => [seatId, reaction]),
      [[ids.Gus, "laugh"]],
    );
    assert.deepEqual(crowd, { laugh: 1, gasp: 1, doubt: 0, applause: 0 });
    assert.deepEqual(freshReactions(view, view).players, []);
  });
});

describe("a line of clues", () => {
  it("wraps as words do", () => {
    const { frames, height } = flow(
      [
        { width: 60, height: 40 },
        { width: 30, height: 20 },
        { width: 30, height: 20 },
      ],
      100,
      10,
    );
    assert.deepEqual([height, ...frames.map(({ left, top }) => [left, top])], [60, [0, 0], [70, 10], [0, 40]]);
  });

  it("rests on each clue that was out of sight, and goes through a long one from its own beginning", () => {
    const short = [0, 40, 80, 120].map((left) => ({ left, width: 35 }));
    assert.deepEqual(stopsOf(short, 100), [0, 55]);
    assert.deepEqual(stopsOf([{ left: 0, width: 260 }], 100), [0, 80, 160]);
    assert.deepEqual(stopsOf([{ left: 0, width: 260, isRightToLeft: true }], 100), [160, 80, 0]);
  });

  it("glides between its stops, or cuts, and starts again", () => {
    const at = (cuts) => [0, 2350, 2600, 5200].map((ms) => Math.round(scrollAt([0, 100], ms, cuts)));
    assert.deepEqual(
      [at(false), at(true)],
      [
        [0, 50, 100, 0],
        [0, 0, 100, 0],
      ],
    );
  });
});
