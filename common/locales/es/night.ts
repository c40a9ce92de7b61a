import type { night as english } from "../en/night.ts";
import { counted } from "./grammar.ts";

export const night: typeof english = {
  twists: {
    lovers: {
      name: "Los Enamorados",
      pitch: "Dos caen juntos",
      rule: "Dos personas saben quién es su pareja, pero no su bando. Si una queda fuera, la otra también.",
    },
    avenger: {
      name: "El Vengador",
      pitch: "Alguien no se irá solo",
      rule: "Si la mesa echa al Vengador, tiene 30 segundos para llevarse a alguien consigo.",
    },
    ghosts: { name: "Fantasmas", pitch: "Fuera, pero con voto", rule: "Quienes están fuera siguen votando." },
    judge: {
      name: "El Juez",
      pitch: "Alguien decide los empates",
      rule: "El Juez decide el primer empate, aunque esté fuera. Si es parte del empate, o deja pasar 30 segundos, se vota otra vez.",
    },
    jester: {
      name: "El Bufón",
      pitch: "Alguien quiere caer",
      rule: "Un inocente quiere ser el primero en salir por votación. Vale 4 puntos en una noche de casos, y una victoria en juego libre.",
    },
    mime: {
      name: "El Mimo",
      pitch: "Una pista sin palabras",
      rule: "En cada ronda, una persona da su pista solo con gestos.",
    },
    paranoia: {
      name: "Paranoia",
      pitch: "A veces son todos",
      rule: "En una de cada diez partidas de Impostor, sin aviso, todos son el impostor. Solo gana quien vote «Somos todos». En las demás, es un voto en blanco.",
    },
  },
  powers: {
    lover: { name: "En pareja", card: (partner) => `Amas a ${partner}. Si uno queda fuera, el otro también.` },
    avenger: { name: "Vengador", card: () => "Eres el Vengador. Si te echan, te llevas a alguien." },
    judge: { name: "Juez", card: () => "Eres el Juez. Tú decides el primer empate." },
    jester: { name: "Bufón", card: () => "Eres el Bufón. Logra que te echen primero." },
    mime: { name: "Mimo", card: () => "Eres el Mimo. Da tu pista con gestos." },
  },
  allOfUs: "Somos todos",
  night: {
    freePlay: "Juego libre",
    freePlayPitch: "Tantas partidas como quieran.",
    aNight: (cases) => counted(cases, "caso"),
    minutes: (minutes) => `Unos ${minutes} min`,
    mix: "De todo un poco",
    mixPitch: "Otro juego en cada caso.",
    caseOf: (number, cases) => `Caso ${number} de ${cases}`,
    afterCase: (number, cases) => `Tras el caso ${number} de ${cases}`,
    double: "Puntos dobles",
    doubleRule: "El último caso vale el doble.",
    points: {
      win: { name: "Victoria", rule: "2 por estar en el bando ganador, en juego o no." },
      ballot: { name: "Buen voto", rule: "1 por señalar a un intruso en la primera votación de una ronda, hasta 2." },
      survival: { name: "Aguante", rule: "1 por cada votación que supera un intruso, hasta 3." },
      clean: { name: "Impune", rule: "2 para el intruso que gana sin quedar fuera." },
      guess: { name: "Acierto", rule: "1 por adivinar la palabra." },
      tip: { name: "Soplo", rule: "1 para el inocente cuyo último soplo señala a un intruso." },
      jester: { name: "Bufón", rule: "4 para el Bufón que sale primero por votación." },
    },
  },
};
