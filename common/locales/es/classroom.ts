import type { classroom as english } from "../en/classroom.ts";
import { plural } from "./grammar.ts";

export const classroom: typeof english = {
  options: "Para una clase o un directo",
  guardNotes: {
    seatsClosed: "Quien llegue mira hasta que le dejes entrar.",
    takeTurns: "Cada partida es para quienes llevan más tiempo esperando.",
    approveClues: "Hace falta el teléfono de quien está al mando. La tele nunca muestra una pista en espera.",
  },
  sitOut: "Dirigir sin jugar",
  sitOutNote: "Sigues al mando, y no recibes carta.",
  playAgain: "Volver a jugar",
  askForSeat: "Pedir un lugar",

  mends: {
    "add-bots": "Completar con robots",
    "remove-bots": "Quitar los robots",
    "take-turns": "Jugar por turnos",
    "add-infiltrator": "Añadir un Infiltrado",
    "all-packs": "Jugar con todos los mazos",
    "all-packs-if-needed": "Añadir otros mazos si hace falta",
  },
  tooMany: (most) => `Este juego admite hasta ${most} jugadores.`,
  obstacles: {
    "no-impostors": "Hace falta algún impostor.",
    "no-words": "Estos mazos no tienen palabras para formar una pareja.",
    "no-words-for-bots": "Los robots no tienen pistas para estos mazos.",
  },

  bench: "En el banquillo",
  waiting: (count) => `${count} en espera`,
  reasons: { waiting: "Espera un lugar", shut: "Pide entrar", resting: "No juega" },
  why: {
    turns: "Se juega por turnos, y ya llega el tuyo.",
    waiting: "La mesa está llena. Jugarás cuando haya lugar, o cuando se juegue por turnos.",
    next: "Entrarás en la próxima partida.",
    shut: "La mesa está cerrada. Jugarás cuando te dejen entrar.",
    resting: "Por ahora no juegas.",
  },
  queue: (place) => `Número ${place} en la fila`,
  letIn: (name) => `Dejar entrar a ${name}`,

  newName: (name) => `Nuevo nombre para ${name}`,
  rename: "Cambiar",
  unfitNames: "Nombres por cambiar",
  unfit: "No pasa el filtro familiar",
  unfitCount: (count) => `El filtro familiar rechazaría ${count} ${plural(count, "nombre", "nombres")}.`,

  strikeAClue: "Tachar una pista",
  strikeClue: (clue, name) => `Tachar ${clue} (${name})`,
  strikeKey: "X: tachar una pista.",
  strike: "Tachar",
  struck: "Tachada",
  show: "Mostrar",
  showAll: "Mostrar todas",
  showRest: "Mostrar las demás",
  held: "En revisión",
  clueWaits: (name) => `La pista de ${name} espera aprobación`,
  cluesWait: "Las pistas esperan aprobación",
  needsPhone: (host) => `Hace falta el teléfono de ${host}`,
  skipHeld: "Seguir sin lo que está en espera",
};
