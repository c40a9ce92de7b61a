import { LANGUAGES, type Language } from "../protocol/vocabulary.ts";
import type { en } from "./en/index.ts";

/** English is the pattern: every other language must have each of its sentences. */
export type Locale = typeof en;

/** Every sentence that a player reads. A page loads a language before it draws anything. */
export let text: Locale;

/** In their own words, so that each can be found from any other. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", fr: "Français", es: "Español", de: "Deutsch" };

interface Loaders {
  form: () => Promise<{ form: Partial<Locale> }>;
  party: () => Promise<{ party: Partial<Locale> }>;
  packForm: () => Promise<{ packForm: Partial<Locale> }>;
  whole: () => Promise<Locale>;
}

const LOADERS: Record<Language, Loaders> = {
  en: {
    form: () => import("./en/form.ts"),
    party: () => import("./en/party.ts"),
    packForm: () => import("./en/pack-form.ts"),
    whole: async () => (await import("./en/index.ts")).en,
  },
  fr: {
    form: () => import("./fr/form.ts"),
    party: () => import("./fr/party.ts"),
    packForm: () => import("./fr/pack-form.ts"),
    whole: async () => (await import("./fr/index.ts")).fr,
  },
  es: {
    form: () => import("./es/form.ts"),
    party: () => import("./es/party.ts"),
    packForm: () => import("./es/pack-form.ts"),
    whole: async () => (await import("./es/index.ts")).es,
  },
  de: {
    form: () => import("./de/form.ts"),
    party: () => import("./de/party.ts"),
    packForm: () => import("./de/pack-form.ts"),
    whole: async () => (await import("./de/index.ts")).de,
  },
};

export function loadLocale(language: Language): Promise<Locale> {
  return LOADERS[language].whole();
}

/** Enough for the join form, and no more. */
export async function loadFormLocale(language: Language): Promise<Partial<Locale>> {
  return (await LOADERS[language].form()).form;
}

/** All but the TV's own sentences. */
export async function loadPhoneLocale(language: Language): Promise<Partial<Locale>> {
  const [form, { party }] = await Promise.all([loadFormLocale(language), LOADERS[language].party()]);
  return { ...form, ...party };
}

export async function loadPackFormLocale(language: Language): Promise<Partial<Locale>> {
  return (await LOADERS[language].packForm()).packForm;
}

export function useLocale(sentences: Partial<Locale>): void {
  text = { ...text, ...sentences };
}

/** The first of these tags, such as "fr-CA", that the game speaks. */
export function languageOf(tags: readonly string[]): Language {
  const spoken = tags.map((tag) => LANGUAGES.find((language) => language === tag.toLowerCase().split("-")[0]));
  return spoken.find(Boolean) ?? "en";
}
