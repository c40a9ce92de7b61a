import type { Locale } from "../text.ts";

export const cast: Locale["cast"] = {
  button: "Caster",
  start: "Caster sur une télé",
  stop: "Arrêter de caster",
  key: "C : caster sur une télé.",
  useButton: "Clique sur Caster, là-haut",
  choosing: "Choisis une télé dans la liste du navigateur",
  connecting: "Connexion à la télé…",
  casting: "Le jeu est sur la télé",
  keepOpen: "Laisse cet ordinateur ouvert et allumé. Ses touches marchent toujours.",
  scanTv: "Les téléphones scannent l’affiche sur la télé",
  controls: "Toutes les commandes de l’hôte",
  noneFound: "Aucune télé trouvée. Est-elle allumée, et sur le même WiFi ?",
  failed: "La télé n’a pas répondu. Réessaie, ou caste cet onglet depuis le menu du navigateur.",
  ended: "La diffusion est terminée : le jeu revient ici",
  computerStarts: "Lance depuis l’ordinateur",
  howToSkip: "L’hôte peut passer",
  pausedAdvice: "L’hôte relance depuis son téléphone, ou depuis l’ordinateur.",
};
