import type { lobbyHelp as english } from "../en/lobby-help.ts";

export const lobbyHelp: typeof english = {
  invite: "Inviter avec un lien",
  playNote: "Colle-le dans un message. Il s’ouvre sur un téléphone.",
  toShare: "Pour des amis au loin, arrête le jeu et lance « share-online », dans son dossier (ou ajoute --share).",
  turnSideways: "Tourne l’écran pour agrandir l’image",
  joining: {
    title: "Jouer avec un téléphone",
    sameWifi: "Utilise le WiFi de cet ordinateur",
    anyNetwork: "WiFi ou données mobiles, au choix",
    scan: "Vise l’affiche avec l’appareil photo",
    noApp: "Tape un nom. Aucune appli à installer",
  },
  remedies: {
    wifi: "Mets les téléphones sur le WiFi de cet ordinateur, sans réseau invité ni VPN",
    firewall: "Autorise Node.js dans son pare-feu",
    otherAddresses: (addresses) => `Sur un téléphone, essaie ${addresses.join(" ou ")}`,
    hotspot: "Hôtel ou bureau ? Mets tout le monde sur le partage de connexion d’un téléphone",
    share: "Ou jouez par Internet : lance le jeu avec « share-online » (ou --share)",
    internet: "Vérifie que le téléphone a Internet",
    newLink: "Un nouveau lien met parfois une minute à marcher : scanne-le encore",
    mobileData: "Certains WiFi bloquent les jeux : essaie les données mobiles",
    typeIt: "Si l’affiche ne se scanne pas, tape son adresse dans le navigateur",
  },
  link: {
    coming: "Le lien Internet n’est pas encore prêt. En attendant, il faut être sur ce WiFi.",
    lost: "Le lien Internet est coupé et tente de revenir. En attendant, il faut être sur ce WiFi.",
    ended: "Il n’y a pas de lien Internet. Pour en avoir un nouveau, arrête le jeu et relance-le.",
    tooOld: "Ce salon est plus ancien que le lien Internet. Pour l’utiliser, crée un salon depuis le menu.",
  },
};
