import type { packs as english } from "../en/packs.ts";
import { counted, listed } from "./grammar.ts";

export const packs: typeof english = {
  title: "Mazos propios",
  paste: "Pega una lista, una pareja por línea",
  example: "playa, piscina\nviolín, guitarra",
  chooseFile: "O elige un archivo",
  formats: "CSV, Excel, texto o JSON",
  check: "Revisar la lista",
  understood: (pairs, singles) =>
    `Hay ${listed([pairs > 0 && counted(pairs, "pareja"), singles > 0 && counted(singles, "palabra suelta", "palabras sueltas")].filter((part) => part !== false))}.`,
  singlesNote: "Entre parejas, las palabras sueltas solo sirven para Impostor: los demás juegos necesitan una gemela.",
  showWords: "Ver las palabras",
  spoiler: "Tú también juegas: mira solo si hace falta.",
  more: (count) => `… y ${count} más`,
  name: "Nombre del mazo",
  defaultName: "Nuestras palabras",
  addAlone: "Añadirlo y usar solo este",
  addMixed: "Sumarlo a los mazos elegidos",
  added: "Mazo añadido.",
  download: (name) => `Descargar ${name}`,
  remove: (name) => `Eliminar ${name}`,
  removeWarning: "Sus palabras se borran de la sala. Descárgalo antes para conservarlas.",
  removeForSure: (name) => `Sí, eliminar ${name}`,
};
