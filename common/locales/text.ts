import { LANGUAGES, type Language } from "../protocol/vocabulary.ts";
import type { en } from "./en/index.ts";

/** English is the pattern: every other language must have each of its sentences. */
export type Locale = typeof en;

/** Every sentence that a player reads. A page loads a language before it draws anything. */
export let text: Locale;

/** In their own words, so that each can be found from any other. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", fr: "Français", es: "Español", de: "Deutsch" };

const LOADERS: Record<Language, () => Promise<Locale>> = {
  en: async () => (await import("./en/index.ts")).en,
  fr: async () => (await import("./fr/index.ts")).fr,
  es: async () => (await import("./es/index.ts")).es,
  de: async () => (await import("./de/index.ts")).de,
};

export function loadLocale(language: Language): Promise<Locale> {
  return LOADERS[language]();
}

export function useLocale(locale: Locale): void {
  text = locale;
}

/** The first of these tags, such as "fr-CA", that the game speaks. */
export function languageOf(tags: readonly string[]): Language {
  const spoken = tags.map((tag) => LANGUAGES.find((language) => language === tag.toLowerCase().split("-")[0]));
  return spoken.find(Boolean) ?? "en";
}
