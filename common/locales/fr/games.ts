import type { games as english } from "../en/games.ts";
import { lit } from "../emphasis.ts";

export const games: typeof english = {
  games: {
    impostor: {
      name: "Imposteur",
      pitch: "Quelqu’un n’a pas de mot.",
      tableWins: `${lit("La table")} gagne !`,
      innocent: "Non coupable",
      blankCard: { lead: "Tu es", name: "l’imposteur", advice: "Fais mine de savoir. Ne te fais pas prendre." },
      howTo: [
        "Tout le monde a le même mot. L’imposteur, lui, n’a rien.",
        "Un indice à tour de rôle. L’imposteur doit bluffer.",
        "Votez ! Démasqué, l’imposteur a un essai pour trouver le mot.",
      ],
      rules: [
        "Tous les téléphones affichent le même mot, sauf celui de l’imposteur.",
        "À tour de rôle, tout le monde donne un indice d’un seul mot.",
        "Vote contre la personne qui, selon toi, bluffe.",
        "Démasqué, l’imposteur a un essai pour trouver le mot. S’il le trouve, il gagne.",
        "Si la table accuse quelqu’un d’autre, ou après deux égalités, l’imposteur gagne.",
      ],
    },
    "one-word-unites": {
      name: "À un mot près",
      pitch: "Un mot diffère, en secret.",
      tableWins: `${lit("La table")} gagne !`,
      innocent: "Non coupable",
      howTo: [
        "Quelqu’un reçoit un mot un peu différent, sans le savoir.",
        "Un indice à tour de rôle. L’imposteur, c’est peut-être toi !",
        "Votez ! Démasqué, l’imposteur a un essai pour trouver votre mot.",
      ],
      rules: [
        "L’imposteur a un mot voisin, et sa carte ressemble à toutes les autres.",
        "À tour de rôle, tout le monde donne un indice d’un seul mot.",
        "Vote contre la personne qui, selon toi, a le mot intrus.",
        "Démasqué, l’imposteur a un essai pour trouver le mot de la table. S’il le trouve, il gagne.",
        "Si la table accuse quelqu’un d’autre, ou après deux égalités, l’imposteur gagne.",
      ],
    },
    infiltrators: {
      name: "Infiltrés",
      pitch: "Camps secrets. Un exclu par manche.",
      tableWins: `${lit("Les Civils")} gagnent !`,
      innocent: "Civil",
      blankCard: { lead: "Tu es", name: "l’Amnésique", advice: "Pas de mot. Écoute et fonds-toi dans le décor." },
      howTo: [
        "Les Civils ont un mot, les Infiltrés son jumeau. Et toi ?",
        "Un indice par manche. Trouve ton camp sans alerter l’autre.",
        "Un exclu par manche. Sortez-les avant qu’ils soient autant que vous.",
      ],
      rules: [
        "Les Civils partagent un mot, les Infiltrés un mot voisin. Ta carte ne dit pas quel est ton camp.",
        "L’Amnésique, s’il y en a un, n’a pas de mot et joue avec les Infiltrés.",
        "À chaque manche, les personnes en jeu donnent un indice, puis votent. L’une d’elles sort, et son rôle est révélé.",
        "En cas d’égalité, on revote. À la deuxième égalité, le hasard tranche.",
        "Si l’Amnésique sort, il a un essai pour trouver le mot des Civils et faire gagner son camp.",
        "Les Civils gagnent quand tous les imposteurs sont sortis. Les imposteurs gagnent dès qu’ils sont aussi nombreux que les Civils.",
      ],
    },
    sketch: {
      name: "Croquis",
      pitch: "Un dessin. Quelqu’un n’y voit rien.",
      tableWins: `${lit("La table")} gagne !`,
      innocent: "Non coupable",
      blankCard: { lead: "Tu es", name: "l’imposteur", advice: "Dessine avec aplomb. Observe les autres traits." },
      howTo: [
        "Tout le monde a la même chose à dessiner, sauf l’imposteur.",
        "Un trait à tour de rôle. L’imposteur doit bluffer.",
        "Votez ! Démasqué, l’imposteur a un essai pour trouver le mot.",
      ],
      rules: [
        "Tous les téléphones affichent le même mot, sauf celui de l’imposteur. Sa catégorie est connue de tous.",
        "À tour de rôle, chacun ajoute un trait continu au dessin, en deux tours.",
        "Vote contre la personne qui, selon toi, bluffe.",
        "Démasqué, l’imposteur a un essai pour trouver le mot. S’il le trouve, il gagne.",
        "Si la table accuse quelqu’un d’autre, ou après deux égalités, l’imposteur gagne.",
      ],
    },
    "odd-question": {
      name: "Hors sujet",
      pitch: "Quelqu’un a eu une autre question.",
      tableWins: `${lit("La table")} gagne !`,
      innocent: "Non coupable",
      howTo: [
        "Une question pour tous. Quelqu’un en a une autre, sans le savoir.",
        "Réponds en secret. Puis la vraie question s’affiche.",
        "Justifie ta réponse, et vote contre qui est hors sujet.",
      ],
      rules: [
        "Quelqu’un reçoit une autre question, et sa carte ressemble aux autres.",
        "Tout le monde répond en même temps, en secret : un nombre ou une personne.",
        "Les réponses s’affichent, puis la question de la table. Si ce n’est pas la tienne, bluffe.",
        "Vote contre la personne qui a eu l’autre question. Si elle sort, la table gagne.",
        "Si la table accuse quelqu’un d’autre, ou après deux égalités, l’imposteur gagne.",
      ],
    },
  },
  tips: [
    {
      topic: "Donner un indice",
      tip: "Prouve que tu connais le mot sans vendre la mèche. Pour « plage », tente « sable » ; « sympa » ne prouve rien. Si tu parles tard, rebondis sur ce qui a été dit.",
    },
    {
      topic: "Sans mot",
      tip: "Tends l’oreille, puis dis quelque chose qui colle à tous les indices et n’engage à rien. Vote comme les autres. Si on te démasque, cherche le point commun des indices.",
    },
    {
      topic: "Voter",
      tip: "Vise l’indice passe-partout, pas la personne la plus discrète. Avant de revoter, dis à la table qui tu as choisi et pourquoi.",
    },
    {
      topic: "Chez les Civils",
      tip: "Évoque un détail que ton mot a, et son jumeau sans doute pas. Ton camp te reconnaîtra, et les Infiltrés n’apprendront rien.",
    },
    {
      topic: "Dans le doute",
      tip: "Si tous les indices sonnent un peu faux, le mot intrus est peut-être le tien. Reste vague et guette le faux pas.",
    },
    { topic: "Toujours", tip: "Cache bien ton écran." },
  ],
};
