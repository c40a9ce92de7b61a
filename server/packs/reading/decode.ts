import iconv from "iconv-lite";

const CERTAIN = ["utf-8", "utf-8-sig", "utf-16", "utf-32"];
/** Given more to choose from, the detector misreads short Western lists. The host can choose any other. */
const DETECTED = [...CERTAIN, "ascii", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", "windows-1252", "gb18030"];
const LINE_END = /\r{1,2}\n|[\r\v\u0085\u2028\u2029]/g;
// oxlint-disable-next-line no-control-regex -- DOS ends a file with it.
const UNSEEN = /[\ufeff\u200b]|\u001a$/g;
const UNLIKE_OUR_LANGUAGES = /[^\p{ASCII}àâçéèêëîïôùûœáíóúñäöüß¡«»‘’“”„–—…•€£°\u00a0¿]|\P{ASCII}{4}|\p{L}[¿£]/iu;

type Decoded = { text: string; encoding: string; isGuess: boolean };

export async function decoded(bytes: Uint8Array, chosen?: string): Promise<Decoded> {
  // Its models take a fifth of a second to load, which the built-in packs need not wait for.
  const found = chosen ?? (await import("jschardet")).detect(bytes, { detectEncodings: DETECTED }).encoding;
  const encoding = found?.toLowerCase().replace(/^ascii$|^utf-8-sig$/, "utf-8") ?? "utf-8";
  const text = iconv.decode(bytes, encoding).replace(LINE_END, "\n").replace(UNSEEN, "");
  return { text, encoding, isGuess: !chosen && !CERTAIN.includes(encoding) && UNLIKE_OUR_LANGUAGES.test(text) };
}
