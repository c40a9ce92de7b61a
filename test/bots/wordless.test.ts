import assert from "node:assert/strict";
import { loadPacks } from "../../server/cli/pack-files.ts";
import { wantsToMove } from "../../server/bots/bot.ts";
import { doodle, tracing } from "../../server/bots/pencil.ts";
import { botStep } from "../../server/party/bot-step.ts";
import { viewFor } from "../../server/party/view/party-view.ts";
import { extended } from "../../server/rules/lines.ts";
import { seededChance } from "../support/chance.ts";
import { Evening } from "../support/evening.ts";
import { packOf, questionEntry, WORDLESS_PACKS } from "../support/packs.ts";

function tableOf(people, bots, game, { packs = WORDLESS_PACKS, seed = 1 } = {}) {
  const evening = new Evening(people, { packs, seed });
  for (let added = 0; added < bots; added += 1) evening.does("TV", "addBot");
  evening.does("TV", "configure", { game, talkSeconds: 45 }).does("TV", "start").does("TV", "skip");
  const botIds = evening.view.seatOrder.slice(people);
  const wanting = () => botIds.filter((id) => wantsToMove(viewFor(evening.party, [id], evening.world), id));
  const botsMove = () => wanting().forEach((id) => evening.keep(botStep(evening.party, id, evening.world)));
  return Object.assign(evening, { botIds, wanting, botsMove });
}

const pairsOf = (line) => line.flatMap((x, at) => (at % 2 === 0 ? [[x, line[at + 1]]] : []));

describe("a computer player's line", () => {
  it("is one that the rules accept, for every picture, with the word or without", async () => {
    const { entries } = (await loadPacks("packs")).find(({ id }) => id === "pictures");
    const chance = seededChance(1);
    for (const { outline } of entries.flatMap(({ word, twin, drawable }) => (drawable ? [word, twin] : []))) {
      const line = tracing(outline, [], chance);
      for (const one of [line, doodle([line], chance), doodle([], chance), doodle([[0, 700]], chance)])
        assert.deepEqual([extended([], one), one.length >= 20], [one, true]);
    }
  });

  it("follows a part of its picture unsteadily, and prefers a part that is not drawn yet", () => {
    const chance = seededChance(1);
    const [top, bottom] = [
      [190, 102, 810, 102],
      [190, 598, 810, 598],
    ];
    const heights = (drawn) => pairsOf(tracing("0 10 100 10|0 90 100 90", [drawn], chance)).map(([, y]) => y);
    const [low, high] = [heights(top), heights(bottom)];
    assert.ok(low.every((y) => Math.abs(y - 598) < 12) && high.every((y) => Math.abs(y - 102) < 12));
    assert.ok(new Set(low).size > 5 && low.length < 620 / 12);
  });
});

describe("computer players in Sketch", () => {
  it("wait for a person to point, and then point and vote with them", () => {
    const evening = tableOf(1, 4, "sketch");
    while (evening.view.phase === "clues") {
      if (evening.speaker) evening.does("Ann", "clue");
      else evening.botsMove();
    }
    assert.equal(evening.view.strokes.filter(({ points }) => points.length > 0).length, 8);
    assert.deepEqual(evening.wanting(), []);
    const [suspect, ...rest] = evening.botIds;
    evening.does("Ann", "point", { seatId: evening.botIds[1] }).botsMove();
    evening.does("Ann", "point", { seatId: suspect }).does("Ann", "ready").botsMove();
    const { ballots } = evening.party.match.stage;
    assert.deepEqual(
      ballots.filter(({ suspectId }) => suspectId === suspect).map(({ voterId }) => voterId),
      rest,
    );
  });

  it("play a match by themselves", () => {
    const evening = tableOf(0, 4, "sketch");
    while (evening.view.phase !== "result") {
      if (evening.wanting().length > 0) evening.botsMove();
      else evening.waitsOut();
    }
    assert.deepEqual([evening.view.clues.filter(({ passed }) => passed), evening.view.winner === "void"], [[], false]);
  });
});

describe("computer players in Odd Question", () => {
  const packs = [{ ...packOf("questions", []), entries: [questionEntry(0)] }];

  /** How many of 40 fingers point at a person who gave this answer, and what the bots answered. */
  function suspicionOf(number) {
    const tables = Array.from({ length: 10 }, (_, seed) => {
      const evening = tableOf(1, 4, "odd-question", { packs, seed });
      evening.does("Ann", "answer", { number }).botsMove();
      evening.waitsOut().waitsOut().botsMove();
      return evening.view;
    });
    const fingers = tables.flatMap(({ seats, hostId }) =>
      Object.values(seats).filter(({ pointsAt }) => pointsAt === hostId),
    );
    return {
      fingers: fingers.length,
      answers: tables.flatMap(({ clues }) => clues.slice(1).map(({ text }) => Number(text))),
    };
  }

  it("answer from their question's range, and suspect the answer that fits worst", () => {
    const [wild, usual] = [suspicionOf(60), suspicionOf(5)];
    assert.ok(wild.answers.every((answer) => answer >= 2 && answer <= 9) && new Set(wild.answers).size > 4);
    assert.ok(wild.fingers >= 38 && usual.fingers < 10, `${wild.fingers} and ${usual.fingers}`);
  });
});
