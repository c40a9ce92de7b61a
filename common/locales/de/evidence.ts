import type { evidence as english } from "../en/evidence.ts";

export const evidence: typeof english = {
  roundTag: (round) => `R${round}`,
  lapTag: (lap) => `D${lap}`,
  pointNow: "Zeigt am Handy auf jemanden",
  questions: [
    "Wie war dein Hinweis noch mal?",
    "Warum gerade dieser Hinweis?",
    "Wessen Hinweis klang schräg?",
    "Wem traust du, und warum?",
    "Kannst du das erklären?",
    "Wer ging auf Nummer sicher?",
    "Wer hat von wem abgeguckt?",
    "Warum so gelassen?",
    "Wer würde für dich bürgen?",
    "Welcher Hinweis gefiel dir?",
  ],
  sayItAgain: "Sag’s noch mal!",
  tip: "Tipp",
  ballots: (count) => (count === 1 ? "1 Stimme" : `${count} Stimmen`),
  everyone: "Alle",
  calledIt: "Durchschaut",
  whoCalledIt: "Durchschaut von",
  nobody: "Niemandem",
  lastLaugh: "Der Narr lacht zuletzt",
  jesterWins: "Narr gewinnt",
  nobodyHad: "Niemand hatte das Wort",
};
