import type { packForm as english } from "../en/pack-form.ts";
import { counted } from "./grammar.ts";
import { packNames } from "./pack-names.ts";
import { packProblems } from "./pack-problems.ts";

export const packForm: typeof english = {
  packNames,
  packProblems,
  packList: {
    title: "Di qué contiene cada columna",
    heading: "La primera fila es un encabezado",
    firstRows: "Las primeras filas de tu lista",
    headingRow: "Encabezado, omitido:",
    column: (number) => `Columna ${number}`,
    moreRows: (count) => `y ${counted(count, "fila")} más`,
    separator: "Separador",
    other: "Otro…",
    ownSeparator: "Sus caracteres",
    sheet: "Hoja",
    encoding: "Codificación",
    asks: { number: "Pide un número", player: "Pide un jugador" },
    questions: (count) => `Hay ${counted(count, "pareja")} de preguntas, para Pregunta intrusa.`,
    questionsWelcome: "También valen parejas de preguntas, para Pregunta intrusa: «¿Quién ronca?, ¿Quién canta?»",
    questionsName: "Nuestras preguntas",
    reading: "Leyendo la lista…",
    noWordColumn: "Ninguna columna está marcada como «Palabra». Elígelo encima de la que tiene las palabras.",
    wrongEncoding: "El archivo no se puede leer con esta codificación. Elige otra.",
    readAsShown: "Leerla tal como se ve",
    change: "Cambiar la lista",
  },
};
