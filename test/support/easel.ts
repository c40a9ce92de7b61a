import { loadPacks } from "../../server/cli/pack-files.ts";
import { Evening } from "./evening.ts";

// Matches of Sketch, played without a server, in which the table draws a sailing boat and the fourth artist has no idea.

/** A hand's wobble, the same each time, along straight runs between these corners. */
function through(...corners) {
  const points = [];
  for (let at = 0; at + 3 < corners.length; at += 2) {
    const [x, y, toX, toY] = corners.slice(at, at + 4);
    const steps = Math.ceil(Math.hypot(toX - x, toY - y) / 45);
    for (let step = 0; step < steps; step += 1) {
      const [share, wobble] = [step / steps, step && 2.2 * Math.sin(step * 1.3 + x)];
      points.push(x + (toX - x) * share + wobble, y + (toY - y) * share - wobble);
    }
  }
  return [...points, ...corners.slice(-2)].map(Math.round);
}

const curve = (count, pointAt) => Array.from({ length: count }, (_, at) => pointAt(at).map(Math.round)).flat();
const spiral = (x, y, size) =>
  curve(24, (at) => [x + (size + at * 2.2) * Math.cos(at / 2), y + (size + at * 2) * Math.sin(at / 2)]);
const waves = (from, y, count) =>
  curve(count * 6 + 1, (at) => [from - at * 17, y + 30 * Math.abs(Math.sin((at * Math.PI) / 6))]);
const gull = (x, y) => curve(13, (at) => [x + at * 8, y - 22 * Math.abs(Math.sin((at * Math.PI) / 6))]);
const ring = (x, y, radius) => curve(14, (at) => [x + radius * Math.cos(at / 2), y + radius * Math.sin(at / 2)]);

const BOAT = [
  through(260, 450, 800, 440, 690, 570, 360, 572, 260, 450),
  through(520, 444, 524, 60, 610, 88, 526, 122),
  through(550, 150, 670, 260, 750, 404, 550, 408, 550, 150),
  spiral(880, 130, 10),
  through(494, 170, 320, 410, 494, 408),
  waves(920, 606, 8),
  gull(110, 130),
  ring(440, 508, 24),
  ring(610, 506, 24),
  through(90, 300, 130, 260, 130, 340, 170, 300),
  gull(250, 80),
  ring(526, 508, 24),
];

export const lineAt = (turn) => BOAT[turn] ?? gull(40 + ((turn * 211) % 820), 200 + ((turn * 97) % 480));

const PACKS = (await loadPacks("packs"))
  .filter(({ id }) => id === "pictures")
  .map((pack) => {
    const boats = pack.entries.filter(({ word }) => word.picture === "sailboat");
    return { ...pack, entries: boats.map((entry) => ({ ...entry, twin: entry.word })) };
  });

/** At the deal. `power` goes to the second artist. */
export function atTheEasel(names, { power, ...settings } = {}) {
  const evening = new Evening(names, { packs: PACKS });
  evening.host("configure", { game: "sketch", talkSeconds: 45, twists: [], ...settings }).host("start");
  const { match } = evening.party;
  const { order } = evening.view;
  const oddId = order[Math.min(3, order.length - 1)];
  const [odd, innocent] = ["odd", "table"].map((side) => match.players.find((player) => player.side === side));
  const players = match.players.map(({ id, ...player }) => {
    const { role, side, card } = id === oddId ? odd : innocent;
    return { ...player, id, role, side, card, ...(power && id === order[1] && { power }) };
  });
  evening.keep({ ...evening.party, match: { ...evening.party.match, players, ...(power && { twist: power }) } });
  return Object.assign(evening, { odd: evening.nameOf(oddId) });
}

/** Plays so many turns, or all that are left. */
export function draws(evening, turns = Infinity) {
  evening.everyoneIsReady();
  for (let turn = 0; turn < turns && evening.view.phase === "clues"; turn += 1)
    evening.does(evening.speaker, "draw", { points: lineAt(evening.view.clues.length) }).does(evening.speaker, "clue");
  return evening;
}

/** Plays so many turns, and leaves the next artist at the end of their line. */
export function midLine(evening, turns) {
  return draws(evening, turns).does(evening.speaker, "draw", { points: lineAt(turns) });
}

/** The view at each screen that Sketch has of its own. */
export function easelScreens(names, settings = {}) {
  const start = (more) => atTheEasel(names, { ...settings, ...more });
  const views = {
    "how-to": start().view,
    title: start({ cases: 3 }).view,
    drawing: midLine(start(), Math.min(5, 2 * names.length - 2)).view,
  };
  const evening = draws(start());
  const { inPlay, odd, ids } = evening;
  inPlay.forEach((name, index) => {
    const target = name === odd || index % 4 === 2 ? inPlay[(index + 2) % inPlay.length] : odd;
    evening.does(name, "point", { seatId: ids[target] });
    if (index % 4 === 0) evening.does(name, "ready");
  });
  views.talk = evening.view;
  const voting = draws(start()).host("skip");
  for (const name of inPlay.filter((other) => other !== odd).slice(1)) voting.accuses(name, odd);
  views.vote = voting.view;
  views.guess = evening.host("skip").votesOut(odd).view;
  views.result = evening.guesses(odd, "snail").view;
  views["open vote"] = draws(start({ voting: "open" })).host("skip").view;
  views["result, night"] = draws(start({ cases: 3 }))
    .host("skip")
    .votesOut(inPlay[0]).view;
  if (names.length >= 5) {
    const tie = { [inPlay[0]]: 2, [odd]: 2, ...Object.fromEntries(inPlay.slice(4).map((name) => [name, 1])) };
    views.revote = draws(start()).host("skip").votes(tie).view;
    views.judge = draws(start({ power: "judge" }))
      .host("skip")
      .votes(tie).view;
  }
  return views;
}
