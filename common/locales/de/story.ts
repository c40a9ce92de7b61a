import type { Role } from "../../protocol/vocabulary.ts";
import { lit } from "../emphasis.ts";
import type { story as english } from "../en/story.ts";
import { counted, listed, plural } from "./grammar.ts";

const asRole: Record<Role, string> = {
  civilian: "ist unschuldig",
  impostor: "ist als Hochstapler entlarvt",
  infiltrator: "ist ein Spitzel",
  amnesiac: "ist der Schussel",
};

export const story: typeof english = {
  phases: {
    lobby: { headline: () => `${lit("Verdächtige")} gesucht` },
    deal: {
      headline: () => `Schau auf deine ${lit("Karte")}`,
      toOnlookers: `Die Verdächtigen lesen ihre ${lit("Karten")}`,
      skip: () => "Hinweise jetzt starten",
    },
    clues: { headline: (name) => `${lit(name)}, dein Hinweis?`, skip: (name) => `Zug von ${name} beenden` },
    vote: { headline: () => `Wer ${lit("blufft?")}` },
    talk: { headline: () => `Redet ${lit("darüber")}`, skip: () => "Jetzt abstimmen" },
    choice: {
      headline: (name) => `Du hast die Wahl, ${lit(name)}`,
      skip: (name) => `Wahl von ${name} überspringen`,
      skipWarning: (name) => `${name} wählt niemanden.`,
    },
    guess: {
      headline: (name) => `Ein Versuch, ${lit(name)}`,
      skip: () => "Versuch überspringen",
      skipWarning: (name) => `${name} verliert den Versuch und die Chance auf den Sieg.`,
    },
  },
  seated: (count) => (count === 0 ? "Noch keine Verdächtigen" : `${count} unter Verdacht`),
  joined: (name) => `${name} ist dabei`,
  waitingFor: (names) => `Warten auf ${listed(names, 3)}`,
  inPlay: (count) => `${count} im Spiel`,
  said: (name, clue) => `${name}: „${clue}“`,
  revote: `Erst reden, dann ${lit("Stichwahl")}`,
  ballotsIn: (cast, total) => `${cast} von ${total} Stimmen`,
  count: `Die Stimmen sind ${lit("da")}`,
  decider: `Diese Stimme ${lit("entscheidet")}…`,
  counting: (cast) => `${counted(cast, "Stimme wird", "Stimmen werden")} ausgezählt`,
  tie: lit("Gleichstand!"),
  secondTie: `${lit("Wieder")} Gleichstand!`,
  tiedOn: (names, ballots) => `${listed(names, 4)} haben je ${counted(ballots, "Stimme", "Stimmen")}`,
  draw: `Jetzt entscheidet das ${lit("Los")}`,
  accused: (name) => `Es trifft dich, ${lit(`${name}…`)}`,
  outWith: (ballots, cast) => `Raus mit ${ballots} von ${counted(cast, "Stimme", "Stimmen")}`,
  outByChance: "Raus per Losentscheid",
  caught: (name) => `Ertappt, ${lit(`${name}!`)}`,
  wronged: (name) => `Sorry, ${lit(`${name}!`)}`,
  unmasked: (name, role) => `${name} ${asRole[role]}`,
  readyToVote: (ready, people) => `${ready} von ${people} bereit zur Wahl`,
  mimeTurn: "Nur mit Gesten",
  judgeAsked: (name) => `Dein Urteil, ${lit(name)}?`,
  avengerAsked: (name) => `Deine Rache, ${lit(name)}?`,
  avengerTakes: "Der Rächer nimmt jemanden mit",
  outByJudge: "Raus per Richterspruch",
  heartbroken: (name) => `Herzschmerz, ${lit(`${name}!`)}`,
  avenged: (name) => `Du auch, ${lit(`${name}!`)}`,
  jested: (name) => `${lit(name)} hat euch genarrt!`,
  paranoia: `Ihr wart es ${lit("alle!")}`,
  sawThroughIt: (names) => `${listed(names, 4)} ${plural(names.length, "hat", "haben")} es durchschaut`,
  standings: `Der ${lit("Zwischenstand")}`,
  guessToWin: "Das richtige Wort bringt doch noch den Sieg",
  guesses: (name) => `${lit(name)} rät…`,
  rightGuess: `Das ist ${lit("richtig!")}`,
  wrongGuess: `Leider ${lit("falsch!")}`,
  noGuess: `Keine ${lit("Antwort!")}`,
  impostorsWin: (count) => plural(count, `${lit("Der Hochstapler")} siegt!`, `${lit("Die Hochstapler")} siegen!`),
  void: `Verfahren ${lit("eingestellt")}`,
  endings: {
    "wrong-guess": "Ertappt und falsch geraten",
    "impostors-out": "Alle Hochstapler sind raus",
    "right-guess": "Ertappt, aber richtig geraten",
    "innocent-out": "Die Gruppe war auf der falschen Fährte",
    "second-tie": "Zweimal Gleichstand",
    outnumbered: "Es sind so viele Hochstapler wie Bürger übrig",
    "nobody-accused": "Alle dachten, ihr seid es alle. Irrtum",
    paranoia: "Niemand hatte ein Wort",
    abandoned: "Partie abgebrochen: Niemand punktet",
    "impostor-left": "Ein Hochstapler ist gegangen: Niemand punktet",
    "too-few-left": "Zu wenige sind übrig: Niemand punktet",
  },
  unguessed: "Ertappt, und geraten wurde nicht",
  podium: `Fall ${lit("gelöst")}`,
  champions: (names, points) =>
    points === 0
      ? "Heute hat niemand gepunktet"
      : `${listed(names, 3)} ${plural(names.length, "gewinnt", "gewinnen")} den Abend mit ${counted(points, "Punkt", "Punkten")}`,
};
