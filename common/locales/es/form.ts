import type { form as english } from "../en/form.ts";
import { problems } from "./problems.ts";

export const form: typeof english = {
  title: "Odd Word Out",
  roomCode: "Código",
  problems,
  form: {
    language: "Idioma de este teléfono",
    name: "Tu nombre",
    submit: "Ponerme en la fila",
    joining: "Entrando…",
    you: "¿Tú?",
    noTv: "¿Sin tele? Crea una sala",
    watch: "Solo mirar",
    watchInstead: "Unirme al público",
    reclaim: "Soy yo: pedir mi lugar",
  },
};
