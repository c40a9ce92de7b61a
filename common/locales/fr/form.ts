import type { form as english } from "../en/form.ts";
import { problems } from "./problems.ts";

export const form: typeof english = {
  title: "Odd Word Out",
  roomCode: "Code salon",
  problems,
  form: {
    language: "Langue de ce téléphone",
    name: "Ton nom",
    submit: "Entrer dans le rang",
    joining: "Connexion…",
    you: "Toi ?",
    noTv: "Pas de télé ? Crée un salon",
    watch: "Juste regarder",
    watchInstead: "Rejoindre le public",
    reclaim: "C’est moi : réclamer ma place",
  },
};
