import type { mediums as english } from "../en/mediums.ts";

export const mediums: typeof english = {
  words: {},
  lines: {
    begin: "Empezar a dibujar ya",
    openVoteWarning: "Los trazos que faltan ya no se dibujarán.",
    log: "Los trazos",
    notices: {
      "skipped-deal": ({ actor }) => `${actor} dio paso al dibujo`,
      struck: ({ actor, subject }) => `${actor} borró el trazo de ${subject}`,
    },
    tips: [
      {
        topic: "Al añadir un trazo",
        tip: "Dibuja un detalle que solo se le ocurriría a quien sabe la palabra. Un dibujo terminado se la regala al impostor.",
      },
      {
        topic: "Sin nada que dibujar",
        tip: "Aparenta seguridad y continúa un trazo que ya esté. La categoría te dice qué clase de cosa es.",
      },
      {
        topic: "Al votar los trazos",
        tip: "Sospecha del trazo que sirve para cualquier dibujo, no de quien peor dibuja.",
      },
    ],
  },
  answers: {
    begin: "Empezar a responder ya",
    openVoteWarning: "Quien no haya respondido queda en blanco, y no hay debate.",
    log: "Las respuestas",
    unknown: "No entiendo la pregunta",
    wordWas: "La pregunta real",
    twinWas: "La pregunta intrusa",
    repeats: "Ya se jugaron todas las preguntas de estos mazos, así que ahora se repiten.",
    notices: {
      "skipped-deal": ({ actor }) => `${actor} dio paso a las respuestas`,
      "dealt-again": ({ actor }) => `${actor} repartió de nuevo: otras preguntas, otros roles`,
      "word-unknown": () => "Alguien no entendió su pregunta: se reparte de nuevo",
    },
    endings: { "impostors-out": "La mesa descubrió quién tenía otra pregunta" },
    tips: [
      {
        topic: "Al responder",
        tip: "Di la verdad. Una respuesta disparatada a la pregunta real hace caer a un inocente.",
      },
      {
        topic: "Si no era tu pregunta",
        tip: "Pon cara seria y busca una historia que haga cierta tu respuesta. Luego pregunta por la de otra persona.",
      },
      {
        topic: "Al votar las respuestas",
        tip: "Pide detalles. La respuesta más rara puede ser cierta: fíjate en la excusa que más tarda.",
      },
    ],
  },
};
