import type { night as english } from "../en/night.ts";
import { counted } from "./grammar.ts";

export const night: typeof english = {
  twists: {
    lovers: {
      name: "Les Amoureux",
      pitch: "Deux d’entre vous sortent ensemble",
      rule: "Deux personnes apprennent le nom l’une de l’autre, mais pas leur camp. Si l’une est éliminée, l’autre aussi.",
    },
    avenger: {
      name: "Le Vengeur",
      pitch: "Quelqu’un ne partira pas seul",
      rule: "Éliminé par le vote, le Vengeur a 30 secondes pour entraîner quelqu’un dans sa chute.",
    },
    ghosts: { name: "Les Fantômes", pitch: "Hors jeu, mais on vote", rule: "Les personnes hors jeu votent encore." },
    judge: {
      name: "Le Juge",
      pitch: "Quelqu’un tranche les égalités",
      rule: "Le Juge tranche une première égalité, même hors jeu. S’il en fait partie, ou laisse passer 30 secondes, on revote.",
    },
    jester: {
      name: "Le Bouffon",
      pitch: "Quelqu’un veut se faire prendre",
      rule: "Un innocent veut être le premier éliminé. Cela vaut 4 points dans une nuit d’enquêtes, et une victoire en jeu libre.",
    },
    mime: {
      name: "Le Mime",
      pitch: "Un indice sans un mot",
      rule: "À chaque manche, une personne donne son indice uniquement par gestes.",
    },
    paranoia: {
      name: "Paranoïa",
      pitch: "Parfois, c’est tout le monde",
      rule: "Dans une partie d’Imposteur sur dix, sans prévenir, tout le monde est l’imposteur. Seuls gagnent ceux qui votent « C’est nous tous ». Sinon, c’est un vote blanc.",
    },
  },
  powers: {
    lover: { name: "En couple", card: (partner) => `Tu aimes ${partner}. Si l’un de vous sort, l’autre aussi.` },
    avenger: { name: "Vengeur", card: () => "Tu es le Vengeur. Si on t’élimine, tu entraînes quelqu’un." },
    judge: { name: "Juge", card: () => "Tu es le Juge. Tu tranches une première égalité." },
    jester: { name: "Bouffon", card: () => "Tu es le Bouffon. Fais-toi éliminer en premier." },
    mime: { name: "Mime", card: () => "Tu es le Mime. Donne ton indice par gestes." },
  },
  allOfUs: "C’est nous tous",
  night: {
    freePlay: "Jeu libre",
    freePlayPitch: "Autant de parties que vous voulez.",
    aNight: (cases) => counted(cases, "affaire"),
    minutes: (minutes) => `Environ ${minutes} min`,
    mix: "Un peu de tout",
    mixPitch: "Un autre jeu à chaque affaire.",
    caseOf: (number, cases) => `Affaire ${number} sur ${cases}`,
    afterCase: (number, cases) => `Après l’affaire ${number} sur ${cases}`,
    double: "Points doublés",
    doubleRule: "La dernière affaire compte double.",
    points: {
      win: { name: "Victoire", rule: "2 pour le camp gagnant, en jeu ou non." },
      ballot: { name: "Bon vote", rule: "1 pour désigner un intrus au premier vote d’une manche, 2 au plus." },
      survival: { name: "Survie", rule: "1 par vote auquel un intrus survit, 3 au plus." },
      clean: { name: "Ni vu ni connu", rule: "2 pour un intrus qui gagne sans être éliminé." },
      guess: { name: "Mot trouvé", rule: "1 pour trouver le mot." },
      tip: { name: "Tuyau", rule: "1 pour un innocent dont le dernier tuyau désigne un intrus." },
      jester: { name: "Bouffon", rule: "4 pour un Bouffon éliminé en premier." },
    },
  },
};
