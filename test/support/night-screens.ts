import { Evening } from "./evening.ts";

/** An evening that is to be a night, with no talk and no twist unless asked for. */
export function nightOf(names, settings = {}) {
  return new Evening(names).host("configure", { cases: 8, twists: [], clues: "typed", ...settings });
}

/** Plays a case as far as its standings. `odd` is caught, and guesses wrong, unless the table `accuses` another. */
export function playsCase(evening, odd, { accuses = odd, clues, word = "beach" } = {}) {
  const isCrowd = evening.view.seatOrder.length > 12;
  const deal = isCrowd ? { infiltrators: 1, roles: { infiltrator: odd } } : { roles: { impostor: odd } };
  evening.deals(isCrowd ? "infiltrators" : "impostor", { word, ...deal });
  evening.everyoneSpeaks(clues).votesOut(accuses);
  if (evening.view.phase === "guess") evening.guesses(odd, "nothing");
  if (evening.view.phase !== "result") evening.votesOut(odd);
  return evening.waitsOut();
}

/** The same view with other points: for each seat in order, its score before this case and what the case paid. */
export function withPoints(view, paid) {
  const seats = view.seatOrder.map((id, index) => {
    const [before, points = {}] = paid[index % paid.length];
    const gained = Object.values(points).reduce((sum, each) => sum + each, 0);
    const none = Object.fromEntries(Object.keys(view.seats[id].points).map((kind) => [kind, 0]));
    return [id, { ...view.seats[id], score: before + gained, gained, points: { ...none, ...points } }];
  });
  return { ...view, seats: { ...view.seats, ...Object.fromEntries(seats) } };
}

const EVERY_KIND = [
  [6, { win: 2, ballot: 1 }],
  [1, { survival: 3, guess: 1 }],
  [4, { win: 2, ballot: 2 }],
  [0, { jester: 4 }],
  [4, { win: 2, tip: 1 }],
  [7, { win: 2, ballot: 2 }],
  [2, { clean: 2 }],
  [3],
];

/** The view at each screen of a night, by name. The title cards of twists and the fullest ledgers are made up. */
export function nightScreens(names, { clues, word, language = "en" }) {
  const [first, second, third] = names;
  const evening = nightOf(names, {
    language,
    cases: 3,
    twists: undefined,
    mix: ["impostor", "one-word-unites", "infiltrators"],
  });
  const views = { "lobby, a night": evening.view };
  const plays = (odd, more) => playsCase(evening, odd, { clues: names.map(() => clues[0]), word, ...more }).view;
  evening.host("configure", { twists: [] });
  views["standings, first"] = plays(first);
  views["standings, second"] = plays(second, { accuses: third });
  views["standings, last"] = plays(third);
  views["podium, a night"] = evening.waitsOut().view;
  views["standings, every kind"] = withPoints(views["standings, second"], EVERY_KIND);

  const title = evening.host("start").view;
  const caseOf = (number, cases) => {
    const games = ["impostor", "infiltrators", "one-word-unites"];
    const played = Array.from({ length: number - 1 }, (_, at) => ({
      game: games[at % 3],
      twist: "",
      solved: at % 3 !== 1,
    }));
    return { ...title.night, cases, number, played, double: number === cases };
  };
  views["title, first"] = title;
  ["lovers", "avenger", "ghosts", "judge", "jester", "mime"].forEach((twist, index) => {
    views[`title, ${twist}`] = { ...title, twist, matchNumber: index, night: caseOf(index + 2, 8) };
  });
  views["title, last"] = { ...title, night: caseOf(12, 12) };
  views["title, last with a twist"] = { ...title, twist: "jester", night: caseOf(5, 5) };
  views["title, free play"] = { ...title, twist: "judge", night: { ...title.night, cases: 0, number: 0 } };

  const podium = withPoints(views["podium, a night"], [[3]]);
  const awards = ["best-bluffer", "sharpest-eye", "wrongly-accused"].flatMap((award, index) =>
    podium.seatOrder
      .slice(0, [2, 20, 5][index])
      .map((seatId) => ({ award, seatId, count: 2, clue: "", word: "", twin: "" })),
  );
  views["podium, all level"] = { ...podium, awards };
  views["podium, a crowd in third"] = { ...withPoints(podium, [[9], [7], ...names.map(() => [4])]), awards };
  return views;
}
