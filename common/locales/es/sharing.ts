import { lit } from "../emphasis.ts";
import { counted, listed } from "./grammar.ts";

export const sharing = {
  addSomeone: "Añadir a alguien sin teléfono",
  people: "En este teléfono",
  pitch: "Quien no tenga teléfono puede jugar en este. Avisa cuándo pasarlo y guarda los secretos de cada cual.",
  guestName: "Su nombre",
  add: "Añadir aquí",
  move: "Pasar a su propio teléfono",
  scanToMove: (name: string) => `Escanea esto con el teléfono de ${name}. Conserva su lugar y sus puntos.`,
  remove: (name: string) => `Quitar a ${name}`,
  removeWarning: (name: string) => `${name} deja su lugar. Sus puntos siguen en la clasificación.`,
  leaveWarning: (names: string[]) => `${listed(names, 6)} dejan sus lugares. Sus puntos siguen en la clasificación.`,
  languageOf: (name: string) => `El idioma de ${name}`,
  guestLanguage: "Su idioma",
  watching: (names: string[]) => `Fuera de esta partida: ${listed(names, 4)}`,
  passTo: (name: string) => `Pasa el teléfono a ${lit(name)}`,
  lookAway: "Los demás, a mirar al techo.",
  iAm: (name: string) => `Soy ${name}`,
  whoIsNext: "Quién toma el teléfono",
  putAway: "Ocultar mi pantalla",
  cards: "Cartas",
  errandsTitle: "Ver una carta",
  errands: {
    card: (name: string) => `La carta de ${name}`,
    tip: (name: string) => `El soplo de ${name}`,
    vote: (name: string) => `El voto de ${name}`,
    answer: (name: string) => `Respuesta de ${name}`,
  },
  tipOffer: (name: string) => `Pasar a ${name} para un soplo`,
  whoPoints: "Quién señala",
  isPointing: (name: string) => `Señala ${name}`,
  allReady: "Queremos votar",
  takes: (name: string, points: number) =>
    points > 0 ? `${name} gana ${counted(points, "punto")}` : `Sin puntos para ${name}`,
  unknownWord: {
    label: "No conozco esta palabra",
    warning: "Todos reciben una carta nueva y los papeles se sortean otra vez. Nadie sabrá quién lo pidió.",
  },
};
