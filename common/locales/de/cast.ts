import type { Locale } from "../text.ts";

export const cast: Locale["cast"] = {
  button: "Streamen",
  start: "Auf Fernseher streamen",
  stop: "Streamen beenden",
  key: "C: auf einen Fernseher streamen.",
  useButton: "Klick oben auf Streamen",
  choosing: "Wähl einen Fernseher aus der Liste des Browsers",
  connecting: "Verbinde mit dem Fernseher…",
  casting: "Läuft auf dem Fernseher",
  keepOpen: "Lass diesen Computer offen und wach. Seine Tasten gehen weiterhin.",
  scanTv: "Handys scannen das Plakat auf dem Fernseher",
  controls: "Alle Host-Funktionen",
  noneFound: "Kein Fernseher gefunden. Ist er an und im selben WLAN?",
  failed: "Der Fernseher antwortet nicht. Versuch’s noch mal, oder streame den Tab über das Browsermenü.",
  ended: "Der Stream ist zu Ende, das Spiel läuft wieder hier",
  computerStarts: "Starte am Computer",
  howToSkip: "Der Host kann das überspringen",
  pausedAdvice: "Weiter geht’s am Handy des Hosts oder am Computer.",
};
