import type { reasons as english } from "../en/reasons.ts";

export const reasons: typeof english = {
  "not-mine": (clue) => `¿${clue}? Mi palabra no es.`,
  "come-on": (clue) => `¿${clue}? Anda ya.`,
  stretch: (clue) => `${clue} es un poco rebuscado.`,
  unsure: (clue) => `${clue} no me convence.`,
  vague: (clue) => `${clue} puede ser cualquier cosa.`,
  "too-safe": (clue) => `${clue} es demasiado cómodo.`,
  echo: (clue) => `¿${clue}? Eso ya se había dicho.`,
  late: (clue) => `${clue} es fácil si hablas al final.`,
  first: (clue) => `${clue}: rara forma de empezar.`,
  silent: () => "¿Ni una pista? Sospechoso.",
  hunch: () => "Es una corazonada.",
  agree: () => "Iba a decir lo mismo.",
  "back-at-you": () => "¿Yo? ¡Mira quién habla!",
  overlooked: () => "Todos miran al lado equivocado.",
};
