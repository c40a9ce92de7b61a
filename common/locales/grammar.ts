export interface Grammar {
  /** Whichever form goes with the count. */
  plural: (count: number, one: string, many: string) => string;
  /** "1 point" or "3 points". */
  counted: (count: number, one: string, many?: string) => string;
  /** "Ann, Bob and Cat", or past `most` names, "Ann, Bob and 4 more". */
  listed: (names: string[], most?: number) => string;
}

export function grammarOf(tag: string, more: (count: number) => string): Grammar {
  const plurals = new Intl.PluralRules(tag);
  // The stand-in for old TVs can find a best fit only with Intl.Locale, which they lack too.
  const lists = new Intl.ListFormat(tag, { localeMatcher: "lookup" });
  const plural: Grammar["plural"] = (count, one, many) => (plurals.select(count) === "one" ? one : many);
  return {
    plural,
    counted: (count, one, many = `${one}s`) => `${count} ${plural(count, one, many)}`,
    listed: (names, most = Infinity) =>
      lists.format(names.length > most ? [...names.slice(0, most - 1), more(names.length - most + 1)] : names),
  };
}
