import { LIMITS } from "../../protocol/limits.ts";
import type { packProblems as english } from "../en/pack-problems.ts";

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
    `No está claro qué columnas tienen las palabras en la línea ${line}. Usa siempre el mismo separador y empieza con un encabezado como: palabra, gemela, categoría.`,
  duplicate: ({ line, otherLine }) =>
    line === otherLine
      ? `Se omitió la línea ${line}: la palabra y su gemela son iguales. Cambia una de las dos.`
      : `Se omitió la línea ${line}: repite una palabra de la línea ${otherLine}. Cambia o quita una de las dos.`,
  "no-twin": ({ line }) =>
    `La línea ${line} tiene una sola palabra, así que solo sirve para Impostor. Añade su gemela.`,
  "not-a-word": ({ line }) =>
    `Se omitió la línea ${line}: la palabra o su gemela falta, no es una palabra o pasa de ${LIMITS.guessLength} caracteres. Corrígela o quítala.`,
  "unclear-row": ({ line }) =>
    `Se omitió la línea ${line}: sus columnas no coinciden con las de las demás. Usa el mismo separador y pon entre comillas las palabras que lo contengan.`,
  title: ({ line }) => `Se omitió la línea ${line} porque parece un título. Si no lo es, escríbela como las demás.`,
  "other-sheets": () => "Solo se leyó una hoja de este libro. Pasa a esa hoja las palabras de las demás.",
  more: ({ line }) => `Hay más problemas a partir de la línea ${line}. Corrige los de arriba y vuelve a revisar.`,
};
