import type { Role } from "../../protocol/vocabulary.ts";
import { lit } from "../emphasis.ts";
import type { story as english } from "../en/story.ts";
import { counted, listed } from "./grammar.ts";

const asRole: Record<Role, string> = {
  civilian: "n’a rien à se reprocher",
  impostor: "jouait les imposteurs",
  infiltrator: "est du camp des Infiltrés",
  amnesiac: "est l’Amnésique",
};

export const story: typeof english = {
  lobby: `On attend les ${lit("suspects")}`,
  seated: (count) => (count === 0 ? "Pas encore de suspect" : `${counted(count, "suspect")} au poste`),
  joined: (name) => `${name} nous rejoint`,
  deal: `Regarde ta ${lit("carte")}`,
  waitingFor: (names) => `On attend ${listed(names, 3)}`,
  turn: (name) => `${lit(name)}, ton indice ?`,
  inPlay: (count) => `${count} en jeu`,
  said: (name, clue) => `${name} : « ${clue} »`,
  vote: `Qui ${lit("bluffe ?")}`,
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
  lastGuess: (name) => `Un seul essai, ${lit(name)}`,
  guessToWin: "Trouver le mot, c’est voler la victoire",
  guesses: (name) => `${lit(name)} propose…`,
  rightGuess: `C’est ${lit("exact !")}`,
  wrongGuess: `C’est ${lit("raté !")}`,
  noGuess: `Pas de ${lit("réponse !")}`,
  tableWins: (game) => (game === "infiltrators" ? `${lit("Les Civils")} gagnent !` : `${lit("La table")} gagne !`),
  impostorsWin: (count) => (count < 2 ? `${lit("L’imposteur")} gagne !` : `${lit("Les imposteurs")} gagnent !`),
  void: `Classé ${lit("sans suite")}`,
  endings: {
    "wrong-guess": "Imposture démasquée, et essai raté",
    "impostors-out": "Tous les imposteurs sont hors jeu",
    "right-guess": "Imposture démasquée, mais mot trouvé",
    "innocent-out": "La table s’est trompée de suspect",
    "second-tie": "Deux égalités de suite",
    outnumbered: "Il reste autant d’imposteurs que de Civils",
    abandoned: "Partie annulée : personne ne marque",
    "impostor-left": "Un imposteur est parti : personne ne marque",
    "too-few-left": "Plus assez de joueurs : personne ne marque",
  },
  podium: `Affaire ${lit("résolue")}`,
  champions: (names, points) =>
    points === 0
      ? "Personne n’a marqué ce soir"
      : `${listed(names, 3)} ${names.length === 1 ? "remporte" : "remportent"} la soirée avec ${counted(points, "point")}`,
};
