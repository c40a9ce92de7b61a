import type { invite as english } from "../en/invite.ts";

export const invite: typeof english = {
  titles: { play: "Link zum Mitspielen", watch: "Link zum Zuschauen", move: "Link zu diesem Platz" },
  watchNote: "Zeigt das Fernsehbild auf einem anderen Gerät, ohne Steuerung.",
  reach: {
    computer: "Geht nur auf diesem Computer.",
    network: "Geht nur in diesem WLAN, nicht von anderswo.",
    anywhere: "Geht von überall.",
  },
  locked: "Der Raum ist gesperrt: Niemand Neues kann mitspielen oder zuschauen.",
  copy: "Kopieren",
  copied: "Kopiert",
  share: "Teilen",
  notCopied: "Dieser Browser kopiert ihn nicht. Der Link ist markiert, kopier ihn selbst.",
  hidden: "Verborgen, wie der Code",
  notCopiedHidden: "Dieser Browser kopiert ihn nicht. Lade über das Menü eines Handys ein.",
  sms: "SMS",
  email: "E-Mail",
  comePlay: "Spiel mit bei Odd Word Out:",
  comeWatch: "Schau uns bei Odd Word Out zu:",
  takeSeat: (name) => `${name}, hier ist dein Platz bei Odd Word Out:`,
};
