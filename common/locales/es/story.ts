import type { Role } from "../../protocol/vocabulary.ts";
import { lit } from "../emphasis.ts";
import type { story as english } from "../en/story.ts";
import { counted, listed } from "./grammar.ts";

const asRole: Record<Role, string> = {
  civilian: "es inocente",
  impostor: "tenía el rol de impostor",
  infiltrator: "es del bando de los Infiltrados",
  amnesiac: "tenía el rol del Amnésico",
};

export const story: typeof english = {
  lobby: `Se buscan ${lit("sospechosos")}`,
  seated: (count) => (count === 0 ? "Aún no hay sospechosos" : `${counted(count, "sospechoso")} en fila`),
  joined: (name) => `Llegó ${name}`,
  deal: `Mira tu ${lit("carta")}`,
  waitingFor: (names) => `Esperando a ${listed(names, 3)}`,
  turn: (name) => `${lit(name)}, ¿tu pista?`,
  inPlay: (count) => `${count} en juego`,
  said: (name, clue) => `${name}: «${clue}»`,
  vote: `¿Quién ${lit("finge?")}`,
  revote: `A debatir y ${lit("votar otra vez")}`,
  ballotsIn: (cast, total) => `${cast} de ${counted(total, "voto")}`,
  count: `La suerte está ${lit("echada")}`,
  decider: `El voto ${lit("decisivo")}…`,
  counting: (cast) => `Contando ${counted(cast, "voto")}`,
  tie: `¡Hay ${lit("empate!")}`,
  secondTie: `¡Empate ${lit("otra vez!")}`,
  tiedOn: (names, ballots) => `${listed(names, 4)} empatan con ${counted(ballots, "voto")}`,
  draw: `Otro empate. Decide el ${lit("azar")}`,
  accused: (name) => `Eres tú, ${lit(`${name}…`)}`,
  outWith: (ballots, cast) => `Fuera con ${ballots} de ${counted(cast, "voto")}`,
  outByChance: "Fuera por sorteo",
  caught: (name) => `¡Caíste, ${lit(`${name}!`)}`,
  wronged: (name) => `¡Perdón, ${lit(`${name}!`)}`,
  unmasked: (name, role) => `${name} ${asRole[role]}`,
  lastGuess: (name) => `Un solo intento, ${lit(name)}`,
  guessToWin: "Si adivina la palabra, roba la victoria",
  guesses: (name) => `${lit(name)} responde…`,
  rightGuess: `¡Es ${lit("correcto!")}`,
  wrongGuess: `¡Pues ${lit("no!")}`,
  noGuess: `¡Sin ${lit("respuesta!")}`,
  tableWins: (game) => (game === "infiltrators" ? `¡Ganan ${lit("los Civiles")}!` : `¡Gana ${lit("la mesa")}!`),
  impostorsWin: (count) => (count === 1 ? `¡Gana ${lit("el impostor")}!` : `¡Ganan ${lit("los impostores")}!`),
  void: `Caso ${lit("archivado")}`,
  endings: {
    "wrong-guess": "Cayó y no adivinó la palabra",
    "impostors-out": "Todos los impostores están fuera",
    "right-guess": "Cayó, pero adivinó la palabra",
    "innocent-out": "La mesa se equivocó de sospechoso",
    "second-tie": "La mesa empató dos veces",
    outnumbered: "Quedan tantos impostores como Civiles",
    abandoned: "Partida anulada: nadie suma puntos",
    "impostor-left": "Se fue un impostor: nadie suma puntos",
    "too-few-left": "Quedan muy pocos jugadores: nadie suma puntos",
  },
  podium: `Caso ${lit("cerrado")}`,
  champions: (names, points) =>
    points === 0
      ? "Nadie sumó puntos esta noche"
      : `${listed(names, 3)} ${names.length === 1 ? "gana esta noche" : "comparten la victoria"} con ${counted(points, "punto")}`,
};
