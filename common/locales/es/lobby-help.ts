import type { lobbyHelp as english } from "../en/lobby-help.ts";

export const lobbyHelp: typeof english = {
  invite: "Invitar con un enlace",
  playNote: "Pégalo en un chat. Tus amigos lo abren en su teléfono.",
  toShare: "Para amigos en otra casa, cierra el juego e inícialo con «share-online», en su carpeta (o con --share).",
  turnSideways: "Gira la pantalla para verlo más grande",
  joining: {
    title: "Cómo entrar con el teléfono",
    sameWifi: "Usa la misma red wifi que este equipo",
    anyNetwork: "Sirve cualquier wifi o los datos móviles",
    scan: "Apunta la cámara al cartel",
    noApp: "Escribe un nombre. No hace falta una app",
  },
  remedies: {
    wifi: "Conecta los teléfonos al wifi de este equipo, sin red de invitados ni VPN",
    firewall: "Permite Node.js en su firewall",
    otherAddresses: (addresses) => `En un teléfono, prueba ${addresses.join(" o ")}`,
    hotspot: "¿Hotel u oficina? Conecta equipo y teléfonos al punto de acceso de uno",
    share: "O juega por internet: inicia el juego con «share-online» (o --share)",
    internet: "Comprueba que el teléfono tiene internet",
    newLink: "Un enlace nuevo puede tardar un minuto: vuelve a escanearlo",
    mobileData: "Algunas redes wifi bloquean juegos: prueba con datos móviles",
    typeIt: "Si la cámara no lee el cartel, escribe su dirección en el navegador",
  },
  link: {
    coming: "El enlace de internet aún no está listo. Mientras tanto, hace falta esta red wifi.",
    lost: "El enlace de internet se cortó e intenta volver. Mientras tanto, hace falta esta red wifi.",
    ended: "No hay enlace de internet. Para tener uno nuevo, cierra el juego y vuelve a iniciarlo.",
    tooOld: "Esta sala es anterior al enlace de internet. Para usarlo, crea una sala nueva desde el menú.",
  },
};
