import { LIMITS } from "../../protocol/limits.ts";
import { COLUMNS, isSeparatorName, LONGEST_SEPARATOR } from "../../protocol/pack-choices.ts";
import type { packProblems as english } from "../en/pack-problems.ts";
import { packNames } from "./pack-names.ts";

const BAD_CHOICES = {
  columns: `Cada columna debe ser una de estas: ${[...COLUMNS, "ignore"].join(", ")}.`,
  heading: "El encabezado debe ser true o false.",
  separator: `El separador debe ser un nombre como tab, o tener de 1 a ${LONGEST_SEPARATOR} caracteres.`,
  sheet: "Esa hoja no existe. Indica su número, contando desde 1.",
  encoding: "No se conoce esa codificación. Indica un nombre como utf-8 o windows-1252.",
};

export const packProblems: typeof english = {
  "too-large": () =>
    `Es demasiado grande: un mazo puede ocupar hasta ${LIMITS.packBytes / 1_000_000} MB, y un libro de Excel descomprimido, no mucho más. Divídelo o guarda solo las palabras como CSV.`,
  "too-slow": () =>
    `Leerlo ha llevado más de ${LIMITS.packReadSeconds} segundos. Divídelo o guarda solo las palabras como CSV.`,
  "too-many-entries": () =>
    `Hay demasiadas entradas: un mazo admite hasta ${LIMITS.packEntries}. Divídelo en mazos más pequeños.`,
  "no-words": () => "Aquí no hay palabras. Pon una pareja en cada línea, con una coma entre las dos palabras.",
  "not-text": () =>
    "Esto no es texto legible: puede ser un PDF, una imagen o un documento, o tener la codificación dañada. Pega las palabras o guárdalas como CSV (UTF-8).",
  "not-a-list": () =>
    "Parecen frases, una página web, código o números, no una lista de palabras. Pon una palabra o una pareja en cada línea.",
  "bad-workbook": () =>
    "Este libro de Excel no se puede abrir: es un .xls antiguo, tiene otro formato, o está protegido o dañado. Guárdalo como .xlsx o CSV.",
  "bad-json": ({ line }) =>
    `Este JSON ${line ? `tiene un error en la línea ${line}` : "está dañado o no contiene una lista de palabras"}. Deja una sola lista de palabras o parejas, y cierra todos los corchetes y comillas.`,
  "open-quote": ({ line }) => `La línea ${line} tiene unas comillas sin cerrar. Ciérralas o quítalas.`,
  "unclear-columns": ({ line }) =>
    `No está claro qué columnas tienen las palabras en la línea ${line}. Elige el separador y una columna de palabras, o empieza con un encabezado como: palabra, gemela, categoría.`,
  duplicate: ({ line, otherLine }) =>
    line === otherLine
      ? `Se omitió la línea ${line}: la palabra y su gemela son iguales. Cambia una de las dos.`
      : `Se omitió la línea ${line}: repite la línea ${otherLine}. Cambia o quita una de las dos.`,
  "no-twin": ({ line }) =>
    `La línea ${line} tiene una sola palabra, así que solo sirve para Impostor. Añade su gemela.`,
  "not-a-word": ({ line }) =>
    `Se omitió la línea ${line}: la palabra o su gemela falta, no es una palabra o pasa de ${LIMITS.guessLength} caracteres. Corrígela o quítala.`,
  "unclear-row": ({ line }) =>
    `Se omitió la línea ${line}: sus columnas no coinciden con las de las demás. Usa el mismo separador y pon entre comillas las palabras que lo contengan.`,
  title: ({ line }) => `Se omitió la línea ${line} porque parece un título. Si no lo es, escríbela como las demás.`,
  "other-sheets": () => "Solo se leyó una hoja de este libro. Elige otra hoja o pasa todas las palabras a una sola.",
  more: ({ line }) => `Hay más problemas a partir de la línea ${line}. Corrige los de arriba y vuelve a revisar.`,
  "bad-choice": ({ choice = "columns" }) => BAD_CHOICES[choice],
  section: ({ line }) =>
    `La línea ${line} se tomó por la categoría de las siguientes. Si es una palabra, añade su gemela.`,
  "lone-question": ({ line }) =>
    `Se omitió la línea ${line}: una pregunta necesita su gemela, otra pregunta con respuestas parecidas. Añádela al lado.`,
  "long-question": ({ line }) =>
    `Se omitió la línea ${line}: una pregunta puede tener hasta ${LIMITS.questionLength} caracteres. Acórtala.`,
  "mixed-questions": ({ line }) =>
    `Se omitió la línea ${line}: una pregunta pide un jugador y la otra, un número. Cambia una, o añade «jugador» o «número» como tercera columna.`,
  "open-question": ({ line }) =>
    `Se omitió la línea ${line}: una pregunta no parece pedir un número ni un jugador, las únicas respuestas posibles. Empiézala con «Cuántos» o «Quién», o añade «número» o «jugador» como tercera columna.`,
  "unsure-question": ({ line }) =>
    `La línea ${line} se responderá con un número, pero quizá no lo pida. Empieza sus preguntas con «Cuántos» o «Quién», o añade «número» o «jugador» como tercera columna.`,
  "bad-answer": ({ line }) =>
    `Se omitió la línea ${line}: no se reconoce su tipo de respuesta. Escribe «jugador», «número» o un intervalo como 0-12.`,
  "assumed-heading": ({ line }) =>
    `Se omitió la línea ${line} porque parece un encabezado. Si son palabras, desactiva el encabezado.`,
  "assumed-no-heading": ({ line }) =>
    `La línea ${line} se leyó como palabras, pero puede ser un encabezado. Si lo es, activa el encabezado.`,
  "assumed-columns": ({ columns = [] }) =>
    `Las columnas se leyeron así: ${columns.map((use) => packNames.columns[use]).join(", ")}. Si no es correcto, elige qué contiene cada una.`,
  "assumed-separator": ({ separator = "" }) =>
    `Separador supuesto: ${isSeparatorName(separator) ? packNames.separators[separator] : separator}. Si las líneas se dividen por otro sitio, elige otro.`,
  "assumed-run": () =>
    "No había una entrada por línea, así que se ha supuesto dónde acaba cada una. Si no es correcto, pon una en cada línea.",
  "assumed-encoding": ({ encoding }) => `Codificación supuesta: ${encoding}. Si las letras se ven mal, elige otra.`,
};
