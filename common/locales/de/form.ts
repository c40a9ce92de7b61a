import type { form as english } from "../en/form.ts";
import { problems } from "./problems.ts";

export const form: typeof english = {
  title: "Odd Word Out",
  roomCode: "Code",
  problems,
  form: {
    language: "Sprache auf diesem Handy",
    name: "Dein Name",
    submit: "Ab in die Reihe",
    joining: "Verbinde…",
    you: "Du?",
    noTv: "Ohne Fernseher starten",
    watch: "Nur zuschauen",
    watchInstead: "Ins Publikum gehen",
    reclaim: "Das bin ich: Platz zurückholen",
  },
};
