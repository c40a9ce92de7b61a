// Control characters, which the server takes out of everything that players type.
const [OPEN, CLOSE] = ["\u0001", "\u0002"];

/** Marks the part of a headline that is drawn in the spotlight's colour. */
export function lit(part: string): string {
  return OPEN + part + CLOSE;
}

/** The parts of a headline. Every second one is lit. */
export function partsOf(headline: string): string[] {
  return headline.split(OPEN).join(CLOSE).split(CLOSE);
}

export function plain(headline: string): string {
  return partsOf(headline).join("");
}
