import type { games as english } from "../en/games.ts";
import { lit } from "../emphasis.ts";

export const games: typeof english = {
  games: {
    impostor: {
      name: "Impostor",
      pitch: "Alguien se queda sin palabra.",
      tableWins: `¡Gana ${lit("la mesa")}!`,
      innocent: "Inocente",
      blankCard: { lead: "Tu rol es", name: "Impostor", advice: "Finge que la sabes. Que no te atrapen." },
      howTo: [
        "Todos reciben la misma palabra. El impostor, ninguna.",
        "Una pista por turno. Al impostor le toca fingir.",
        "¡A votar! Si cae, tiene un intento para adivinar la palabra.",
      ],
      rules: [
        "Todos los teléfonos muestran la misma palabra, menos el del impostor.",
        "Por turnos, cada persona da una pista de una sola palabra.",
        "Vota por quien creas que está fingiendo.",
        "Si el impostor cae, tiene un intento para adivinar la palabra. Si acierta, gana.",
        "Si la mesa acusa a otra persona o empata dos veces, gana el impostor.",
      ],
    },
    "one-word-unites": {
      name: "Palabra intrusa",
      pitch: "Alguien tiene otra y no lo sabe.",
      tableWins: `¡Gana ${lit("la mesa")}!`,
      innocent: "Inocente",
      howTo: [
        "Alguien recibe una palabra un poco distinta, y no lo sabe.",
        "Una pista por turno. Ojo: la intrusa puede ser la tuya.",
        "¡A votar! Si el impostor cae, tiene un intento para adivinar.",
      ],
      rules: [
        "El impostor tiene una palabra parecida, y su carta se ve como las demás.",
        "Por turnos, cada persona da una pista de una sola palabra.",
        "Vota por quien creas que tiene la palabra intrusa.",
        "Si el impostor cae, tiene un intento para adivinar la palabra de la mesa. Si acierta, gana.",
        "Si la mesa acusa a otra persona o empata dos veces, gana el impostor.",
      ],
    },
    infiltrators: {
      name: "Infiltrados",
      pitch: "Bandos ocultos. Cae uno por ronda.",
      tableWins: `¡Ganan ${lit("los Civiles")}!`,
      innocent: "Civil",
      blankCard: { lead: "Tu rol es", name: "Amnésico", advice: "No tienes palabra. Escucha y disimula." },
      howTo: [
        "Los Civiles tienen una palabra; los Infiltrados, su gemela. ¿Y tú?",
        "Una pista por ronda. Busca a tu bando sin alertar al otro.",
        "Cae uno por ronda. Atrápalos antes de que igualen a los Civiles.",
      ],
      rules: [
        "Los Civiles comparten una palabra, y los Infiltrados, otra parecida. Tu carta no dice cuál es tu bando.",
        "El Amnésico, si lo hay, no tiene palabra y va con los Infiltrados.",
        "En cada ronda, quienes siguen en juego dan una pista y votan. Alguien queda fuera y se revela su rol.",
        "Si hay empate, se vota otra vez. Si se repite, decide la suerte.",
        "Si el Amnésico queda fuera, tiene un intento para adivinar la palabra de los Civiles. Si acierta, gana su bando.",
        "Los Civiles ganan cuando todos los impostores están fuera. Los impostores ganan en cuanto son tantos como los Civiles.",
      ],
    },
    sketch: {
      name: "Boceto",
      pitch: "Un dibujo. Alguien no sabe de qué.",
      tableWins: `¡Gana ${lit("la mesa")}!`,
      innocent: "Inocente",
      blankCard: { lead: "Tu rol es", name: "Impostor", advice: "Dibuja con aplomo. Fíjate en los demás trazos." },
      howTo: [
        "Todos reciben lo mismo para dibujar. El impostor, nada.",
        "Un trazo por turno. Al impostor le toca fingir.",
        "¡A votar! Si cae, tiene un intento para adivinar la palabra.",
      ],
      rules: [
        "Todos los teléfonos muestran la misma palabra, menos el del impostor. Todos saben su categoría.",
        "Por turnos, cada persona añade un trazo continuo al dibujo, en dos vueltas.",
        "Vota por quien creas que está fingiendo.",
        "Si el impostor cae, tiene un intento para adivinar la palabra. Si acierta, gana.",
        "Si la mesa acusa a otra persona o empata dos veces, gana el impostor.",
      ],
    },
    "odd-question": {
      name: "Pregunta intrusa",
      pitch: "A alguien le preguntaron otra cosa.",
      tableWins: `¡Gana ${lit("la mesa")}!`,
      innocent: "Inocente",
      howTo: [
        "Todos reciben una pregunta. Alguien recibe otra, y no lo sabe.",
        "Responde en secreto. Luego se muestra la pregunta real.",
        "Explica tu respuesta y vota por quien tuvo otra pregunta.",
      ],
      rules: [
        "Alguien recibe otra pregunta, y su tarjeta es igual que las demás.",
        "Todos responden a la vez y en secreto: un número o una persona.",
        "Se muestran las respuestas, y luego la pregunta de la mesa. Si no es la tuya, disimula.",
        "Vota por quien creas que tuvo otra pregunta. Si cae, gana la mesa.",
        "Si la mesa acusa a otra persona o empata dos veces, gana el impostor.",
      ],
    },
  },
  tips: [
    {
      topic: "Al dar una pista",
      tip: "Demuestra que sabes la palabra sin regalarla. Para «playa», prueba con «arena»; «diversión» no demuestra nada. Si hablas al final, apóyate en lo que ya se dijo.",
    },
    {
      topic: "Sin palabra",
      tip: "Escucha bien y di algo que encaje con todas las pistas sin comprometerte. Vota con la mayoría. Si te atrapan, piensa qué tenían en común las pistas.",
    },
    {
      topic: "Al votar",
      tip: "Sospecha de la pista que sirve para todo, no de quien menos habla. Antes de repetir la votación, di por quién votaste y por qué.",
    },
    {
      topic: "Si eres Civil",
      tip: "Apunta a algo que tenga tu palabra y que a su gemela quizá le falte. Tu bando te reconocerá, y los Infiltrados se quedarán igual.",
    },
    {
      topic: "Si dudas",
      tip: "Si todas las pistas te suenan un poco raras, quizá la palabra intrusa sea la tuya. No des detalles y espera un descuido.",
    },
    { topic: "Siempre", tip: "Que nadie vea tu pantalla." },
  ],
};
