import type { Role } from "../../protocol/vocabulary.ts";
import { lit } from "../emphasis.ts";
import type { story as english } from "../en/story.ts";
import { counted, listed, plural } from "./grammar.ts";

const asRole: Record<Role, string> = {
  civilian: "es inocente",
  impostor: "tenía el rol de impostor",
  infiltrator: "es del bando de los Infiltrados",
  amnesiac: "tenía el rol del Amnésico",
};

export const story: typeof english = {
  phases: {
    lobby: { headline: () => `Se buscan ${lit("sospechosos")}` },
    deal: {
      headline: () => `Mira tu ${lit("carta")}`,
      toOnlookers: `Los sospechosos miran su ${lit("carta")}`,
      skip: () => "Pasar a las pistas",
    },
    clues: { headline: (name) => `${lit(name)}, ¿tu pista?`, skip: (name) => `Terminar el turno de ${name}` },
    vote: { headline: () => `¿Quién ${lit("finge?")}` },
    writing: {
      headline: () => `¡Todos, su ${lit("pista!")}`,
      toOnlookers: `Los sospechosos escriben su ${lit("pista")}`,
      skip: () => "Destapar las pistas ya",
    },
    turning: { headline: () => `Se destapan las ${lit("pistas")}` },
    fingers: {
      headline: () => `Señala a tu ${lit("sospechoso")}`,
      toOnlookers: `Los sospechosos se ${lit("señalan")}`,
    },
    talk: { headline: () => `A ${lit("debatir")}`, skip: () => "Votar ya" },
    choice: {
      headline: (name) => `Elige, ${lit(name)}`,
      skip: (name) => `Saltar la elección de ${name}`,
      skipWarning: (name) => `${name} no elige a nadie.`,
    },
    guess: {
      headline: (name) => `Un solo intento, ${lit(name)}`,
      skip: () => "Saltar el intento",
      skipWarning: (name) => `${name} pierde su intento y la ocasión de robar la victoria.`,
    },
  },
  seated: (count) => (count === 0 ? "Aún no hay sospechosos" : `${counted(count, "sospechoso")} en fila`),
  joined: (name) => `Llegó ${name}`,
  waitingFor: (names) => `Esperando a ${listed(names, 3)}`,
  inPlay: (count) => `${count} en juego`,
  said: (name, clue) => `${name}: «${clue}»`,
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
  readyToVote: (ready, people) => `${ready} de ${people} ${plural(ready, "quiere", "quieren")} votar`,
  mimeTurn: "Solo con gestos",
  judgeAsked: (name) => `¿Tu sentencia, ${lit(name)}?`,
  avengerAsked: (name) => `¿Tu venganza, ${lit(name)}?`,
  avengerTakes: "El Vengador se lleva a alguien consigo",
  outByJudge: "Fuera por sentencia del Juez",
  heartbroken: (name) => `¡Mal de amores, ${lit(`${name}!`)}`,
  avenged: (name) => `¡Tú también, ${lit(`${name}!`)}`,
  jested: (name) => `¡${lit(name)} los engañó!`,
  paranoia: `¡Eran ${lit("todos!")}`,
  sawThroughIt: (names) => `${listed(names, 4)} lo ${plural(names.length, "vio", "vieron")} venir`,
  standings: `La ${lit("clasificación")}`,
  guessToWin: "Si adivina la palabra, roba la victoria",
  guesses: (name) => `${lit(name)} responde…`,
  rightGuess: `¡Es ${lit("correcto!")}`,
  wrongGuess: `¡Pues ${lit("no!")}`,
  noGuess: `¡Sin ${lit("respuesta!")}`,
  impostorsWin: (count) => plural(count, `¡Gana ${lit("el impostor")}!`, `¡Ganan ${lit("los impostores")}!`),
  void: `Caso ${lit("archivado")}`,
  endings: {
    "wrong-guess": "Cayó y no adivinó la palabra",
    "impostors-out": "Todos los impostores están fuera",
    "right-guess": "Cayó, pero adivinó la palabra",
    "innocent-out": "La mesa se equivocó de sospechoso",
    "second-tie": "La mesa empató dos veces",
    outnumbered: "Quedan tantos impostores como Civiles",
    "nobody-accused": "Los votos decían que eran todos. Pues no",
    paranoia: "Nadie tenía palabra",
    abandoned: "Partida anulada: nadie suma puntos",
    "impostor-left": "Se fue un impostor: nadie suma puntos",
    "too-few-left": "Quedan muy pocos jugadores: nadie suma puntos",
  },
  unguessed: "Cayó y no hubo intento",
  podium: `Caso ${lit("cerrado")}`,
  jointWinners: (count, points) => `${count} comparten la victoria con ${counted(points, "punto")}`,
  champions: (names, points) =>
    points === 0
      ? "Nadie sumó puntos esta noche"
      : `${listed(names, 3)} ${plural(names.length, "gana esta noche", "comparten la victoria")} con ${counted(points, "punto")}`,
};
