import { Evening } from "./evening.ts";

/** The view at every screen of an evening, by name, from real play. */
export function everyScreen(names, { clues, word, twin, language = "en" }) {
  const evening = new Evening(names).host("configure", { language });
  const views = {};
  const look = (screen) => (views[screen] = evening.view);
  const lookAtReveal = (prefix) => {
    for (; evening.view.phase === "reveal"; evening.waitsOut()) look(`${prefix} ${evening.view.moment}`);
  };
  const [amnesiac, ...others] = names;
  const infiltrator = others.slice(0, Math.floor((names.length - 1) / 2) - 1);
  const [clue] = clues;
  const speak = () => evening.everyoneSpeaks(names.map((_, turn) => clues[(turn + evening.view.round) % clues.length]));
  const tie = () =>
    Object.fromEntries(
      evening.inPlay
        .slice(0, names.length % 2 === 0 ? 2 : 3)
        .map((name, _, tied) => [name, names.length / tied.length]),
    );
  const against = (name) => ({
    [name]: evening.inPlay.length - 1,
    [evening.inPlay.find((other) => other !== name)]: 1,
  });

  look("lobby");
  evening.world.online.delete(evening.ids[names[1]]);
  evening.host("configure", { game: "infiltrators", amnesiac: true, infiltrators: 9, clues: "typed" });
  look("lobby, Infiltrators");
  evening.deals("infiltrators", { word, twin, roles: { amnesiac, infiltrator } });
  look("how-to");
  evening.host("skipHowTo").does(amnesiac, "ready");
  look("deal");
  evening.says(clue).says(clue);
  look("clues");
  speak().accuses(names[2], names[1]);
  look("vote");
  evening.casts(tie());
  lookAtReveal("tie:");
  look("revote");
  evening.casts(tie());
  lookAtReveal("draw:");
  evening.host(evening.view.phase === "result" ? "podium" : "abandon", { shown: false });
  look("result, void");

  evening.deals("infiltrators", { word, twin, roles: { amnesiac, infiltrator } });
  if (infiltrator.length > 0) {
    speak().votesOut(infiltrator[0]).says(clue).says(clue);
    look("clues, round 2");
    speak().accuses(
      evening.inPlay.find((name) => name !== amnesiac),
      amnesiac,
    );
    look("vote, round 2");
  }
  speak().casts(against(amnesiac));
  lookAtReveal("caught:");
  look("guess");
  evening.does(amnesiac, "guess", { text: word });
  lookAtReveal("guessed:");
  look("result, impostors");

  if (names.length <= 12) {
    evening.deals("one-word-unites", {
      word,
      twin,
      categoryHint: true,
      roles: { impostor: names.slice(0, names.length >= 8 ? 2 : 1) },
    });
    look("how-to, One Word Unites");
    evening.votesOut(amnesiac).guesses(amnesiac, clue);
    look("result, table");
  }
  evening.host("podium", { shown: true });
  look("podium");

  const aloud = new Evening(names)
    .host("configure", { language })
    .deals("infiltrators", { word, twin, clues: "spoken" });
  for (const _ of [1, 2]) aloud.says();
  views["clues, spoken"] = aloud.view;
  aloud.host("openVote").accuses(names[2], names[1]);
  views["vote, spoken"] = aloud.view;
  const { vote } = views;
  const late = Object.fromEntries(
    names.slice(0, 3).map((name, index) => [`late${index}`, { ...vote.seats[vote.lineup[0]], name }]),
  );
  views["vote, with latecomers and an audience"] = {
    ...vote,
    seats: { ...vote.seats, ...late },
    seatOrder: [...vote.seatOrder, ...Object.keys(late)],
    audience: { ...vote.audience, size: 120 },
  };
  views["podium, no points"] = aloud.host("abandon").host("podium", { shown: true }).view;
  return views;
}
