import type { evidence as english } from "../en/evidence.ts";

export const evidence: typeof english = {
  roundTag: (round) => `M${round}`,
  lapTag: (lap) => `T${lap}`,
  pointNow: "Pointez sur votre téléphone",
  questions: [
    "C’était quoi, ton indice ?",
    "Pourquoi cet indice ?",
    "Quel indice sonnait faux ?",
    "À qui te fies-tu, et pourquoi ?",
    "Tu peux t’expliquer ?",
    "Qui n’a pris aucun risque ?",
    "Qui a copié sur qui ?",
    "Pourquoi tant de calme ?",
    "Qui répondrait de toi ?",
    "Quel indice t’a plu ?",
  ],
  sayItAgain: "Redis ton indice !",
  tip: "Tuyau",
  ballots: (count) => `${count} voix`,
  everyone: "Tous",
  calledIt: "Bien vu",
  whoCalledIt: "Qui a vu juste",
  nobody: "Personne",
  lastLaugh: "Le Bouffon rit le dernier",
  jesterWins: "Le Bouffon gagne",
  nobodyHad: "Personne n’avait le mot",
};
