import type { reasons as english } from "../en/reasons.ts";

export const reasons: typeof english = {
  "not-mine": (clue) => `${clue} ? Pas mon mot.`,
  "come-on": (clue) => `${clue} ? Allons donc.`,
  stretch: (clue) => `${clue}, c’est tiré par les cheveux.`,
  unsure: (clue) => `${clue} me laisse un doute.`,
  vague: (clue) => `${clue}, ça peut être n’importe quoi.`,
  "too-safe": (clue) => `${clue}, c’est un peu trop commode.`,
  echo: (clue) => `${clue} ? On l’avait déjà dit.`,
  late: (clue) => `${clue}, facile quand on passe en dernier.`,
  first: (clue) => `${clue}, drôle de façon de commencer.`,
  silent: () => "Pas d’indice ? C’est louche.",
  hunch: () => "Une intuition.",
  agree: () => "J’allais dire la même chose.",
  "back-at-you": () => "Moi ? Tu peux parler !",
  overlooked: () => "Vous regardez tous du mauvais côté.",
};
