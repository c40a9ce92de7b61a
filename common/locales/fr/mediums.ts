import type { mediums as english } from "../en/mediums.ts";
import { ofName } from "./grammar.ts";

export const mediums: typeof english = {
  words: {},
  lines: {
    begin: "Commencer le dessin",
    openVoteWarning: "Les traits qui restent ne seront pas tracés.",
    log: "Les traits",
    notices: {
      "skipped-deal": ({ actor }) => `${actor} a lancé le dessin`,
      struck: ({ actor, subject }) => `${actor} a effacé le trait ${ofName(subject)}`,
    },
    tips: [
      {
        topic: "Ajouter un trait",
        tip: "Dessine un détail auquel on ne pense qu’en connaissant le mot. Un dessin trop complet le souffle à l’imposteur.",
      },
      {
        topic: "Sans rien à dessiner",
        tip: "Prends l’air sûr de toi et prolonge un trait déjà là. La catégorie te dit de quel genre de chose il s’agit.",
      },
      {
        topic: "Voter sur les traits",
        tip: "Vise le trait qui irait dans n’importe quel dessin, pas la personne qui dessine le moins bien.",
      },
    ],
  },
  answers: {
    begin: "Passer aux réponses",
    openVoteWarning: "Sans réponse, la pancarte reste vide, et il n’y a pas de débat.",
    log: "Les réponses",
    unknown: "Je ne comprends pas la question",
    wordWas: "La vraie question",
    twinWas: "L’autre question",
    repeats: "Toutes les questions de ces paquets ont été jouées : elles vont revenir.",
    notices: {
      "skipped-deal": ({ actor }) => `${actor} a lancé les réponses`,
      "dealt-again": ({ actor }) => `${actor} a redistribué : nouvelles questions, nouveaux rôles`,
      "word-unknown": () => "Quelqu’un n’a pas compris sa question : on redistribue",
    },
    endings: { "impostors-out": "La table a trouvé qui était hors sujet" },
    tips: [
      { topic: "Répondre", tip: "Sois sincère. Une réponse farfelue à la vraie question fait sortir un innocent." },
      {
        topic: "Si ce n’était pas ta question",
        tip: "Garde ton sérieux et trouve une histoire qui rende ta réponse vraie. Puis interroge quelqu’un d’autre.",
      },
      {
        topic: "Voter sur les réponses",
        tip: "Demande des détails. La réponse la plus étrange peut être vraie : guette l’excuse qui tarde.",
      },
    ],
  },
};
