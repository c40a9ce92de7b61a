import type { Locale } from "../text.ts";

export const cast: Locale["cast"] = {
  button: "Transmitir",
  start: "Transmitir a una tele",
  stop: "Dejar de transmitir",
  key: "C: transmitir a una tele.",
  useButton: "Pulsa Transmitir, arriba",
  choosing: "Elige una tele en la lista del navegador",
  connecting: "Conectando con la tele…",
  casting: "El juego está en la tele",
  keepOpen: "Deja este equipo abierto y encendido. Sus teclas siguen funcionando.",
  scanTv: "Los teléfonos escanean el cartel de la tele",
  controls: "Todo el panel de mando",
  noneFound: "No se encontró ninguna tele. ¿Está encendida y en el mismo wifi?",
  failed: "La tele no respondió. Prueba otra vez, o transmite esta pestaña desde el menú del navegador.",
  ended: "La transmisión terminó, y el juego vuelve aquí",
  computerStarts: "Empieza desde el equipo",
  howToSkip: "Se salta desde el panel de mando",
  pausedAdvice: "Se reanuda desde el teléfono al mando, o desde el equipo.",
};
