import type { invite as english } from "../en/invite.ts";

export const invite: typeof english = {
  titles: { play: "Enlace para jugar", watch: "Enlace para ver la tele", move: "Enlace a este lugar" },
  watchNote: "Muestra la tele en otra pantalla, sin los controles.",
  reach: {
    computer: "Solo funciona en este equipo.",
    network: "Solo funciona en esta red wifi, no desde otra casa.",
    anywhere: "Funciona desde cualquier lugar.",
  },
  locked: "La sala está bloqueada: nadie más puede entrar ni mirar.",
  copy: "Copiar",
  copied: "Copiado",
  share: "Enviar",
  notCopied: "Este navegador no lo copia. El enlace está seleccionado: cópialo tú.",
  hidden: "Oculto, como el código de la sala",
  notCopiedHidden: "Este navegador no lo copia. Invita desde el menú de un teléfono.",
  sms: "SMS",
  email: "Correo",
  comePlay: "Ven a jugar a Odd Word Out:",
  comeWatch: "Mira nuestra partida de Odd Word Out:",
  takeSeat: (name) => `${name}, aquí tienes tu lugar en Odd Word Out:`,
};
