import { Evening } from "./evening.ts";
import { packOf, questionEntry, WORDLESS_PACKS } from "./packs.ts";

const oddOneOf = (evening) => evening.holders("impostor")[0];

/** A match of Sketch at its first turn. `odd` is the impostor's name. */
export function sketching(players = 4, settings = {}) {
  const evening = new Evening(players, { packs: WORDLESS_PACKS });
  evening.host("configure", { game: "sketch", ...settings }).host("start");
  return Object.assign(evening.everyoneIsReady(), { odd: oddOneOf(evening) });
}

export function drawsLine(evening, points = [10, 20, 30, 40]) {
  const artist = evening.speaker;
  return evening.does(artist, "draw", { points }).does(artist, "clue");
}

export function everyoneDraws(evening) {
  while (evening.view.phase === "clues") drawsLine(evening);
  return evening;
}

/** A match of Odd Question that waits for answers of this kind. */
export function asking(kind = "number", players = 4, settings = {}) {
  const packs = [{ ...packOf("questions", []), entries: [questionEntry(kind === "number" ? 0 : 1)] }];
  const evening = new Evening(players, { packs });
  evening.host("configure", { game: "odd-question", ...settings }).host("start");
  return Object.assign(evening.everyoneIsReady(), { odd: oddOneOf(evening) });
}

/** Up to the talk. */
export function everyoneAnswers(evening, numbers = []) {
  evening.inPlay.forEach((name, at) => evening.does(name, "answer", { number: numbers[at] ?? at }));
  return evening.waitsOut().waitsOut();
}
