import { signal } from "@preact/signals";
import { recall, remember } from "../common/link/storage.ts";
import { languageOf, loadLocale, useLocale } from "../common/locales/text.ts";
import type { Language } from "../common/protocol/vocabulary.ts";

/** This phone's language, which need not be the party's. Null until its sentences have loaded. */
export const language = signal<Language | null>(null);

async function speak(wanted: Language): Promise<void> {
  useLocale(await loadLocale(wanted));
  document.documentElement.lang = language.value = wanted;
}

export function speakPreferred(): Promise<void> {
  return speak(languageOf([recall("language"), ...navigator.languages]));
}

export function switchLanguage(tag: string): void {
  remember("language", tag);
  // Without a signal the page stays as it is, and switches at the next load.
  speakPreferred().catch(() => undefined);
}
