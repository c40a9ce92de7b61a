import { toCardinal, toOrdinal } from "n2words/es-ES";
import { inflected, list, type LanguageRules } from "./language.ts";

export const es: LanguageRules = {
  commonWords: "@zxcvbn-ts/language-es-es/src/commonWords.json",
  dictionary: "dictionary-es",
  stems: (word) =>
    inflected(word, [
      [/s$/, ""],
      [/([^aeiou])es$/, "$1"],
    ]),
  lookalikes: list("ano, bebe, cana, canon, cono, cuna, mana, sabana, sonar"),
  pluralMovesAccent: true,
  cardinals(number) {
    const words = toCardinal(number);
    const feminine = words.replace(/uno$/, "una").replaceAll("ientos", "ientas");
    return [words, words.replace(/uno$/, "un"), feminine, feminine.replace(/mil una$/, "mil y una")];
  },
  ordinals: (number) => ["o", "a", ""].map((ending) => toOrdinal(number).replace(/o$/, ending)),
  shortForms: { sta: "santa", sto: "santo", dr: "doctor", sr: "señor", sra: "señora" },
  smallWords:
    list(`el, la, los, las, lo, le, un, una, y, o, a, al, de, del, en, con, sin, por, para, se, me, te, mi, tu, su,
    no, que, es, va, da`),
  letters: { ñ: "ñ" },
  and: "y",
  articles: list("el, la, los, las, un, una, unos, unas"),
  plurals: (word) =>
    inflected(word, [
      [/[^sxz]$/, "$&s"],
      [/[^aeoz]$/, "$&es"],
      [/z$/, "ces"],
      [/y$/, "is"],
    ]),
  withoutSingular: list("damas, esposas, celos"),
  notPlurals: list("mes, dos, dios, res, tres, tos, pais, lunes, martes, vals, gas, las, los, nos, pues"),
  headers: {
    word: list("palabra, palabras, término, civil, civiles, palabra civil, palabra secreta, primera palabra"),
    twin: list(`gemela, gemelo, gemelas, palabra gemela, pareja, par, palabra parecida, segunda palabra, impostor,
      palabra impostor, infiltrado, espía`),
    category: list("categoría, categorías, tema, grupo, unidad, capítulo, lección"),
    also: list("también, variantes, alternativas, sinónimos"),
    clues: list("pistas, pista"),
    meaning: list("significado, significados, definición, definiciones, explicación, descripción"),
    other: list("número, nota, notas, comentario, dificultad, nivel, idioma, ejemplo"),
    likeWord: list("lugar, pregunta"),
    perhaps: list(`inglés, francés, español, alemán, anverso, reverso,
      respuesta, nombre, traducción, vocabulario`),
    title: list("palabras, parejas"),
  },
  questionWords: {
    player: list("quién, quien, quiénes, cuál de, qué jugador, qué persona"),
    number: list("cuánto, cuánta, cuántos, cuántas, cuanto, cuanta, cuantos, cuantas, qué, cuál, cuándo"),
  },
  questionSigns: {
    number:
      /\bcuant[oa]s?\b|^(puntua|valora)\b|\b(en una escala|sobre diez|al diez|un numero)\b|\b(que|cual) (\w+ ){0,3}(numero|cifra|edad|ano|hora|piso|talla|altura|peso|precio|nota|puntuacion|velocidad|temperatura|porcentaje|cantidad|distancia)s?\b/,
    words:
      /^(a? ?donde|por que)\b|^(de )?que (color|tipo|clase)\b|^como te llamas\b|^(cual|cuales) (es|son|era) tus? .*\b(favorit|preferid)/,
  },
  answerNames: { number: list("número, cifra"), player: list("jugador, jugadora, persona, quién") },
};
