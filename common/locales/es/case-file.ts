import type { caseFile as english } from "../en/case-file.ts";
import { counted, plural } from "./grammar.ts";

export const caseFile: typeof english = {
  make: "Sacar el expediente",
  drawing: "Revelando…",
  failed: "No se pudo crear la imagen. Revisa el wifi y vuelve a intentarlo.",
  download: "Descargar la imagen",
  holdToSave: "En un iPhone, mantén pulsada la imagen para guardarla en Fotos.",
  title: "Expediente",
  winners: (count) => plural(count, "Esta noche gana", "Esta noche ganan"),
  points: (count) => counted(count, "punto"),
  verdict: "El veredicto de hoy",
  nobodyScored: "Nadie sumó puntos",
  cold: "Archivado",
  solved: (count) => counted(count, "resuelto"),
  bestBluff: "Mejor farol",
  quoted: (words) => `«${words}»`,
  had: (name, twin) => (twin ? `${name} tenía ${twin}` : `${name} no tenía palabra`),
  andSaid: (had) => `${had}, y dijo`,
  gotAway: "y se salió con la suya",
  guessed: (word) => `Adivinó ${word}`,
};
