import { lit } from "../emphasis.ts";
import type { ways as english } from "../en/ways.ts";
import { listed } from "./grammar.ts";

export const ways: typeof english = {
  getReady: `Préparez vos ${lit("doigts…")}`,
  onTheWord: "Après 3, 2, 1, tout le monde montre du doigt",
  point: "Pointez !",
  keepPointing: `Gardez la ${lit("pose !")}`,
  hostEnters: "L’hôte indique qui a le plus de doigts contre soi",
  hostCounts: "L’hôte lance le décompte",
  startCount: "Lancer le décompte",
  countAgain: "Refaire le décompte",
  whoHadMost: `Qui en a le ${lit("plus ?")}`,
  enter: "Indiquer qui en a le plus",
  tickAdvice: "Coche qui a le plus de doigts contre soi, ou tous les ex æquo.",
  tickFirst: "Coche un suspect",
  declareTie: (count) => `Égalité à ${count}`,
  accuseWarning: (name) => `${name} a le plus de doigts contre soi ? C’est définitif.`,
  tieWarning: (names) => `${listed(names, 6)} sont à égalité ? C’est définitif.`,
  tied: (names) => `${listed(names, 4)} sont à égalité`,
  out: "Les doigts ont parlé",
  openVoteRule:
    "Après 3, 2, 1, tout le monde montre du doigt, et l’hôte indique le résultat. Aucun bulletin ne rapporte de points, et il n’y a pas de Paranoïa.",
  yourClue: "Ton indice !",
  typeTogether: "Tout le monde écrit. Les indices restent cachés jusqu’au dernier.",
  clueIsIn: `Indice ${lit("envoyé")}`,
  written: "Écrit",
  cluesIn: (count, total) => `Indices écrits : ${count} sur ${total}`,
  turned: (count, total) => `Indice ${count} sur ${total}`,
  faceDown: "Encore face cachée",
  showAll: "Montrer tous les indices",
  lateWarning: (names) => `Indice attendu : ${names}. Sans indice, on passe son tour.`,
  heldWarning: "Les indices que l’hôte n’a pas validés sont rayés.",
  atOnceRule: "Les indices s’écrivent ensemble, puis se retournent un à un.",
  notWithAmnesiac: "Avec l’Amnésique, qui n’a pas de mot, on écrit à tour de rôle.",
};
