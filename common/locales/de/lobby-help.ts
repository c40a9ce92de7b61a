import type { lobbyHelp as english } from "../en/lobby-help.ts";

export const lobbyHelp: typeof english = {
  invite: "Per Link einladen",
  playNote: "Füg ihn in einen Chat ein. Deine Gäste öffnen ihn auf dem Handy.",
  toShare: "Für Gäste anderswo: Starte das Spiel neu, mit „share-online“ aus seinem Ordner (oder --share).",
  turnSideways: "Quer gehalten wird das Bild größer",
  joining: {
    title: "Mit dem Handy mitspielen",
    sameWifi: "Nutze das WLAN dieses Computers",
    anyNetwork: "Jedes WLAN geht, auch mobile Daten",
    scan: "Richte die Kamera auf das Plakat",
    noApp: "Gib einen Namen ein, ganz ohne App",
  },
  remedies: {
    wifi: "Bring die Handys ins WLAN dieses Computers, ohne Gastnetz oder VPN",
    firewall: "Erlaube Node.js in seiner Firewall",
    otherAddresses: (addresses) => `Probier am Handy ${addresses.join(" oder ")}`,
    hotspot: "Hotel oder Büro? Verbinde Computer und Handys mit dem Hotspot eines Handys",
    share: "Oder spielt übers Internet: Starte das Spiel mit „share-online“ (oder --share)",
    internet: "Prüf, ob das Handy Internet hat",
    newLink: "Ein neuer Link braucht manchmal eine Minute: Scann ihn noch einmal",
    mobileData: "Manches WLAN sperrt Spiele: Probier mobile Daten",
    typeIt: "Liest die Kamera das Plakat nicht, tipp seine Adresse in den Browser",
  },
  link: {
    coming: "Der Online-Link ist noch unterwegs. Bis dahin brauchen Handys dieses WLAN.",
    lost: "Der Online-Link ist unterbrochen und verbindet sich neu. Bis dahin geht nur dieses WLAN.",
    ended: "Es gibt keinen Online-Link. Für einen neuen beende das Spiel und starte es wieder.",
    tooOld: "Dieser Raum ist älter als der Online-Link. Eröffne im Menü einen neuen, um ihn zu nutzen.",
  },
};
