import type { Role } from "../../protocol/vocabulary.ts";
import { lit } from "../emphasis.ts";
import type { story as english } from "../en/story.ts";
import { counted, listed, ofName, plural } from "./grammar.ts";

const asRole: Record<Role, string> = {
  civilian: "n’a rien à se reprocher",
  impostor: "jouait les imposteurs",
  infiltrator: "est du camp des Infiltrés",
  amnesiac: "est l’Amnésique",
};

export const story: typeof english = {
  phases: {
    lobby: { headline: () => `On attend les ${lit("suspects")}` },
    deal: {
      headline: () => `Regarde ta ${lit("carte")}`,
      toOnlookers: `Les suspects lisent leur ${lit("carte")}`,
      skip: () => "Lancer les indices",
    },
    clues: { headline: (name) => `${lit(name)}, ton indice ?`, skip: (name) => `Finir le tour ${ofName(name)}` },
    vote: { headline: () => `Qui ${lit("bluffe ?")}` },
    writing: {
      headline: () => `Tous à vos ${lit("indices !")}`,
      toOnlookers: `Les suspects écrivent leur ${lit("indice")}`,
      skip: () => "Retourner les indices",
    },
    turning: { headline: () => `On retourne les ${lit("indices")}` },
    fingers: {
      headline: () => `Montre ton ${lit("suspect")} du doigt`,
      toOnlookers: `Les suspects se ${lit("désignent")}`,
    },
    talk: { headline: () => `Place au ${lit("débat")}`, skip: () => "Voter maintenant" },
    choice: {
      headline: (name) => `À toi de choisir, ${lit(name)}`,
      skip: (name) => `Passer le choix ${ofName(name)}`,
      skipWarning: (name) => `${name} ne désigne personne.`,
    },
    guess: {
      headline: (name) => `Un seul essai, ${lit(name)}`,
      skip: () => "Passer l’essai",
      skipWarning: (name) => `${name} perd son essai, et sa chance de voler la victoire.`,
    },
  },
  seated: (count) => (count === 0 ? "Pas encore de suspect" : `${counted(count, "suspect")} au poste`),
  joined: (name) => `${name} nous rejoint`,
  waitingFor: (names) => `On attend ${listed(names, 3)}`,
  inPlay: (count) => `${count} en jeu`,
  said: (name, clue) => `${name} : « ${clue} »`,
  revote: `Débattez, puis ${lit("revotez")}`,
  ballotsIn: (cast, total) => `${cast} voix sur ${total}`,
  count: `Les jeux sont ${lit("faits")}`,
  decider: `La voix ${lit("décisive")}…`,
  counting: (cast) => `${cast} voix à compter`,
  tie: `Il y a ${lit("égalité !")}`,
  secondTie: `${lit("Encore")} égalité !`,
  tiedOn: (names, ballots) => `${listed(names, 4)} : ${ballots} voix partout`,
  draw: `Égalité. Le ${lit("hasard")} tranche`,
  accused: (name) => `C’est toi, ${lit(`${name}…`)}`,
  outWith: (ballots, cast) => `Hors jeu avec ${ballots} voix sur ${cast}`,
  outByChance: "Hors jeu par tirage au sort",
  caught: (name) => `On te tient, ${lit(`${name} !`)}`,
  wronged: (name) => `Pardon, ${lit(`${name} !`)}`,
  unmasked: (name, role) => `${name} ${asRole[role]}`,
  readyToVote: (ready, people) => `${ready} sur ${people} ${plural(ready, "veut", "veulent")} voter`,
  mimeTurn: "Par gestes seulement",
  judgeAsked: (name) => `Ton verdict, ${lit(name)} ?`,
  avengerAsked: (name) => `Ta vengeance, ${lit(name)} ?`,
  avengerTakes: "Le Vengeur entraîne quelqu’un dans sa chute",
  outByJudge: "Hors jeu sur décision du Juge",
  heartbroken: (name) => `Cœur brisé, ${lit(`${name} !`)}`,
  avenged: (name) => `Toi aussi, ${lit(`${name} !`)}`,
  jested: (name) => `${lit(name)} vous a bien eus !`,
  paranoia: `C’était ${lit("vous tous !")}`,
  sawThroughIt: (names) => `${listed(names, 4)} ${plural(names.length, "a", "ont")} vu clair`,
  standings: `Le ${lit("classement")}`,
  guessToWin: "Trouver le mot, c’est voler la victoire",
  guesses: (name) => `${lit(name)} propose…`,
  rightGuess: `C’est ${lit("exact !")}`,
  wrongGuess: `C’est ${lit("raté !")}`,
  noGuess: `Pas de ${lit("réponse !")}`,
  impostorsWin: (count) => plural(count, `${lit("L’imposteur")} gagne !`, `${lit("Les imposteurs")} gagnent !`),
  void: `Classé ${lit("sans suite")}`,
  endings: {
    "wrong-guess": "Imposture démasquée, et essai raté",
    "impostors-out": "Tous les imposteurs sont hors jeu",
    "right-guess": "Imposture démasquée, mais mot trouvé",
    "innocent-out": "La table s’est trompée de suspect",
    "second-tie": "Deux égalités de suite",
    outnumbered: "Il reste autant d’imposteurs que de Civils",
    "nobody-accused": "Les votes disaient que c’était vous tous. Eh non",
    paranoia: "Personne n’avait de mot",
    abandoned: "Partie annulée : personne ne marque",
    "impostor-left": "Un imposteur est parti : personne ne marque",
    "too-few-left": "Plus assez de joueurs : personne ne marque",
  },
  unguessed: "Imposture démasquée, sans essai",
  podium: `Dossier ${lit("bouclé")}`,
  jointWinners: (count, points) => `Ils sont ${count} à remporter la soirée avec ${counted(points, "point")}`,
  champions: (names, points) =>
    points === 0
      ? "Personne n’a marqué ce soir"
      : `${listed(names, 3)} ${plural(names.length, "remporte", "remportent")} la soirée avec ${counted(points, "point")}`,
};
