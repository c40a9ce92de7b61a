import type { invite as english } from "../en/invite.ts";

export const invite: typeof english = {
  titles: { play: "Lien pour jouer", watch: "Lien pour voir la télé", move: "Lien vers cette place" },
  watchNote: "Affiche la télé sur un autre écran, sans les commandes.",
  reach: {
    computer: "Ne marche que sur cet ordinateur.",
    network: "Ne marche que sur ce WiFi, pas depuis ailleurs.",
    anywhere: "Marche de partout.",
  },
  locked: "Le salon est verrouillé : personne d’autre ne peut jouer ni regarder.",
  copy: "Copier",
  copied: "Copié",
  share: "Partager",
  notCopied: "Ce navigateur refuse de le copier. Le lien est sélectionné : copie-le toi-même.",
  hidden: "Caché, comme le code du salon",
  notCopiedHidden: "Ce navigateur refuse de le copier. Invite depuis le menu d’un téléphone.",
  sms: "SMS",
  email: "E-mail",
  comePlay: "Viens jouer à Odd Word Out :",
  comeWatch: "Regarde notre partie d’Odd Word Out :",
  takeSeat: (name) => `${name}, voici ta place dans Odd Word Out :`,
};
