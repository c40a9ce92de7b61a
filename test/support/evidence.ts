import { paranoia } from "../../server/rules/twists/paranoia.ts";
import { Evening } from "./evening.ts";

// Evenings played up to the evidence board and to the result's replay, with every role and power where a test expects it.

export const BEACH = {
  names: ["Maya", "Priya", "Gus", "Theo", "Rocco", "Granny", "Bea", "Omar", "Zoë", "Big Dave", "Anne-Marie", "Kit"],
  clues:
    "summer,bucket,holiday,wet,sunburn,postcard,waves,towel,salty,windy,splashing,shells,deckchair,barefoot,lifeguard,seagulls,ice cream,deep end,low tide,donkeys,castles".split(
      ",",
    ),
  word: "beach",
  twin: "pool",
};

function dealtTo(typing, players, game, { language = "en", power, ...settings }) {
  const names = typing.names.slice(0, players);
  const others = names.filter((_, index) => index > 3 && index % 4 === 3).slice(0, 3);
  const odd = names[Math.min(3, players - 1)];
  const roles =
    game === "infiltrators"
      ? { infiltrator: [odd, ...others.slice(1)], amnesiac: others.slice(0, 1) }
      : { impostor: odd };
  const { word, twin } = typing;
  const evening = new Evening(names).host("configure", { language });
  evening.deals(game, { word, twin, roles, clues: "typed", talkSeconds: 45, ...settings });
  if (power) {
    const { match } = evening.party;
    const holding = match.players.map((player, index) => (index === 1 ? { ...player, power } : player));
    evening.keep({ ...evening.party, match: { ...match, twist: power, players: holding } });
  }
  return { evening, odd };
}

function speak(evening, { clues }) {
  evening.everyoneIsReady();
  while (evening.view.phase === "clues")
    evening.says(evening.view.settings.clues === "typed" ? clues[evening.view.clues.length % clues.length] : "");
  return evening;
}

/** In talk, in the given round of Infiltrators or else in Impostor. Innocents went out in the rounds before. */
export function talking(typing, players, { round = 0, game = round ? "infiltrators" : "impostor", ...settings } = {}) {
  const { evening, odd } = dealtTo(typing, players, game, settings);
  for (let past = 1; past < round; past += 1) {
    const innocent = evening.holders("civilian").filter((name) => evening.inPlay.includes(name))[1];
    speak(evening, typing).host("skip").votesOut(innocent);
  }
  return Object.assign(speak(evening, typing), { odd });
}

/** Most point at the odd player, a few elsewhere and one at nobody, and some are ready. */
export function pointing(evening) {
  const { inPlay, odd } = evening;
  inPlay.forEach((name, index) => {
    const target = name === odd || index % 3 === 2 ? inPlay[(index * 2 + 1) % inPlay.length] : odd;
    if (target !== name && index !== 6) evening.does(name, "point", { seatId: evening.ids[target] });
    if (index % 4 === 0) evening.does(name, "ready");
  });
  return evening;
}

/** From talk to the result: the odd players go out one by one, while those in the cells tip, right and wrong. */
export function solved(evening, typing) {
  while (evening.view.phase !== "result") {
    const odd = evening.party.match.players.find((player) => player.inPlay && player.side === "odd");
    const out = evening.party.match.players.filter((player) => !player.inPlay);
    out.forEach(({ id }, index) =>
      evening.does(evening.nameOf(id), "tip", { seatId: index % 2 === 0 ? odd.id : evening.view.order[0] }),
    );
    evening.host("skip").votesOut(evening.nameOf(odd.id));
    if (evening.view.phase === "guess") evening.guesses(evening.nameOf(odd.id), typing.clues[1]);
    if (evening.view.phase === "clues") speak(evening, typing);
  }
  return evening;
}

/** These players say "It's all of us", and the others accuse a neighbour. */
function allOfUs(evening, callers) {
  const { inPlay } = evening.host("skip");
  inPlay.forEach((name, index) =>
    evening.does(name, "vote", {
      seatId: index < callers ? "all" : evening.ids[inPlay[index === inPlay.length - 1 ? 0 : inPlay.length - 1]],
    }),
  );
  return evening.watchesReveal();
}

export function paranoid(typing, players, callers, settings = {}) {
  const evening = talking(typing, players, { twists: ["paranoia"], ...settings });
  return allOfUs(evening.keep({ ...evening.party, match: paranoia.deal(evening.party.match, () => 0) }), callers);
}

function unaccused(typing, players, settings) {
  const evening = talking(typing, players, { twists: ["paranoia"], ...settings });
  const { paranoia: _, ...match } = evening.party.match;
  return allOfUs(evening.keep({ ...evening.party, match }), players);
}

/** The view at each kind of board and of result that this many can reach. */
export function evidenceScreens(typing, players, settings = {}) {
  const talk = (more) =>
    talking(typing, players, { game: players > 12 ? "infiltrators" : undefined, ...settings, ...more });
  const rounds = { round: Math.max(1, Math.min(3, players - 4)), game: "infiltrators" };
  const views = {
    talk: talk().view,
    "talk, pointing": pointing(talk()).view,
    "talk, rounds": pointing(talk(rounds)).view,
    "talk, spoken": pointing(talk({ ...rounds, clues: "spoken" })).view,
    result: solved(talk(), typing).view,
    "result, rounds": solved(talk(rounds), typing).view,
    "result, spoken": solved(talk({ ...rounds, clues: "spoken" }), typing).view,
    "result, night": solved(talk({ ...rounds, cases: 3 }), typing).view,
  };
  if (players > 12) return views;
  if (players >= 5) {
    const jest = talk({ game: "one-word-unites", power: "jester" });
    views["result, Jester"] = jest.host("skip").votesOut(typing.names[1]).view;
    views["talk, Judge and laps"] = pointing(talk({ power: "judge", laps: 2 })).view;
  }
  return {
    ...views,
    "result, one vote of a night": solved(talk({ cases: 3, clues: "spoken" }), typing).view,
    "result, Paranoia": paranoid(typing, players, players > 3 ? 2 : 1, settings).view,
    "result, nobody accused": unaccused(typing, players, settings).view,
  };
}
