import { toCardinal, toOrdinal } from "n2words/de-DE";
import { inflected, list, type LanguageRules } from "./language.ts";

/** A compound takes the plural of its last part. */
const endingIn = (nouns: string): RegExp => new RegExp(`(?:${list(nouns).join("|")})$`);

// These two plurals are listed, not guessed: "Fischer" is no plural of "Fisch", nor "Küchen" of "Kuchen".
const TAKES_ER = endingIn(`amt, bad, band, bild, blatt, brett, buch, dach, dorf, ei, fach, fass, feld, geist, geld,
  gesicht, gespenst, gewand, glas, glied, gott, grab, gras, gut, haus, holz, horn, huhn, kalb, kind, kleid, korn, kraut,
  lamm, land, leib, licht, lid, lied, loch, mann, maul, mund, nest, rad, rand, rind, schild, schloss, schwert, ski,
  strauch, tal, tuch, tum, volk, wald, weib, wort, wurm`);
const TAKES_ONLY_AN_UMLAUT = endingIn(`acker, apfel, boden, bogen, bruder, faden, garten, graben, hafen, hammer, kasten,
  kloster, laden, magen, mangel, mantel, mutter, nagel, ofen, sattel, schaden, schnabel, tochter, vater, vogel`);

const NOT_PLURALS =
  list(`eis, mais, reise, kohle, buche, rinde, schale, note, bluete, rate, weste, posten, sekte, tablette,
  hecke, jacke, schuerze, kirche, tapete, flosse, riese, ruecken, ecke, decke, masse, matte, sorte, spitze,
  steppe, taube, laube, marke, bande, traene, wueste, rahmen, schaelen, kochen, scheinen, eisen, orange, karate,
  schranke, reifen, weinen, baden`);

function withUmlaut(word: string): string {
  return word.replace(/(?:(a)(?:a|(u))?|([ou]))(?=[^aeiou]*(?:e[lnr])?$)/, "$1$3e$2");
}

function plurals(word: string): string[] {
  const irregular = [
    ...(TAKES_ER.test(word) ? [`${withUmlaut(word)}er`, `${withUmlaut(word)}ern`] : []),
    // Typed without the umlaut, where that spells no other word, as "Locher" and "Glaser" do.
    ...(/(?:haus|buch|tuch|mann|huhn|wurm|rad|wort)$/.test(word) ? [`${word}er`] : []),
    ...(TAKES_ONLY_AN_UMLAUT.test(word) ? [withUmlaut(word)] : []),
    ...(/(?:e|e[lnr])$/.test(word) ? [] : [`${withUmlaut(word)}e`, `${withUmlaut(word)}en`]),
  ];
  const regular = inflected(word, [
    [/[^s]$/, "$&s"],
    [/(?:e|e[lr]|ar)$/, "$&n"],
    [/[^e]$/, "$&en"],
    [/(?:[^e]|[aeiou]e[lnr])$/, "$&e"],
    [/(?:nis|us|as|os)$/, "$&se"],
    [/in$/, "innen"],
    [/(...)(?:um|us|a)$/, "$1en"],
    [/(kont|risik)o$/, "$1en"],
    [/(kakt)us$/, "$1een"],
    [/(atla)s$/, "$1nten"],
    [/(..)mann$/, "$1leute"],
  ]);
  // "Reisen" belongs to "Reise", and so not to "Reis".
  const isAnothers = (form: string): boolean => NOT_PLURALS.some((other) => other !== word && form === `${other}n`);
  return [...irregular, ...regular].filter((form) => !isAnothers(form));
}

export const de: LanguageRules = {
  commonWords: "@zxcvbn-ts/language-de/src/commonWords.json",
  stems: () => [],
  conjugated(infinitive) {
    // "hast" and "Rost" say nothing of "hasen" and "rosen".
    if (/[aeiou]sen$/.test(infinitive)) return undefined;
    const present = infinitive.replace(/e?n$/, "t").replace(/([dt])t$/, "$1et");
    return { present, participle: `ge${present}` };
  },
  lookalikes: list("bars, blute, hohle, holle, losen, mull, schussel, schwul, stuck"),
  cardinals(number) {
    const words = toCardinal(number);
    // "3. Advent" is an ordinal.
    return [words, words.replace(/^ein(?=hundert|tausend)/, "").replace(/eins$/, "ein"), ...de.ordinals(number || 1)];
  },
  ordinals: (number) => ["", "r"].map((ending) => toOrdinal(number) + ending),
  shortForms: { st: "sankt", dr: "doktor", hl: "heilige" },
  smallWords:
    list(`der, die, das, den, dem, des, ein, eine, und, oder, in, im, an, am, auf, aus, bei, mit, von, vor, zu, um,
    er, sie, es, ich, du, wir, ist, so`),
  letters: { ä: "ae", ö: "oe", ü: "ue" },
  and: "und",
  articles: list("der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines"),
  plurals,
  withoutSingular: list("alpen, ferien, daumen"),
  notPlurals: NOT_PLURALS,
  headers: {
    word: list("Wort, Wörter, Worte, Begriff, Begriffe, Zivilist, Zivilisten, geheimes Wort, erstes Wort"),
    twin: list(`Zwilling, Zwillinge, Zwillingswort, Paar, Partner, Gegenstück, ähnliches Wort, zweites Wort, Hochstapler,
      Betrüger, Spion`),
    category: list("Kategorie, Kategorien, Thema, Gruppe, Einheit, Kapitel, Lektion"),
    also: list("auch, Varianten, Alternativen, Synonyme"),
    clues: list("Hinweise, Hinweis"),
    meaning: list("Bedeutung, Bedeutungen, Definition, Erklärung, Beschreibung"),
    other: list("Nr, Nummer, Notiz, Notizen, Kommentar, Bemerkung, Schwierigkeit, Stufe, Sprache, Beispiel"),
    likeWord: list("Ort, Frage"),
    perhaps: list(`Englisch, Französisch, Spanisch, Deutsch, Vorderseite, Rückseite,
      Antwort, Übersetzung, Vokabel`),
    title: list("Wörter, Begriffe, Paare, Wortpaare, Wortliste"),
  },
  questionWords: {
    player: list("wer, wem, wen, wessen, welcher von, welche von, welcher Spieler, welche Person"),
    number: list("wie, wieviel, wieviele, was, wann"),
  },
  questionSigns: {
    number:
      /\bwie ?viel|\bwie (oft|alt|lange?|weit|hoch|gross|klein|schwer|schnell|warm|kalt|heiss|fruh|spat|tief|teuer)\b|^bewerte\b|\b(auf einer skala|bis zehn|eine zahl)\b|\b(was|welche[mnrs]?) (\w+ ){0,3}\w*(zahl|nummer|alter|jahr|uhrzeit|stock|grosse|gewicht|preis|note|tempo|temperatur|prozent|betrag)\b/,
    words:
      /^(wo|wohin|woher|warum|wieso)\b|^(was fur|welche farbe|wie heisst)\b|^(was|welche[rs]?) (ist|sind|war) deine? lieblings/,
  },
  answerNames: { number: list("Zahl, Nummer, Anzahl"), player: list("Spieler, Spielerin, Mitspieler, wer") },
};
